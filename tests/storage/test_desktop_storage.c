#include <errno.h>
#include <string.h>

#include "host/storage/desktop_card.h"
#include "host/storage/flash_file.h"
#include "kit/storage/save_log.h"
#include "tests/storage/scratch.h"
#include "tests/support/test.h"

static flash_file_t first;
static flash_file_t second;
static save_log_t save_log;
static const saves_t saves = {&save_log, 1};
static const ram_flash_geometry_t geometry = {0};

static void save_many(const flash_t *flash, uint8_t key, bool is_stored)
{
    uint8_t value[SAVES_RECORD_BYTES_MAX] = {0};

    save_log_open(&save_log, flash);
    for (value[0] = 0; value[0] < 100; value[0]++) {
        assert_int_equal(saves_write(&saves, key, 1, value, sizeof value), is_stored);
    }
}

TEST(the_second_console_reads_the_saves_but_never_writes_them)
{
    assert_int_equal(flash_file_open(&first, "saves", geometry), FLASH_FILE_OK);
    save_many(&first.flash, 1, true);
    scratch_run("test \"$(ls)\" = saves && cp saves before");
    assert_int_equal(flash_file_open(&second, "saves", geometry), FLASH_FILE_IN_USE);
    assert_non_null(strstr(flash_file_explain(FLASH_FILE_IN_USE), "another console"));
    save_many(&second.flash, 2, false);
    assert_true(saves_exists(&saves, 1));
    flash_file_close(&second);
    flash_file_close(&first);
    scratch_run("cmp saves before");

    assert_int_equal(flash_file_open(&second, "saves", geometry), FLASH_FILE_OK);
    assert_memory_equal(second.bytes, first.bytes, FLASH_SAVE_BYTES);
    flash_file_close(&second);
}

TEST(a_file_of_the_wrong_size_is_left_alone)
{
    const size_t sizes[] = {0, FLASH_SAVE_BYTES - 1, FLASH_SAVE_BYTES + 1};

    for (int i = 0; i < 3; i++) {
        scratch_make("other", sizes[i]);
        scratch_run("cp other before");
        assert_int_equal(flash_file_open(&first, "other", geometry), FLASH_FILE_WRONG_SIZE);
        scratch_run("cmp other before");
    }
    assert_int_equal(flash_file_open(&first, "nowhere/saves", geometry), FLASH_FILE_FAILED);
    assert_string_equal(flash_file_explain(FLASH_FILE_FAILED), strerror(ENOENT));
}

TEST(addresses_outside_the_save_area_are_refused)
{
    const flash_t *flash = &first.flash;
    uint8_t bytes[8] = {0};

    assert_int_equal(flash_file_open(&first, "edges", geometry), FLASH_FILE_OK);
    assert_false(flash->read(flash->context, FLASH_SAVE_BYTES - 4, bytes, sizeof bytes));
    assert_false(flash->program(flash->context, UINT32_MAX - 3, bytes, sizeof bytes));
    assert_false(flash->program(flash->context, 1, bytes, sizeof bytes));
    assert_false(flash->erase(flash->context, FLASH_SAVE_BYTES) || flash->erase(flash->context, 4));
    flash_file_close(&first);
}

TEST(a_folder_behaves_as_a_card)
{
    scratch_make("old", 5000);
    scratch_make("new", 9000);
    scratch_run("mkdir -p folder/Games && cp old folder/Games/game.txt && cp old folder/.hidden && "
                "cp old folder/locked && chmod a-w folder/locked && mkfifo folder/pipe");
    files_t *card = desktop_card_open("folder");

    assert_string_equal(scratch_list(card, ""), "Games/ locked:5000 ");
    assert_true(scratch_same(card, "GAMES/GAME.TXT", "old"));
    assert_false(scratch_same(card, "../old", "old") || scratch_same(card, "pipe", "old"));
    assert_string_equal(scratch_list(card, "nowhere"), files_explain(FILES_NOT_FOUND));
    assert_int_equal(scratch_put(card, "nowhere/A.PGN", "new"), FILES_NOT_FOUND);
    assert_int_equal(scratch_put(card, "LOCKED", "new"), FILES_READ_ONLY);
    assert_int_equal(scratch_put(card, "GAMES", "new"), FILES_BAD_NAME);
    assert_int_equal(scratch_put(card, "a long name.pgn", "new"), FILES_BAD_NAME);
    assert_int_equal(scratch_put(card, "games/GAME.TXT", "new"), FILES_OK);
    assert_int_equal(card->create(card->context, "games/GAME.TXT"), FILES_OK);
    assert_int_equal(card->write(card->context, "half", 4), FILES_OK);
    desktop_card_close(card);
    scratch_run("test \"$(ls -A folder/Games)\" = game.txt && cmp new folder/Games/game.txt");
    assert_null(desktop_card_open("nowhere"));
}

TEST(a_folder_replaces_only_what_it_lists)
{
    scratch_make("new", 9000);
    scratch_run(
        "mkdir odd && ln -s nowhere odd/LINK && truncate -s 5G odd/film && mkfifo odd/PIPE");
    files_t *card = desktop_card_open("odd");

    assert_string_equal(scratch_list(card, ""), "");
    assert_int_equal(scratch_put(card, "LINK", "new"), FILES_BAD_NAME);
    assert_int_equal(scratch_put(card, "FILM", "new"), FILES_BAD_NAME);
    assert_int_equal(scratch_put(card, "PIPE", "new"), FILES_BAD_NAME);
    assert_int_equal(card->create(card->context, "LATE"), FILES_OK);
    scratch_run("cp new odd/LATE");
    assert_int_equal(card->commit(card->context), FILES_BAD_NAME);
    desktop_card_close(card);
    scratch_run("cmp new odd/LATE && test $(ls -A odd | wc -l) = 4");
}

TEST(an_image_has_one_writer)
{
    static const uint8_t unfinished[200000];

    scratch_make("new", 9000);
    scratch_run("mkfs.vfat -C -F 16 image 20000 >/dev/null");
    files_t *writer = desktop_card_open("image");
    files_t *reader = desktop_card_open("image");

    assert_int_equal(scratch_put(writer, "A.PGN", "new"), FILES_OK);
    assert_true(scratch_same(reader, "A.PGN", "new"));
    assert_int_equal(scratch_put(reader, "B.PGN", "new"), FILES_READ_ONLY);
    assert_int_equal(writer->create(writer->context, "C.PGN"), FILES_OK);
    assert_int_equal(writer->write(writer->context, unfinished, sizeof unfinished), FILES_OK);
    desktop_card_close(writer);
    desktop_card_close(reader);
    scratch_run("fsck.vfat -n image >/dev/null && mtype -i image ::A.PGN | cmp - new");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_second_console_reads_the_saves_but_never_writes_them),
        cmocka_unit_test(a_file_of_the_wrong_size_is_left_alone),
        cmocka_unit_test(addresses_outside_the_save_area_are_refused),
        cmocka_unit_test(a_folder_behaves_as_a_card),
        cmocka_unit_test(a_folder_replaces_only_what_it_lists),
        cmocka_unit_test(an_image_has_one_writer),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

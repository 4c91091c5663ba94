/* Cartridges through the serial port, and whose saves they get. */
#include <string.h>

#include "console/backup.h"
#include "console/play.h"
#include "tests/cart_store/board_rig.h"
#include "tests/console/probe_game.h"

enum { KB = 1024 };

static const char *list(board_rig_t *board)
{
    static char text[4 * KB];
    uint32_t room;

    assert_null(cart_sender_greet(&board->sender));
    assert_null(cart_sender_list(&board->sender, text, sizeof text, &room));
    assert_int_equal(room, board->store.free_bytes);
    return text;
}

static void assert_says(const char *cause, const char *words)
{
    assert_non_null(cause);
    if (!text_contains(cause, words)) {
        fail_msg("\"%s\" lacks \"%s\"", cause, words);
    }
}

TEST(a_new_version_replaces_the_old_and_keeps_its_saves)
{
    board_rig_t *board = board_rig_open(&board_f407, 1, NULL);

    assert_null(board_rig_install(board, (made_cart_t){"other", "Other", .code_bytes = 30 * KB}));
    for (uint8_t version = 1; version <= 8; version++) {
        const uint32_t bytes = (25u + 8 * version) * KB;
        assert_null(board_rig_install(
            board, (made_cart_t){"hop", "Hop", .version = version, .code_bytes = bytes}));
        board_rig_visit(board, "Hop", version);
    }
    board_rig_power_on(board);
    assert_string_equal(list(board), "cartridge other 31136 Other\ncartridge hop 91552 Hop\n");
    board_rig_visit(board, "Other", 1);
    board_rig_close(board);
}

TEST(a_bad_file_is_refused_by_cause_with_the_flash_and_the_game_untouched)
{
    board_rig_t *board = board_rig_open(&board_f407, 1, NULL);
    const made_cart_t next = {"hop", "Hop", .version = 2};

    assert_null(board_rig_install(board, (made_cart_t){"hop", "Hop", .code_bytes = 100 * KB}));
    rig_play(board->rig, "choose Hop");
    const uint32_t changes = board->flash.change_count;

    assert_says(board_rig_install(board, (made_cart_t){"hop", .code_bytes = 128 * KB}), "too big");
    assert_says(board_rig_install(board, (made_cart_t){"new", .code_bytes = 30 * KB}),
                "needs 3 KB more");
    assert_says(board_rig_install(board, (made_cart_t){"hop", .kit_version = 99}), "newer kit");
    assert_says(board_rig_install(board, (made_cart_t){"hop", .needs = CART_NEEDS_TOUCH}), "touch");
    assert_says(board_rig_install(board, (made_cart_t){"hop", .state_bytes = 97 * KB}), "memory");
    const size_t size = made_cart_write(&next, board->file, sizeof board->file);
    assert_says(board_rig_send(board, size - 1), "cut short");
    assert_says(board_rig_send(board, 100), "cut short");
    assert_says(board_rig_send(board, 0), "not a cartridge");
    board->file[size - 1] ^= 1;
    assert_says(cart_sender_check(board->file, size), "damaged");
    board->file[CART_TITLE_AT] ^= 1;
    assert_says(board_rig_send(board, size), "damaged");
    memset(board->file, 'x', size);
    assert_says(board_rig_send(board, size), "not a cartridge");

    assert_int_equal(board->flash.change_count, changes);
    assert_true(rig_shows(board->rig, "visit 1."));
    board_rig_close(board);
}

TEST(damage_that_the_sender_missed_leaves_the_old_version)
{
    board_rig_t *board = board_rig_open(&board_f407, 1, NULL);

    assert_null(board_rig_install(board, (made_cart_t){.id = "hop", .title = "Old"}));
    const size_t size =
        made_cart_write(&(made_cart_t){"hop", "New", .version = 2}, board->file, KB);
    board->file[size - 1] ^= 1;
    assert_says(board_rig_send(board, size), "damaged");
    rig_play(board->rig, "expect \"Not installed\"\nchoose OK");
    board_rig_visit(board, "Old", 1);
    board_rig_close(board);
}

TEST(noise_either_way_only_slows_it)
{
    board_rig_t *board = board_rig_open(&board_f407, 1, NULL);

    board->rig->machine.verifying = false;
    board->noise_every = 700;
    for (uint8_t version = 1; version <= 12; version++) {
        assert_null(board_rig_install(
            board, (made_cart_t){"hop", "Hop", .version = version, .code_bytes = 20 * KB}));
        assert_string_equal(list(board), "cartridge hop 20896 Hop\n");
    }
    board->noise_every = 25;
    assert_non_null(board_rig_install(board, (made_cart_t){"big", .code_bytes = 20 * KB}));
    board_rig_close(board);
}

TEST(a_sender_that_dies_leaves_the_old_version_and_a_console_that_plays)
{
    board_rig_t *board = board_rig_open(&board_f407, 1, NULL);
    const made_cart_t next = {"hop", "New", .version = 2, .code_bytes = 8 * KB};

    assert_null(board_rig_install(board, (made_cart_t){.id = "hop", .title = "Old"}));
    rig_play(board->rig, "choose Old");
    board->bytes_to_live = 200;
    assert_non_null(board_rig_install(board, next));
    board_rig_wait(board, 11 * TICKS_PER_SECOND);
    assert_true(rig_shows(board->rig, "visit 1."));

    board->bytes_to_live = 5000;
    assert_non_null(board_rig_install(board, next));
    assert_true(rig_shows(board->rig, "Installing"));
    board_rig_wait(board, 11 * TICKS_PER_SECOND);
    rig_play(board->rig, "expect \"sender stopped\"\nchoose OK");
    board_rig_visit(board, "Old", 2);

    board->bytes_to_live = 5000;
    assert_non_null(board_rig_install(board, next));
    assert_null(board_rig_install(board, next));
    board_rig_visit(board, "New", 3);
    board_rig_close(board);
}

TEST(a_new_board_still_asks_for_its_calibration)
{
    board_rig_t *board = board_rig_open(&board_f429, 1, NULL);

    board->rig->setup.calibrate = true;
    board_rig_power_on(board);
    assert_null(board_rig_install(board, (made_cart_t){.id = "hop"}));
    assert_true(console_is_calibrating(board->console));
    board_rig_close(board);
}

TEST(removing_keeps_the_saves_unless_told)
{
    board_rig_t *board = board_rig_open(&board_f429, 1, NULL);
    const made_cart_t hop = {"hop", "Hop", .version = 1};

    assert_null(board_rig_install(board, hop));
    rig_play(board->rig, "choose Hop");
    assert_null(cart_sender_remove(&board->sender, "hop", false));
    assert_says(cart_sender_remove(&board->sender, "hop", false), "No cartridge");
    assert_says(cart_sender_remove(&board->sender, "x\nselftest", false), "No cartridge");
    assert_null(board_rig_install(board, hop));
    board_rig_visit(board, "Hop", 2);
    assert_null(cart_sender_remove(&board->sender, "hop", true));
    assert_null(board_rig_install(board, hop));
    board_rig_visit(board, "Hop", 1);
    board_rig_close(board);
}

TEST(no_two_games_share_saves)
{
    /* The last two ids have the same CRC-32. */
    const made_cart_t *const carts[] = {&(made_cart_t){probe_game.id, "Like probe", .identity = 1},
                                        &(made_cart_t){"snake", "Her snake", .identity = 2},
                                        &(made_cart_t){"snake", "His snake", .identity = 3},
                                        &(made_cart_t){"plumless", "Plumless", .identity = 4},
                                        &(made_cart_t){"buckeroo", "Buckeroo", .identity = 4}};
    board_rig_t *board = board_rig_open(&board_f429, 1, NULL);
    const saves_t probes = play_saves(board->console, &probe_game);

    assert_int_equal(save_log_owner(carts[3]->id), save_log_owner(carts[4]->id));
    assert_true(saves_write_number(&probes, 1, 70));
    for (int i = 0; i < COUNT_OF(carts); i++) {
        assert_null(board_rig_install(board, *carts[i]));
        board_rig_visit(board, carts[i]->title, 1);
        assert_null(cart_sender_remove(&board->sender, carts[i]->id, false));
    }
    for (int i = COUNT_OF(carts) - 1; i >= 0; i--) {
        assert_null(board_rig_install(board, *carts[i]));
    }
    for (int i = 0; i < COUNT_OF(carts); i++) {
        board_rig_visit(board, carts[i]->title, 2);
    }
    assert_int_equal(saves_read_number(&probes, 1, 0), 70);

    char name[CART_ID_BYTES];
    assert_non_null(cart_sender_remove(&board->sender, "snake", true));
    text_format(name, sizeof name, "%.14s", strstr(list(board), "snake."));
    assert_null(cart_sender_remove(&board->sender, name, true));
    board_rig_visit(board, "Her snake", 3);
    board_rig_close(board);
}

TEST(a_backup_brings_each_game_its_own_saves_on_another_console)
{
    const made_cart_t hers = {"snake", "Hers", .identity = 2},
                      his = {"snake", "His", .identity = 3};
    board_rig_t *first = board_rig_open(&board_f429, 1, NULL),
                *second = board_rig_open(&board_f407, 1, NULL);
    char backup[4 * KB];
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, backup, sizeof backup);

    assert_null(board_rig_install(first, hers));
    assert_null(board_rig_install(first, his));
    board_rig_visit(first, "Hers", 1);
    board_rig_visit(first, "Hers", 2);
    board_rig_visit(first, "His", 1);
    backup_write(&first->console->log, &out);

    assert_null(board_rig_install(second, his));
    assert_null(board_rig_install(second, hers));
    assert_null(second->sender.send(second, backup, strlen(backup)));
    board_rig_visit(second, "His", 2);
    board_rig_visit(second, "Hers", 3);
    board_rig_close(first);
    board_rig_close(second);
}

static int write_until_full(save_log_t *log, uint32_t owner, size_t size, int most)
{
    static const uint8_t value[SAVES_RECORD_BYTES_MAX];
    int count = 0;

    while (count < most && saves_write(&(saves_t){log, owner}, (uint8_t)count, 1, value, size)) {
        count++;
    }
    return count;
}

TEST(greedy_cartridges_leave_room_for_modest_ones_the_built_in_games_and_the_settings)
{
    static const char *const built_in[] = {"asteroids", "battleship", "chess", "wick"};
    static uint8_t bytes[FLASH_SAVE_BYTES];
    static save_log_t log;
    ram_flash_t flash;

    for (size_t size = 4; size <= SAVES_RECORD_BYTES_MAX; size *= 1024) {
        save_log_open(&log, ram_flash_open(&flash, memset(bytes, 0xFF, sizeof bytes),
                                           (ram_flash_geometry_t){0}));
        save_log_set_cartridges(&log, 150);
        for (int i = 0; i < COUNT_OF(built_in); i++) {
            save_log_add_game(&log, built_in[i]);
        }
        assert_int_equal(write_until_full(&log, 1, size, 99), size == 4 ? SAVES_RECORDS_MAX : 8);
        write_until_full(&log, 2, size, 99);
        for (uint32_t owner = 3; owner < 11; owner++) {
            assert_int_equal(write_until_full(&log, owner, 700, 4), 4);
        }
        for (uint32_t owner = 11; owner <= 150; owner++) {
            write_until_full(&log, owner, size == 4 ? 4 : KB, 1);
        }
        for (int i = 0; i < COUNT_OF(built_in); i++) {
            assert_int_equal(write_until_full(&log, save_log_owner(built_in[i]), 800, 20), 20);
        }
        assert_int_equal(write_until_full(&log, SAVE_LOG_CONSOLE_OWNER, 256, 8), 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_version_replaces_the_old_and_keeps_its_saves),
        cmocka_unit_test(a_bad_file_is_refused_by_cause_with_the_flash_and_the_game_untouched),
        cmocka_unit_test(damage_that_the_sender_missed_leaves_the_old_version),
        cmocka_unit_test(noise_either_way_only_slows_it),
        cmocka_unit_test(a_sender_that_dies_leaves_the_old_version_and_a_console_that_plays),
        cmocka_unit_test(a_new_board_still_asks_for_its_calibration),
        cmocka_unit_test(removing_keeps_the_saves_unless_told),
        cmocka_unit_test(no_two_games_share_saves),
        cmocka_unit_test(a_backup_brings_each_game_its_own_saves_on_another_console),
        cmocka_unit_test(
            greedy_cartridges_leave_room_for_modest_ones_the_built_in_games_and_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

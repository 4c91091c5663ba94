#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "kit/storage/save_format.h"
#include "tests/saves/tearing_flash.h"
#include "tests/support/test.h"

enum { F407, F429, H7B3, SMALL_FLASH_BYTES = 1024 };

static tearing_flash_t chip;
static save_log_t save_log;
static const saves_t console = {&save_log, SAVE_LOG_CONSOLE_OWNER};
static const saves_t game = {&save_log, 1};
static uint8_t large[SAVES_RECORD_BYTES_MAX + 1];

static void restart(void)
{
    save_log_open(&save_log, &chip.flash);
}

static void start(int board, uint32_t size_bytes)
{
    tearing_flash_open(&chip, board, size_bytes);
    restart();
    save_log_tidy(&save_log);
}

static bool put(const saves_t *saves, uint8_t key, const char *text)
{
    return saves_write(saves, key, 1, text, strlen(text));
}

static const char *get(const saves_t *saves, uint8_t key)
{
    static char text[SAVES_RECORD_BYTES_MAX + 1];
    saves_record_t record;

    if (!saves_read(saves, key, text, SAVES_RECORD_BYTES_MAX, &record)) {
        return "none";
    }
    text[record.size] = '\0';
    return text;
}

static bool put_large(const saves_t *saves, uint8_t key, size_t size)
{
    static uint32_t serial;

    serial++;
    memcpy(large, &serial, sizeof serial);
    return saves_write(saves, key, 1, large, size);
}

static void force_compaction(void)
{
    for (const uint32_t generation = save_log.generation; save_log.generation == generation;) {
        assert_true(put_large(&console, 255, SAVE_BLOCK_BYTES));
    }
}

TEST(each_owner_has_its_own_keys)
{
    start(F429, FLASH_SAVE_BYTES);
    assert_true(put(&console, 0, "settings") && put(&game, 0, "score") && put(&game, 1, "other"));
    assert_true(saves_remove(&game, 0, 1) && saves_remove(&game, 7, 1));
    restart();
    assert_string_equal(get(&console, 0), "settings");
    assert_false(saves_exists(&game, 0) || saves_exists(&console, 1));
    assert_string_equal(get(&game, 1), "other");
    assert_int_not_equal(save_log_owner(""), SAVE_LOG_CONSOLE_OWNER);
    assert_int_not_equal(save_log_owner("chess"), save_log_owner("asteroids"));
}

TEST(a_new_chip_needs_no_erase_and_equal_bytes_no_write)
{
    start(F407, FLASH_SAVE_BYTES);
    put(&game, 0, "same");
    restart();
    assert_false(save_log_needs_tidy(&save_log));
    const uint32_t end = save_log.end;
    assert_true(put(&game, 0, "same"));
    assert_int_equal(save_log.end, end);
    assert_int_equal(chip.erases[0] + chip.erases[1], 0);
}

TEST(a_record_of_a_newer_version_is_kept)
{
    start(H7B3, SMALL_FLASH_BYTES);
    assert_true(saves_write(&game, 0, 2, "newer", 5));
    assert_false(put(&game, 0, "older") || saves_remove(&game, 0, 1));
    assert_true(save_log_take_failure(&save_log));
    assert_false(save_log_take_failure(&save_log));
    force_compaction();
    restart();
    assert_string_equal(get(&game, 0), "newer");
}

TEST(a_log_of_a_newer_format_is_left_alone)
{
    static uint8_t before[SMALL_FLASH_BYTES];
    uint8_t *seal = chip.bytes + SAVE_BLOCK_BYTES;

    start(F429, SMALL_FLASH_BYTES);
    put(&game, 0, "future");
    seal[7] = SAVE_FORMAT + 1;
    const uint32_t crc = crc32_add(0, seal, 12);
    memcpy(seal + 12, &crc, sizeof crc);
    memcpy(seal + SAVE_BLOCK_BYTES, seal, SAVE_BLOCK_BYTES);
    memcpy(before, chip.bytes, sizeof before);
    restart();
    save_log_tidy(&save_log);
    assert_false(put(&game, 1, "now"));
    assert_memory_equal(chip.bytes, before, sizeof before);
}

TEST(the_f407_fails_a_save_sooner_than_erase_during_play)
{
    int saves = 0;

    start(F407, FLASH_SAVE_BYTES);
    put(&console, 0, "settings");
    save_log_set_playing(&save_log, true);
    chip.forbids_erase = true;
    while (put_large(&game, 0, 1024)) {
        saves++;
    }
    assert_in_range(saves, 240, 256);
    assert_true(save_log_take_failure(&save_log) && save_log_needs_tidy(&save_log));
    save_log_tidy(&save_log);
    chip.forbids_erase = false;
    save_log_set_playing(&save_log, false);
    save_log_tidy(&save_log);
    assert_true(put_large(&game, 0, 1024));
    assert_string_equal(get(&console, 0), "settings");
}

static tearing_flash_t after_cut;

static void cut_erase_but_spare_the_mark(tearing_flash_t *cut, flash_step_t step)
{
    if (step.word == NULL) {
        cut->before_step = NULL;
        after_cut = *cut;
        after_cut.flash.context = &after_cut;
        memset(after_cut.bytes + step.offset + SAVE_BLOCK_BYTES, 0xFF,
               cut->flash.sector_bytes - SAVE_BLOCK_BYTES);
    }
}

TEST(a_cut_erase_that_spares_the_mark_is_done_again)
{
    start(H7B3, FLASH_SAVE_BYTES);
    put(&game, 0, "kept");
    chip.bytes[FLASH_AREA_BYTES + SAVE_FIRST_RECORD] = 0; /* as a cut compaction leaves it */
    restart();
    chip.before_step = cut_erase_but_spare_the_mark;
    save_log_tidy(&save_log);
    save_log_open(&save_log, &after_cut.flash);
    assert_true(save_log_needs_tidy(&save_log));
}

TEST(no_game_can_crowd_out_the_settings)
{
    int count = 0;

    start(F429, FLASH_SAVE_BYTES);
    assert_false(put_large(&game, 0, SAVES_RECORD_BYTES_MAX + 1));
    while (put_large(&game, count, SAVES_RECORD_BYTES_MAX)) {
        count++;
    }
    assert_int_equal(count, SAVES_BYTES_MAX / SAVES_RECORD_BYTES_MAX);
    while (put(&game, count, "")) {
        count++;
    }
    assert_int_equal(count, SAVES_RECORDS_MAX);
    assert_true(put_large(&game, 0, SAVES_RECORD_BYTES_MAX) && put(&console, 0, "settings"));
}

static void take_all_room(const saves_t *saves, uint8_t key)
{
    for (int size = SAVES_RECORD_BYTES_MAX; size >= 0; size = size > 0 ? size / 2 : -1) {
        while (put_large(saves, key, size)) {
            key++;
        }
    }
}

TEST(greedy_games_leave_the_settings_and_every_other_game_their_room)
{
    static const char *const ids[] = {"a", "b", "c", "d", "e", "f", "g", "modest"};

    for (int first = 0; first < COUNT_OF(ids) - 1; first++) {
        const int shares = int_max(4, COUNT_OF(ids) - first);
        const int records = SAVE_LOG_RECORDS_MAX / 2 / shares;
        const int size = (FLASH_AREA_BYTES / 2 / shares / records - SAVE_BLOCK_BYTES) & ~15;

        start(H7B3, FLASH_SAVE_BYTES);
        for (int i = first; i < COUNT_OF(ids); i++) {
            save_log_add_game(&save_log, ids[i]);
        }
        for (int i = first; i < COUNT_OF(ids) - 1; i++) {
            take_all_room(&(saves_t){&save_log, save_log_owner(ids[i])}, 0);
        }
        const saves_t modest = {&save_log, save_log_owner("modest")};
        for (int key = 0; key < records; key++) {
            assert_true(put_large(&modest, key, size));
        }
        take_all_room(&modest, records);
        assert_true(put(&console, 0, "settings") && put(&console, 1, "calibration"));
        assert_true(put_large(&modest, 0, size));
    }
}

TEST(loose_records_cannot_take_the_last_of_the_room)
{
    for (uint16_t size = 0; size <= 1008; size += 1008) {
        save_log_record_t record = {.version = 1, .size = size, .crc = crc32_add(0, large, size)};
        const save_batch_t batch = {.records = &record, .count = 1, .values = large};
        int count = 0;

        start(F429, FLASH_SAVE_BYTES);
        do {
            record.owner = 71 + count / 28;
            record.key = (uint8_t)(count++ % 28);
        } while (save_log_restore(&save_log, &batch) == SAVE_RESTORED);
        assert_true(count > 112);
        assert_true(put(&console, 0, "settings") && put_large(&game, 0, 2600));
    }
}

TEST(the_order_of_writing_outlasts_a_compaction)
{
    start(F429, SMALL_FLASH_BYTES);
    assert_true(put(&game, 0, "base") && put(&game, 2, "tail"));
    assert_true(saves_is_newer(&game, 2, 0) && put(&game, 0, "another base"));
    force_compaction();
    restart();
    assert_true(saves_is_newer(&game, 0, 2));
    assert_false(saves_is_newer(&game, 2, 0) || saves_is_newer(&game, 0, 1));
}

static void tick(int count)
{
    for (; count > 0; count--) {
        save_log_tick(&save_log);
    }
}

static void leave_spare_to_erase(int board)
{
    start(board, FLASH_SAVE_BYTES);
    tearing_flash_erase_beside_play(&chip);
    put(&game, 0, "kept");
    force_compaction();
    save_log_tidy(&save_log);
}

TEST(an_erase_beside_play_waits_for_a_lull_and_holds_nothing_up)
{
    for (int board = F429; board <= H7B3; board++) {
        leave_spare_to_erase(board);
        for (int i = 0; i < 10; i++) {
            tick(SAVE_LOG_QUIET_TICKS - 1);
            assert_string_equal(get(&game, 0), "kept");
        }
        assert_int_equal(chip.erases[0], 0);
        tick(2 * SAVE_LOG_QUIET_TICKS);
        restart();
        assert_false(save_log_needs_tidy(&save_log));
        force_compaction();
        assert_int_equal(chip.erases[0], 1);
        assert_int_equal(chip.waits, 0);
    }
}

TEST(a_save_that_meets_an_erase_waits_for_it)
{
    for (int board = F429; board <= H7B3; board++) {
        leave_spare_to_erase(board);
        tick(SAVE_LOG_QUIET_TICKS);
        assert_true(put(&game, 0, "meanwhile"));
        assert_int_equal(chip.waits, 1);
        force_compaction();
        assert_int_equal(chip.erases[0], 1);
        restart();
        assert_string_equal(get(&game, 0), "meanwhile");
    }
}

TEST(an_erase_that_failed_beside_play_is_not_trusted)
{
    leave_spare_to_erase(F429);
    chip.is_worn_out = true;
    tick(10 * SAVE_LOG_QUIET_TICKS);
    assert_int_equal(chip.erases[0], 1);
    chip.is_worn_out = false;
    force_compaction();
    assert_int_equal(chip.erases[0], 2);
}

TEST(a_full_log_refuses_more_but_can_be_emptied)
{
    int count = 0;

    start(H7B3, SMALL_FLASH_BYTES);
    while (put(&game, count, "")) {
        count++;
    }
    const uint32_t generation = save_log.generation;
    assert_false(put(&game, count, ""));
    assert_int_equal(save_log.generation, generation);
    while (count-- > 0) {
        assert_true(saves_remove(&game, count, 1));
    }
    assert_true(put(&game, 0, "room again"));
}

TEST(worn_flash_fails_the_save_and_keeps_the_old_value)
{
    start(F429, SMALL_FLASH_BYTES);
    put(&game, 0, "old");
    chip.is_worn_out = true;
    for (int i = 0; i < 20; i++) {
        assert_false(put(&game, 0, "new"));
        assert_true(save_log_take_failure(&save_log));
        assert_string_equal(get(&game, 0), "old");
    }
    restart();
    assert_string_equal(get(&game, 0), "old");
}

static void flip_and_check(uint32_t bit, bool while_running)
{
    static const char *const older[] = {"first", "none", "removed", "none"};
    static const char *const newest[] = {"second, which is longer", "only", "none", "last"};
    int changed = 0;

    start(F429, SMALL_FLASH_BYTES);
    put(&game, 0, "from the area before");
    force_compaction();
    save_log_tidy(&save_log);
    assert_true(put(&game, 0, older[0]) && put(&game, 1, newest[1]) && put(&game, 2, older[2]));
    assert_true(put(&game, 0, newest[0]) && saves_remove(&game, 2, 1) && put(&game, 3, newest[3]));
    chip.bytes[bit / 8] ^= 1u << bit % 8;
    if (!while_running) {
        restart();
    }
    for (int pass = 0; pass < 2; pass++) {
        changed = 0;
        for (int key = 0; key < 4; key++) {
            if (strcmp(get(&game, key), newest[key]) != 0) {
                assert_string_equal(get(&game, key), older[key]);
                changed++;
            }
        }
        assert_in_range(changed, 0, 1);
        save_log_tidy(&save_log);
        force_compaction();
        restart();
    }
}

TEST(a_flipped_bit_costs_at_most_one_newest_value)
{
    for (uint32_t bit = 0; bit < 8 * SMALL_FLASH_BYTES; bit++) {
        flip_and_check(bit, false);
        flip_and_check(bit, true);
    }
}

TEST(a_value_cannot_pose_as_another_owners_record)
{
    uint8_t *first = chip.bytes + SAVE_FIRST_RECORD;
    uint8_t copy[2 * SAVE_BLOCK_BYTES];

    start(F429, SMALL_FLASH_BYTES);
    put(&console, 0, "old");
    memcpy(copy, first, sizeof copy);
    put(&console, 0, "new");
    assert_true(saves_write(&game, 0, 1, copy, sizeof copy));
    first[2 * sizeof copy] ^= 1;
    restart();
    assert_false(saves_exists(&game, 0));
    assert_string_equal(get(&console, 0), "new");
}

static void add_size(void *context, const save_log_record_t *record)
{
    *(size_t *)context += record->size;
}

/* The file is never to be made again: it stands for the saves that players have. */
TEST(the_image_of_format_1_opens_on_every_board)
{
    const saves_t fixture = {&save_log, save_log_owner("fixture")};
    FILE *file = fopen(FIXTURES "/saves-format-1.img", "rb");

    for (int board = 0; board < TEARING_BOARDS; board++) {
        uint8_t byte = 0;
        size_t total = 0;
        saves_record_t facts;

        tearing_flash_open(&chip, board, FLASH_SAVE_BYTES);
        rewind(file);
        assert_int_equal(fread(chip.bytes, 1, FLASH_SAVE_BYTES, file), FLASH_SAVE_BYTES);
        restart();
        assert_string_equal(get(&console, 200), "the console");
        assert_string_equal(get(&fixture, 3), "");
        assert_string_equal(get(&fixture, 4), "before the cut");
        assert_false(saves_exists(&fixture, 1) || saves_exists(&fixture, 9));
        assert_false(saves_read(&fixture, 2, &byte, 1, &facts));
        const save_log_record_t *record = save_log_find(&save_log, fixture.owner, 2);
        assert_int_equal(record->version, 7);
        assert_true(save_log_read_part(&save_log, record, 4095, &byte, 1));
        assert_int_equal(byte, 4095 % 251);
        assert_false(save_log_read_part(&save_log, record, 4096, &byte, 1));
        save_log_each(&save_log, add_size, &total);
        assert_int_equal(total, 4096 + strlen("the console") + strlen("before the cut"));
    }
    fclose(file);
}

/* Every save is a chess game of the greatest length, beside three more and the other records.
 * Wear is steady, so unless SAVE_YEARS says otherwise one year is run and taken 20 times. */
TEST(a_hundred_saves_a_day_last_twenty_years)
{
    enum { YEARS = 20, DAYS = 366, SAVES_A_DAY = 100, GAME_BYTES = 2600, ERASES_MAX = 10000 };
    const char *asked = getenv("SAVE_YEARS");
    const long years = asked != NULL ? strtol(asked, NULL, 10) : 1;

    for (int board = 0; board < TEARING_BOARDS; board++) {
        start(board, FLASH_SAVE_BYTES);
        for (int key = 0; key < 12; key++) {
            assert_true(key < 4 ? put_large(&game, key, GAME_BYTES)
                                : put_large(&console, key, 400));
        }
        for (long save = 0; save < years * DAYS * SAVES_A_DAY; save++) {
            if (save % SAVES_A_DAY == 0) {
                restart();
            }
            save_log_tidy(&save_log);
            assert_true(put_large(&game, 0, GAME_BYTES));
        }
        uint32_t most = 0;
        for (int sector = 0; sector < TEARING_SECTORS_MAX; sector++) {
            most = chip.erases[sector] > most ? chip.erases[sector] : most;
        }
        printf("%s: %ld erases a sector in 20 years\n", tearing_board_names[board],
               most * YEARS / years);
        assert_in_range(most * YEARS / years, 1, ERASES_MAX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_owner_has_its_own_keys),
        cmocka_unit_test(a_new_chip_needs_no_erase_and_equal_bytes_no_write),
        cmocka_unit_test(a_record_of_a_newer_version_is_kept),
        cmocka_unit_test(a_log_of_a_newer_format_is_left_alone),
        cmocka_unit_test(the_f407_fails_a_save_sooner_than_erase_during_play),
        cmocka_unit_test(a_cut_erase_that_spares_the_mark_is_done_again),
        cmocka_unit_test(no_game_can_crowd_out_the_settings),
        cmocka_unit_test(greedy_games_leave_the_settings_and_every_other_game_their_room),
        cmocka_unit_test(loose_records_cannot_take_the_last_of_the_room),
        cmocka_unit_test(the_order_of_writing_outlasts_a_compaction),
        cmocka_unit_test(an_erase_beside_play_waits_for_a_lull_and_holds_nothing_up),
        cmocka_unit_test(a_save_that_meets_an_erase_waits_for_it),
        cmocka_unit_test(an_erase_that_failed_beside_play_is_not_trusted),
        cmocka_unit_test(a_full_log_refuses_more_but_can_be_emptied),
        cmocka_unit_test(worn_flash_fails_the_save_and_keeps_the_old_value),
        cmocka_unit_test(a_flipped_bit_costs_at_most_one_newest_value),
        cmocka_unit_test(a_value_cannot_pose_as_another_owners_record),
        cmocka_unit_test(the_image_of_format_1_opens_on_every_board),
        cmocka_unit_test(a_hundred_saves_a_day_last_twenty_years),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

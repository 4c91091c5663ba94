/* Continue, the statistics, and saves that fail. */
#include "tests/battleship/playing.h"

/* Lets the flash take so many more writes, and then none. */
static int programs_left;
static bool (*real_program)(void *context, uint32_t offset, const void *data, uint32_t size);

static bool rationed_program(void *context, uint32_t offset, const void *data, uint32_t size)
{
    return programs_left-- > 0 && real_program(context, offset, data, size);
}

static void fail_after(rig_t *rig, int programs)
{
    programs_left = programs;
    real_program = rig->machine.flash.flash.program;
    rig->machine.flash.flash.program = rationed_program;
}

static void mend_flash(rig_t *rig)
{
    rig->machine.flash.flash.program = real_program;
}

static rig_t *rig_about_to_win(void)
{
    return rig_resumed(&board_f429, progress_of(GUN_HARD, "J1 " ROWS_CELLS_BUT_B9, OPEN_WATER));
}

static void restart_in_statistics(rig_t *rig)
{
    rig_power_on(rig);
    rig_play(rig, "choose \"Battleship\"\nchoose \"Statistics\"");
}

TEST(a_game_goes_on_after_a_power_cut)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_new(boards[i], &battleship_game, 5);

        rig_power_on(rig);
        assert_false(rig_shows(rig, "Continue"));
        rig_play_file(rig, "tests/battleship/scripts/first-shots.script");
        const match_t before = game_of(rig)->progress.match;

        rig->setup.seed++;
        rig_power_on(rig);
        rig_play(rig, "choose \"Continue\"\nexpect \"Shot 3\"");
        assert_int_equal(game_of(rig)->gun.level, GUN_HARD);
        assert_memory_equal(game_of(rig)->progress.match.fleets, before.fleets,
                            sizeof before.fleets);
        assert_memory_equal(game_of(rig)->progress.match.shots, before.shots, 3);
        rig_close(rig);
    }
}

TEST(quitting_keeps_a_shell_that_is_in_the_air)
{
    rig_t *rig = rig_resumed(&board_h7b3, progress_of(GUN_EASY, "", ""));

    fire_at(rig, "A1");
    rig_play(rig, "press menu\nchoose \"Quit\"\nchoose \"Battleship\"\nchoose \"Continue\"\n"
                  "expect \"A1: hit\"\nexpect \"Shot 2\"");
    rig_close(rig);
}

TEST(a_new_game_asks_before_it_replaces_a_saved_one)
{
    rig_t *rig = rig_with_saved(&board_f407, progress_of(GUN_EASY, "A1", "A1"));

    rig_play(rig, "choose \"Battleship\"\nchoose \"One player\"\nchoose \"Hard\"\n"
                  "expect \"will be lost\"\nchoose \"Cancel\"\npress b\nchoose \"Continue\"\n"
                  "expect \"Shot 2\"\npress menu\nchoose \"Restart\"\nchoose \"New game\"\n"
                  "choose \"Ready\"\nexpect \"Shot 1\"");
    assert_int_equal(game_of(rig)->gun.level, GUN_EASY);
    assert_int_equal(game_of(rig)->career.habits.count, 0);
    rig_close(rig);
}

TEST(statistics_and_habits_last_until_they_are_reset)
{
    rig_t *rig = rig_about_to_win();

    fire_at(rig, "B9");
    rig_play(rig, "expect \"Results\"");
    restart_in_statistics(rig);
    const uint32_t picture = rig_hash(rig);

    assert_shows(rig, "Hard 1 0");
    rig_play(rig, "choose \"Reset\"\nchoose \"Cancel\"");
    assert_int_equal(rig_hash(rig), picture);
    rig_play(rig, "choose \"Back\"\nchoose \"One player\"\nchoose \"Hard\"");
    assert_int_equal(game_of(rig)->gun.habits.count, 1);
    rig_play(rig, "choose \"Back\"\nchoose \"Statistics\"\nchoose \"Reset\"\nchoose \"Erase\"");
    restart_in_statistics(rig);
    assert_shows(rig, "0 games played");
    assert_shows(rig, "Accuracy - Best game -");
    assert_int_equal(game_of(rig)->career.habits.count, 0);
    rig_close(rig);
}

TEST(a_game_is_counted_once_wherever_the_power_fails_at_its_end)
{
    for (int programs = 0; programs == 0 || programs_left < 0; programs++) {
        rig_t *rig = rig_about_to_win();

        rig->machine.verifying = false;
        fire_at(rig, "B9");
        rig_play(rig, "expect \"You sank\"");
        fail_after(rig, programs);
        rig_play(rig, "expect \"Results\"");
        mend_flash(rig);
        rig_power_on(rig);
        if (rig_shows(rig, "Continue")) {
            rig_play(rig, "choose \"Continue\"\nwait 10");
        }
        rig_power_on(rig);
        assert_false(rig_shows(rig, "Continue"));
        restart_in_statistics(rig);
        assert_shows(rig, "1 game played");
        rig_close(rig);
    }
}

TEST(a_failed_save_is_shown_and_play_goes_on)
{
    rig_t *rig = rig_about_to_win();

    fail_after(rig, 0);
    fire_at(rig, "B9");
    rig_play(rig, "expect \"Saving failed\"\nchoose \"Results\"\nchoose \"Main menu\"\n"
                  "choose \"Statistics\"\nchoose \"Reset\"\nchoose \"Erase\"");
    assert_shows(rig, "Saving failed");
    assert_shows(rig, "1 game played");
    mend_flash(rig);
    rig_play(rig, "choose \"Back\"\nchoose \"Continue\"\nexpect \"That game has ended\"");
    restart_in_statistics(rig);
    assert_shows(rig, "1 game played");
    rig_close(rig);
}

TEST(impossible_or_newer_records_are_refused_and_left_alone)
{
    const progress_t progress = progress_of(GUN_EASY, "A1", "A1");
    uint8_t bytes[PROGRESS_BYTES_MAX];
    const size_t size = battleship_progress_pack(&progress, bytes);

    for (int newer = 0; newer <= 1; newer++) {
        rig_t *rig = rig_with_saved(&board_f407, progress);
        const saves_t saves = saves_of(rig);

        bytes[size - 1] = newer ? 0 : SEA_CELLS;
        assert_true(saves_write(&saves, GAME_KEY_PROGRESS, RECORDS_VERSION + newer, bytes, size));
        assert_true(saves_write(&saves, RECORDS_KEY_CAREER, RECORDS_VERSION + newer, bytes, size));
        const uint32_t changes = rig->machine.flash.change_count;

        rig_play(rig, "choose \"Battleship\"\nexpect \"The statistics cannot be read\"\n"
                      "choose \"Continue\"\nexpect \"The saved game cannot be read\"\n"
                      "press menu\nchoose \"Restart\"\nexpect \"One player\"");
        assert_int_equal(rig->machine.flash.change_count, changes);
        rig_close(rig);
    }
}

TEST(a_long_sitting_does_not_fill_the_f407s_flash)
{
    static uint8_t filler[SAVES_RECORD_BYTES_MAX];
    rig_t *rig = rig_open(&board_f407, &battleship_game, 1);
    const saves_t saves = saves_of(rig);
    const uint8_t unused_key = RECORDS_KEY_CAREER + 1;

    rig->machine.flash.flash.erase_stalls = true;
    while (saves_write(&saves, unused_key, 1, filler, sizeof filler)) {
        assert_int_not_equal(++filler[0], 0);
    }
    rig_play(rig, "choose \"One player\"\nchoose \"Easy\"");
    assert_true(saves_write(&saves, unused_key, 1, filler, sizeof filler));
    assert_true(rig->machine.console.log.playing);
    rig_close(rig);
}

TEST(a_win_is_counted_once_however_the_player_leaves_while_the_last_ship_sinks)
{
    static const char *const ways[] = {
        "press menu\nchoose Quit",
        "expect \"You sank\"\npress menu\nchoose Quit",
        "expect \"You sank\"\npress menu\nchoose Restart\nchoose Ready",
        "expect \"You sank\"\npress menu\nchoose Resume\npress menu\nchoose Resume\nchoose Results",
        "expect \"You sank\"", /* and the power fails */
    };

    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_t *rig = rig_about_to_win();

        fire_at(rig, "B9");
        rig_play(rig, "%s", ways[i]);
        for (int start = 0; start < 2; start++) {
            restart_in_statistics(rig);
            assert_shows(rig, "1 game played");
            assert_shows(rig, "Hard 1 0");
            assert_int_equal(game_of(rig)->career.habits.count, 1);
        }
        rig_close(rig);
    }
}

TEST(an_unfinished_game_from_a_backup_is_not_taken_for_the_last_one_counted)
{
    const progress_t older = progress_of(GUN_EASY, "A1", "A1");
    uint8_t bytes[PROGRESS_BYTES_MAX];
    rig_t *rig = rig_about_to_win();
    const saves_t saves = saves_of(rig);

    fire_at(rig, "B9");
    rig_play(rig, "expect Results");
    assert_true(saves_write(&saves, GAME_KEY_PROGRESS, RECORDS_VERSION, bytes,
                            battleship_progress_pack(&older, bytes)));
    rig_power_on(rig);
    rig_play(rig, "choose Continue\nexpect \"Shot 2\"");
    assert_int_equal(game_of(rig)->progress.serial, game_of(rig)->career.serial);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_on_after_a_power_cut),
        cmocka_unit_test(quitting_keeps_a_shell_that_is_in_the_air),
        cmocka_unit_test(a_new_game_asks_before_it_replaces_a_saved_one),
        cmocka_unit_test(statistics_and_habits_last_until_they_are_reset),
        cmocka_unit_test(a_game_is_counted_once_wherever_the_power_fails_at_its_end),
        cmocka_unit_test(a_failed_save_is_shown_and_play_goes_on),
        cmocka_unit_test(impossible_or_newer_records_are_refused_and_left_alone),
        cmocka_unit_test(a_long_sitting_does_not_fill_the_f407s_flash),
        cmocka_unit_test(a_win_is_counted_once_however_the_player_leaves_while_the_last_ship_sinks),
        cmocka_unit_test(an_unfinished_game_from_a_backup_is_not_taken_for_the_last_one_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

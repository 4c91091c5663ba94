/* Settings, calibration and the self-test. */
#include <string.h>

#include "tests/console/probe_game.h"
#include "tests/support/rig.h"

static rig_t *in_settings(const board_t *board)
{
    rig_t *rig = rig_new(board, &probe_game, 1);

    rig_power_on(rig);
    rig_play(rig, "choose Settings");
    return rig;
}

static input_t game_input(const rig_t *rig)
{
    return ((const probe_t *)(const void *)rig->machine.arena)->input;
}

TEST(a_turned_picture_is_stored_and_touch_turns_with_it)
{
    static uint16_t upright[320 * 240];
    rig_t *rig = in_settings(&board_f429);

    rig_play(rig, "choose Back");
    memcpy(upright, rig->machine.screen.pixels, sizeof upright);
    rig_play(rig, "choose Settings\nchoose \"Turn the picture\"");
    rig_power_on(rig);
    for (int i = 0; i < COUNT_OF(upright); i++) {
        assert_int_equal(rig->machine.screen.pixels[i], upright[COUNT_OF(upright) - 1 - i]);
    }
    assert_int_equal(screen_hash(&rig->machine.console), rig_hash(rig));
    rig_play(rig, "choose Probe\ntouch 19 39\nwait 1");
    assert_true(game_input(rig).touch.x == 300 && game_input(rig).touch.y == 200);
    rig_close(rig);
}

TEST(stick_axes_can_be_swapped_and_inverted)
{
    rig_t *rig = in_settings(&board_f407);

    rig_play(rig, "press right\nchoose \"Stick axes\"\nchoose \"Swap X and Y\"\n"
                  "choose \"Invert left and right\"\nchoose Apply\nchoose Keep");
    rig_power_on(rig);
    rig_play(rig, "choose Probe\nstick 30 70\nwait 1");
    assert_true(game_input(rig).stick_x == -70 && game_input(rig).stick_y == 30);
    assert_int_equal(rig->machine.console.mixer.volume, 8);
    rig_close(rig);
}

TEST(touch_axes_return_unless_they_are_kept)
{
    rig_t *rig = in_settings(&board_h7b3);

    rig_play(rig, "choose \"Touch axes\"\nchoose \"Invert up and down\"\nchoose Apply\nwait 600");
    assert_false(rig->machine.console.settings.touch.invert_y);
    rig_play(rig, "choose \"Swap X and Y\"\nchoose Apply\nchoose Keep\nchoose Back\n"
                  "choose Probe\ntouch 240 68\nwait 1");
    assert_true(game_input(rig).touch.x == 120 && game_input(rig).touch.y == 136);
    rig_close(rig);
}

/* A panel whose bits say: x is mirrored, y is mirrored, the axes are swapped. */
static void touch_panel(rig_t *rig, int panel, int x, int y)
{
    const int along_x = panel & 1 ? 3700 - 11 * x : 360 + 11 * x;
    const int along_y = panel & 2 ? 3800 - 15 * y : 280 + 15 * y;

    rig_play(rig, "raw %d %d\nwait 4\nlift\nwait 1", panel & 4 ? along_y : along_x,
             panel & 4 ? along_x : along_y);
}

static void touch_cross(rig_t *rig, int panel, int miss_px)
{
    const rect_t cross = screen_find(&rig->machine.console, "Cross").control;
    touch_panel(rig, panel, rect_middle_x(cross) - miss_px, rect_middle_y(cross));
}

TEST(calibration_learns_any_way_round_and_is_stored)
{
    for (int panel = 0; panel < 8; panel++) {
        rig_t *rig = in_settings(&board_f429);

        rig_play(rig, "choose \"Calibrate touch\"");
        for (int i = 0; i < CALIBRATION_POINTS; i++) {
            touch_cross(rig, panel, 0);
        }
        assert_true(rig_shows(rig, "calibrated"));
        rig_power_on(rig);
        rig_play(rig, "choose Probe");
        touch_panel(rig, panel, 7, 222);
        assert_true(game_input(rig).touch.x == 7 && game_input(rig).touch.y == 222);
        rig_close(rig);
    }
}

TEST(a_third_point_that_disagrees_or_one_spot_starts_again)
{
    rig_t *rig = in_settings(&board_f429);
    calibration_t stored;

    rig_play(rig, "choose \"Calibrate touch\"");
    for (int i = 0; i < CALIBRATION_POINTS; i++) {
        touch_cross(rig, 0, i == 2 ? 40 : 0);
    }
    assert_true(rig_shows(rig, "Try again") && rig_shows(rig, "cross 1 of 3"));
    for (int i = 0; i < CALIBRATION_POINTS; i++) {
        touch_panel(rig, 0, 100, 100);
    }
    assert_true(rig_shows(rig, "Try again"));
    rig_play(rig, "press menu\nexpect Settings");
    assert_false(settings_load_calibration(&rig->machine.console.log, &stored));
    rig_close(rig);
}

TEST(impossible_settings_read_as_the_defaults)
{
    rig_t *rig = in_settings(&board_f407);
    const saves_t saves = {.log = &rig->machine.console.log, .owner = SAVE_LOG_CONSOLE_OWNER};

    assert_true(saves_write(&saves, 0, 1, "\xC8\x01\x00\x00", 4));
    rig_power_on(rig);
    assert_false(rig->machine.console.settings.turned);
    assert_in_range(rig->machine.console.settings.volume, 1, MIXER_VOLUME_MAX);
    rig_close(rig);
}

static self_test_result_t check_clock(void *context)
{
    (void)context;
    return (self_test_result_t){SELF_TEST_PASSED, "kHz", 168000, 1234};
}

TEST(the_self_test_reports_each_part)
{
    const self_test_t check = {.part = "Clock", .perform = check_clock};
    rig_t *rig = rig_new(&board_desktop, &probe_game, 1);

    rig->machine.config.self_tests = &check;
    rig->machine.config.self_test_count = 1;
    rig_play(rig,
             "choose Settings\nchoose Self-test\nchoose Yes\n"
             "press up\npress down\npress left\npress right\n"
             "choose 1\nchoose 2\nchoose 3\nchoose 4\n"
             "press a\npress menu\nwait 900\nchoose No\nexpect \"Self-test failed\"\nchoose Done");
    assert_string_equal(rig->serial, "Clock: passed: 168000 kHz, 1234 cycles\n"
                                     "Saving: passed: written and read back\n"
                                     "Panel: passed: you said yes\n"
                                     "Stick: passed: all answered\n"
                                     "Touch: passed: all answered\n"
                                     "Buttons: FAILED: no answer in time\n"
                                     "Sound: FAILED: you said no\n");
    rig_close(rig);
}

static void try_touch_axes(rig_t *rig, int axes)
{
    rig_play(rig, "choose \"Touch axes\"\n%s\n%s\n%s\nchoose Apply\nwait 31",
             axes & 1 ? "choose \"Swap X and Y\"" : "",
             axes & 2 ? "choose \"Invert left and right\"" : "",
             axes & 4 ? "choose \"Invert up and down\"" : "");
}

static bool has_plain_touch(const rig_t *rig)
{
    return memcmp(&rig->machine.console.settings.touch, &(axes_t){0}, sizeof(axes_t)) == 0;
}

/* At the middle or near a corner of where the control is drawn, whatever the axes are. */
static void tap_as_seen(rig_t *rig, int control, int place)
{
    const rect_t rect = rig->machine.console.screens.menu.controls[control].rect;

    rig_play(rig, "tap %d %d", rect.x + 2 + place % 3 * (rect.width - 5) / 2,
             rect.y + 2 + place / 3 * (rect.height - 5) / 2);
}

TEST(with_any_wrong_touch_axes_undo_undoes_and_keep_cannot_be_hit)
{
    const board_t *const boards[] = {&board_f429, &board_h7b3};

    for (int run = 0; run < 2 * 7; run++) {
        rig_t *rig = in_settings(boards[run % 2]);

        rig->machine.verifying = false;
        for (int place = 0; place < 9; place += 2) {
            try_touch_axes(rig, 1 + run / 2);
            tap_as_seen(rig, 1, place);
            assert_true(rig_shows(rig, "Keep these axes?") && !has_plain_touch(rig));
            tap_as_seen(rig, 0, place);
            assert_true(has_plain_touch(rig));
            rig_play(rig, "choose Back");
        }
        rig_close(rig);
    }
}

TEST(axes_on_trial_are_undone_by_whatever_leaves_their_screen)
{
    rig_t *rig = in_settings(&board_h7b3);

    try_touch_axes(rig, 2);
    console_open_file(&rig->machine.console, NULL, "a.one");
    assert_true(rig_shows(rig, "Opened") && has_plain_touch(rig));
    rig_close(rig);
}

TEST(holding_menu_in_the_launcher_forgets_axes_that_were_kept)
{
    const board_t *const boards[] = {&board_f429, &board_h7b3};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = in_settings(boards[i]);

        try_touch_axes(rig, 7);
        rig_play(rig, "choose Keep\nhold menu\nwait 290");
        assert_false(has_plain_touch(rig));
        rig_play(rig, "hold menu\nwait 60");
        assert_int_equal(rig_shows(rig, "Touch cross 1"), boards[i]->touch_needs_calibration);
        rig_power_on(rig);
        assert_true(has_plain_touch(rig));
        rig_close(rig);
    }
}

TEST(a_turned_picture_turns_back_unless_something_is_chosen)
{
    static const char *const keeping[] = {"choose Keep", "choose Back", "press menu"};
    rig_t *rig = in_settings(&board_f407);

    rig_play(rig, "choose \"Turn the picture\"\nexpect \"back in 10 s\"\nwait 600");
    assert_false(rig->machine.screen.turned);
    assert_string_equal(rig_description(rig, "Turn the picture"), "off");
    for (int i = 0; i < COUNT_OF(keeping); i++) {
        rig_power_on(rig);
        assert_int_equal(rig->machine.screen.turned, i % 2);
        rig_play(rig, "choose Settings\nchoose \"Turn the picture\"\n%s\nwait 700", keeping[i]);
        assert_int_equal(rig->machine.screen.turned, !(i % 2));
    }
    rig_close(rig);
}

TEST(keys_follow_a_turned_picture)
{
    rig_t *rig = in_settings(&board_f407);
    input_record_t keys = {.stick_x = 30, .stick_y = -100};

    console_turn_stick(&rig->machine.console, &keys);
    assert_true(keys.stick_x == 30 && keys.stick_y == -100);
    rig_play(rig, "choose \"Turn the picture\"");
    console_turn_stick(&rig->machine.console, &keys);
    assert_true(keys.stick_x == -30 && keys.stick_y == 100);
    rig_close(rig);
}

TEST(reset_asks_first_and_leaves_the_games_alone)
{
    rig_t *rig = rig_open(&board_desktop, &probe_game, 1);
    const settings_t *settings = &rig->machine.console.settings;

    rig_play(rig, "press a\npress menu\nchoose Quit\nchoose Settings\npress left\n"
                  "choose \"Turn the picture\"");
    try_touch_axes(rig, 3);
    rig_play(rig, "choose Keep\nchoose Reset\nchoose Cancel");
    assert_true(settings->turned && !has_plain_touch(rig));
    rig_play(rig, "choose Reset\nchoose Reset");
    rig->setup.game_id[0] = '\0';
    rig_power_on(rig);
    assert_memory_equal(settings, &settings_default, sizeof *settings);
    assert_true(rig_shows(rig, "Continue"));
    rig_close(rig);
}

TEST(every_step_of_the_self_test_can_be_skipped_or_left)
{
    static const struct {
        const board_t *board;
        int steps;
        const char *skip, *leave;
    } ways[] = {
        {&board_f407, 4, "choose Skip", "choose Leave"},
        {&board_f407, 4, "choose Skip", "press b"},
        {&board_f429, 4, "choose Skip", "choose Leave"},
        {&board_h7b3, 4, "choose Skip", "press menu"},
        {&board_desktop, 5, "choose Skip", "choose Leave"},
    };

    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_t *rig = in_settings(ways[i].board);

        for (int step = 0; step <= ways[i].steps; step++) {
            rig_play(rig, "choose Self-test");
            for (int skipped = 0; skipped < step; skipped++) {
                /* The first press of a button is its test. */
                const bool tests_a =
                    rig_shows(rig, "Once it is green") && !ways[i].board->has_touch;
                rig_play(rig, "repeat %d\n%s\nend", 1 + tests_a, ways[i].skip);
            }
            if (step < ways[i].steps) {
                rig_play(rig, "%s", ways[i].leave);
                rig_play(rig, "%s", rig_shows(rig, "Self-test: Buttons") ? ways[i].leave : "");
                assert_true(rig_shows(rig, "Volume") || rig_shows(rig, "Self-test: Sound"));
                rig_play(rig, "%s", rig_shows(rig, "Volume") ? "" : ways[i].leave);
            }
        }
        assert_true(rig_shows(rig, "Self-test ended"));
        assert_true(text_contains(rig->serial, "Buttons: skipped"));
        rig_close(rig);
    }
}

/* Chooses a control, and at once presses twice more in the same place. */
static void choose_thrice(rig_t *rig, const char *label)
{
    rig_play(rig, "wait 31");
    const rect_t place = screen_find(&rig->machine.console, label).control;

    rig_play(rig, "choose \"%s\"", label);
    if (rig->setup.board->has_touch) {
        rig_play(rig, "repeat 2\ntap %d %d\nend", rect_middle_x(place), rect_middle_y(place));
    } else {
        rig_play(rig, "repeat 2\npress a\nend");
    }
}

TEST(a_double_press_does_not_keep_a_turned_picture_or_ask_to_reset)
{
    const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = in_settings(boards[i]);

        choose_thrice(rig, "Turn the picture");
        assert_true(rig->machine.screen.turned && rig_shows(rig, "Turns back in"));
        choose_thrice(rig, "Keep");
        assert_false(rig_shows(rig, "Turns back in") || rig_shows(rig, "Reset the settings?"));
        rig_close(rig);
    }
}

TEST(a_double_press_does_not_answer_the_self_test_or_a_trial_of_axes)
{
    rig_t *rig = in_settings(&board_f407);

    choose_thrice(rig, "Self-test");
    assert_true(rig_shows(rig, "Self-test: Panel"));
    rig_play(rig, "choose Yes\nchoose Skip\npress b\npress menu\nrepeat 3\npress a\nend");
    assert_true(rig_shows(rig, "Self-test: Sound"));
    rig_play(rig, "choose Leave\nchoose \"Stick axes\"");
    choose_thrice(rig, "Apply");
    assert_true(rig_shows(rig, "Keep these axes?"));
    rig_close(rig);
}

TEST(a_double_tap_is_not_taken_for_the_first_cross)
{
    rig_t *rig = in_settings(&board_f429);

    choose_thrice(rig, "Calibrate touch");
    assert_true(rig_shows(rig, "cross 1 of 3"));
    rig_close(rig);
}

static int chosen_output;

static void choose_output(int index)
{
    chosen_output = index;
}

TEST(the_sound_output_is_chosen_in_settings_or_the_self_test_and_is_stored)
{
    rig_t *rig = rig_new(&board_h7b3, &probe_game, 1);

    rig->machine.config.choose_sound_output = choose_output;
    rig->machine.config.first_sound_output = 1;
    rig_power_on(rig);
    assert_int_equal(chosen_output, 1);
    rig_play(rig, "choose Settings\nchoose \"Sound output\"\nexpect I2S6");
    assert_int_equal(chosen_output, 0);
    chosen_output = -1;
    rig_power_on(rig);
    assert_int_equal(chosen_output, 0);
    rig_play(rig, "choose Settings\nchoose Self-test\nrepeat 3\nchoose Skip\nend\n"
                  "choose \"Try SAI1\"\nexpect \"Try I2S6\"");
    assert_int_equal(chosen_output, 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_picture_is_stored_and_touch_turns_with_it),
        cmocka_unit_test(stick_axes_can_be_swapped_and_inverted),
        cmocka_unit_test(touch_axes_return_unless_they_are_kept),
        cmocka_unit_test(calibration_learns_any_way_round_and_is_stored),
        cmocka_unit_test(a_third_point_that_disagrees_or_one_spot_starts_again),
        cmocka_unit_test(impossible_settings_read_as_the_defaults),
        cmocka_unit_test(the_self_test_reports_each_part),
        cmocka_unit_test(with_any_wrong_touch_axes_undo_undoes_and_keep_cannot_be_hit),
        cmocka_unit_test(axes_on_trial_are_undone_by_whatever_leaves_their_screen),
        cmocka_unit_test(holding_menu_in_the_launcher_forgets_axes_that_were_kept),
        cmocka_unit_test(a_turned_picture_turns_back_unless_something_is_chosen),
        cmocka_unit_test(keys_follow_a_turned_picture),
        cmocka_unit_test(reset_asks_first_and_leaves_the_games_alone),
        cmocka_unit_test(every_step_of_the_self_test_can_be_skipped_or_left),
        cmocka_unit_test(a_double_press_does_not_keep_a_turned_picture_or_ask_to_reset),
        cmocka_unit_test(a_double_press_does_not_answer_the_self_test_or_a_trial_of_axes),
        cmocka_unit_test(a_double_tap_is_not_taken_for_the_first_cross),
        cmocka_unit_test(the_sound_output_is_chosen_in_settings_or_the_self_test_and_is_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The launcher, the pause menu, and what a game is promised. */
#include <string.h>

#include "tests/console/probe_game.h"
#include "tests/support/rig.h"

static const probe_t *probe_of(const rig_t *rig)
{
    return (const void *)rig->machine.arena;
}

static rig_t *in_launcher(const board_t *board)
{
    rig_t *rig = rig_new(board, &probe_game, 1);

    rig_power_on(rig);
    return rig;
}

TEST(a_button_held_across_a_change_of_screen_does_nothing)
{
    rig_t *rig = in_launcher(&board_f407);

    rig_play(rig, "hold a\nwait 60\nexpect \"Presses 0\"\nrelease a\nwait 5\npress menu\n"
                  "hold a\nwait 60\nexpect \"Presses 0\"");
    assert_false(rig_shows(rig, "Paused"));
    assert_int_equal(probe_of(rig)->input.held, 0);
    rig_close(rig);
}

TEST(a_paused_game_stands_still_and_is_suspended_once)
{
    rig_t *rig = rig_open(&board_f429, &probe_game, 1);

    rig_play(rig, "slices 1\ntap 5 5\npress menu\nexpect Paused");
    const probe_t paused = *probe_of(rig);
    rig_play(rig, "wait 30");
    assert_int_equal(probe_of(rig)->ticks, paused.ticks);
    assert_int_equal(probe_of(rig)->thoughts, paused.thoughts);
    assert_true(console_led(&rig->machine.console));
    rig_play(rig, "choose Quit\nexpect Settings");
    assert_int_equal(probe_of(rig)->suspensions, 1);
    assert_false(console_led(&rig->machine.console));
    rig_close(rig);
}

TEST(the_pause_menu_resumes_explains_and_restarts)
{
    rig_t *rig = rig_open(&board_f407, &probe_game, 1);

    rig_play(rig, "press a\npress menu\nchoose \"How to play\"\nexpect \"Press A\"\n"
                  "choose More\nexpect \"2 of 2\"\nchoose Back\nchoose Resume\n"
                  "expect \"Presses 1\"\npress menu\nchoose Restart\nexpect \"Presses 0\"");
    assert_false(rig_shows(rig, "Paused"));
    rig_close(rig);
}

TEST(continue_appears_after_a_power_cut)
{
    rig_t *rig = in_launcher(&board_h7b3);

    assert_false(rig_shows(rig, "Continue"));
    rig_play(rig, "choose Probe\ntap 5 5\ntap 5 5");
    rig_power_on(rig);
    rig_play(rig, "choose Continue\nexpect \"Presses 2\"");
    rig_close(rig);
}

TEST(a_crash_is_told_and_its_game_can_be_discarded)
{
    rig_t *rig = rig_open(&board_f407, &probe_game, 1);

    rig_play(rig, "press a");
    rig->machine.config.crash_report = "Bus fault at 08001234";
    rig->machine.config.crashed_game = &probe_game;
    rig_power_on(rig);
    rig_play(rig, "expect \"Bus fault at\"\nchoose Keep");
    assert_true(rig_shows(rig, "Continue"));
    rig_power_on(rig);
    rig_play(rig, "choose Discard");
    assert_false(rig_shows(rig, "Continue"));
    rig_close(rig);
}

TEST(menu_closes_a_crash_report_that_covers_the_calibration)
{
    rig_t *rig = rig_open(&board_f429, &probe_game, 1);

    rig_play(rig, "tap 5 5");
    rig->machine.config.crash_report = "Bus fault at 08001234";
    rig->machine.config.crashed_game = &probe_game;
    rig->setup.calibrate = true;
    rig_power_on(rig);
    rig_play(rig, "expect \"Bus fault at\"\npress menu");
    assert_true(rig_shows(rig, "Touch cross 1") && !rig_shows(rig, "Bus fault"));
    rig_play(rig, "press menu\nexpect Continue");
    rig_close(rig);
}

static bool refuse_to_program(void *context, uint32_t offset, const void *data, uint32_t size)
{
    (void)context, (void)offset, (void)data, (void)size;
    return false;
}

TEST(a_failed_save_and_a_hardware_notice_are_shown)
{
    rig_t *rig = rig_open(&board_f407, &probe_game, 1);

    rig->machine.flash.flash.program = refuse_to_program;
    console_set_notice(&rig->machine.console, "No touch chip");
    rig_play(rig, "press a\nexpect \"Saving failed\"");
    assert_true(rig_shows(rig, "No touch chip"));
    rig_close(rig);
}

TEST(a_full_display_list_is_reported)
{
    rig_t *rig = rig_open(&board_f407, &probe_game, 1);

    assert_false(rig_try(rig, "press b"));
    assert_true(text_contains(rig->printed, "display list is full"));
    rig_close(rig);
}

TEST(the_pause_menu_shows_over_a_game_that_fills_the_list)
{
    enum { WIDTH = 320, PANEL_TOP = 60, PANEL_BOTTOM = 180 };
    static uint16_t whole[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX];
    rig_t *rig = rig_open(&board_f407, &probe_game, 1);
    const uint16_t *pixels = rig->machine.screen.pixels;

    rig_play(rig, "press menu\nwait 30\nexpect Paused");
    memcpy(whole, pixels, sizeof whole);
    ((probe_t *)(void *)rig->machine.arena)->overfilling = true;
    for (int frame = 0; frame < 2; frame++) {
        assert_true(console_draw(&rig->machine.console).dropped_items > 0);
        assert_memory_equal(pixels + PANEL_TOP * WIDTH, whole + PANEL_TOP * WIDTH,
                            sizeof *whole * WIDTH * (PANEL_BOTTOM - PANEL_TOP));
    }
    rig_close(rig);
}

TEST(a_board_senses_only_its_own_parts)
{
    rig_t *stick = rig_open(&board_f407, &probe_game, 1);
    rig_t *touch = rig_open(&board_h7b3, &probe_game, 1);

    rig_play(stick, "tap 5 5");
    rig_play(touch, "press a");
    assert_int_equal(probe_of(stick)->presses + probe_of(touch)->presses, 0);
    rig_close(stick);
    rig_close(touch);
}

TEST(a_dropped_file_goes_to_the_game_that_takes_its_ending)
{
    rig_t *rig = in_launcher(&board_desktop);

    console_open_file(&rig->machine.console, NULL, "a.tw");
    assert_true(rig_shows(rig, "No game opens"));
    console_open_file(&rig->machine.console, NULL, "A.TWO");
    assert_true(rig_shows(rig, "Opened A.TWO"));
    rig_close(rig);
}

TEST(many_games_take_pages_and_one_too_big_is_refused)
{
    rig_t *rig = rig_new(&board_f407, &probe_game, 1);
    game_t giant = probe_game;

    giant.id = giant.title = "giant";
    giant.state_bytes = BOARD_F407_ARENA_BYTES + 12;
    rig->games[1] = rig->games[2] = &probe_game;
    rig->games[3] = &giant;
    rig_power_on(rig);
    assert_false(rig_shows(rig, "giant"));
    rig_play(rig, "choose More\nchoose Giant\nexpect \"12 bytes more\"");
    rig_close(rig);
}

TEST(a_still_launcher_sends_nothing)
{
    rig_t *rig = in_launcher(&board_f407);

    rig_play(rig, "wait 120");
    assert_int_equal(rig->most_panel_bytes, 0);
    rig_close(rig);
}

TEST(a_second_finger_keeps_its_place_and_turns_with_the_picture)
{
    rig_t *rig = in_launcher(&board_h7b3);
    const input_t *input = &probe_of(rig)->input;

    rig_play(rig, "choose Settings\nchoose \"Turn the picture\"\nchoose Back\nchoose Probe\n"
                  "touch 9 9\nwait 2\ntouch2 79 71\nwait 1");
    assert_true(input->touch.down && input->second_touch.began);
    rig_play(rig, "touch2 69 61\nwait 1");
    assert_true(input->touch.ended && input->second_touch.down);
    assert_true(input->second_touch.start_x == 400 && input->second_touch.y == 210);
    rig_close(rig);
}

TEST(letters_fingers_and_leaving_are_recorded_and_replayed)
{
    static char recording[RIG_TEXT_BYTES];
    text_buffer_t buffer;
    rig_t *rig = rig_new(&board_desktop, &probe_game, 1);
    rig_t *again = rig_new(&board_desktop, &probe_game, 1);

    rig->machine.config.recording = text_buffer_open(&buffer, recording, sizeof recording);
    rig_play(rig, "choose Probe\ntype \"Zx#\\\"\\\\\"\ntouch2 5 6\ntype 1\nlift2\nwait 1");
    assert_true(console_wants_text(&rig->machine.console));
    rig_play(rig, "leave\nwait 1\nexpect Settings");
    assert_false(console_wants_text(&rig->machine.console));
    recorder_end(&rig->machine.console.recorder);
    rig_play(again, "%s", recording);
    assert_string_equal(probe_of(again)->typed, "Zx#\"\\1");
    assert_int_equal(probe_of(again)->suspensions, 1);
    assert_int_equal(probe_of(again)->ticks, probe_of(rig)->ticks);
    assert_true(probe_of(again)->input.second_touch.ended);
    assert_false(rig_try(rig, "type \"a b\""));
    rig_close(again);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_held_across_a_change_of_screen_does_nothing),
        cmocka_unit_test(a_paused_game_stands_still_and_is_suspended_once),
        cmocka_unit_test(the_pause_menu_resumes_explains_and_restarts),
        cmocka_unit_test(continue_appears_after_a_power_cut),
        cmocka_unit_test(a_crash_is_told_and_its_game_can_be_discarded),
        cmocka_unit_test(menu_closes_a_crash_report_that_covers_the_calibration),
        cmocka_unit_test(a_failed_save_and_a_hardware_notice_are_shown),
        cmocka_unit_test(a_full_display_list_is_reported),
        cmocka_unit_test(the_pause_menu_shows_over_a_game_that_fills_the_list),
        cmocka_unit_test(a_board_senses_only_its_own_parts),
        cmocka_unit_test(a_dropped_file_goes_to_the_game_that_takes_its_ending),
        cmocka_unit_test(many_games_take_pages_and_one_too_big_is_refused),
        cmocka_unit_test(a_still_launcher_sends_nothing),
        cmocka_unit_test(a_second_finger_keeps_its_place_and_turns_with_the_picture),
        cmocka_unit_test(letters_fingers_and_leaving_are_recorded_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

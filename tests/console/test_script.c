/* The script language, and recordings. */
#include <string.h>

#include "console/words.h"
#include "kit/input/guard.h"
#include "tests/console/probe_game.h"
#include "tests/support/rig.h"

static void assert_prints(const char *script, bool succeeds, const char *expected)
{
    rig_t *rig = rig_new(&board_desktop, &probe_game, 1);

    if (rig_try(rig, script) != succeeds || strstr(rig->printed, expected) == NULL) {
        fail_msg("%s\nprinted: %s", script, rig->printed);
    }
    rig_close(rig);
}

TEST(scripts_as_people_save_them)
{
    static const char *const scripts[] = {
        "choose \"Probe\"\npress a\ntext\n",
        "\uFEFFCHOOSE \"probe\"\r\n\r\nPress A\r\nTEXT",
        "# title\r\tchoose  Probe  # why\rpress\ta\r  text  \r",
        "choose \xE2\x80\x9CProbe\xE2\x80\x9D\npress a\ntext",
        "choose \"Probe\"# why\npress a# once\nwait 2#ticks\ntext",
        "backup\nok\nrecord\n> choose Probe\n> press a\nok\nrecord stop\n> text",
    };

    for (int i = 0; i < COUNT_OF(scripts); i++) {
        assert_prints(scripts[i], true, "Presses 1.");
    }
}

TEST(a_bad_line_gets_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"wait 1\r\n\r\njump", "script:3: unknown command \"jump\""},
        {"wait -1", "script:1: wait takes a whole number from 0 to"},
        {"wait 1 2", "script:1: wait takes"},
        {"press c", "script:1: the button must be"},
        {"stick 101 0", "script:1: stick takes two whole numbers from -100 to 100"},
        {"board f429\ntap 320 0", "script:2: tap takes X from 0 to 319"},
        {"hash now", "script:1: nothing may follow hash"},
        {"expect \"Probe", "script:1: the closing quotation mark is missing"},
        {"expect \"Probe\" too", "script:1: something follows"},
        {"choose", "script:1: the text is missing"},
        {"wait 1\nseed 4", "script:2: seed belongs at the top"},
        {"board f407\nboard f429", "script:2: this was made for board f429, not f407"},
        {"seed 1\nseed 2", "script:2: this was made with seed 2, not 1"},
        {"game probe\ngame pong", "script:2: this was made for the game pong, not probe"},
        {"record run.txt", "script:1: unknown command"},
        {"expect Probe#", "script:1: \"Probe#\" did not appear"},
        {"board z80", "script:1: there is no board"},
        {"game pong\nwait 1", "script:1: there is no game \"pong\""},
        {"card sideways", "script:1: say card in"},
        {"wait 1\nrepeat 2\nwait 1", "script:2: this repeat has no end"},
        {"repeat forever\nend", "script:1: repeat takes a number"},
        {"end", "script:1: end must stand alone"},
        {"save 1 2 3 2 0\ndata 00\nwait 1", "script:3: the save above lacks"},
        {"save 1 2 3 1 0\ndata 00", "script:2: the record does not match its checksum"},
        {"expect Nothing", "script:1: \"Nothing\" did not appear within 600 ticks"},
        {"choose Nothing", "script:1: there is no control \"Nothing\""},
        {"repeat until Nothing\nend", "did not appear in 10000 rounds"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_prints(cases[i][0], false, cases[i][1]);
    }
}

TEST(nothing_is_played_when_a_later_line_is_bad)
{
    rig_t *rig = rig_new(&board_desktop, &probe_game, 1);

    assert_false(rig_try(rig, "wait 5\nwiat 5"));
    assert_false(rig_try(rig, "wait 5\nthink hard"));
    assert_false(rig_try(rig, "wait 5\npause 5"));
    assert_false(rig_try(rig, "wait 5\ndrop"));
    assert_int_equal(rig->machine.ticks, 0);
    rig_close(rig);
}

TEST(limits_are_refused)
{
    char script[2 * SCRIPT_LINE_BYTES] = {0};
    text_buffer_t buffer;

    memset(script, 'x', SCRIPT_LINE_BYTES);
    assert_prints(script, false, "longer than");
    const text_sink_t sink = text_buffer_open(&buffer, script, sizeof script);
    for (int i = 0; i <= SCRIPT_NESTING_MAX; i++) {
        text_print(&sink, "repeat 1\n");
    }
    assert_prints(script, false, "script:9: loops nest at most 8 deep");
}

TEST(loops_nest_and_end_on_words)
{
    assert_prints("game probe\nrepeat 2\nrepeat 3\npress a\nend\nrepeat 0\nrepeat 5\npress a\nend\n"
                  "end\nend\ntext",
                  true, "Presses 6.");
    assert_prints("game probe\nrepeat until \"Presses 4\"\npress a\nend\ntext", true, "Presses 4.");
}

TEST(no_press_or_touch_is_lost_for_want_of_a_wait)
{
    static const char *const twice[] = {
        "hold a\nrelease a\nhold a\nrelease a\nwait 1",
        "hold a\nwait 9\nrelease a\npress a",
        "hold a\nwait 9\npress a",
        "touch 5 5\ntouch 9 9\nlift\ntouch 5 5\nlift\nwait 1",
        "touch 5 5\nwait 9\nlift\ntap 9 9",
        "touch 5 5\ntap 9 9",
    };
    char script[128];

    for (int i = 0; i < COUNT_OF(twice); i++) {
        assert_prints(text_format(script, sizeof script, "game probe\n%s\ntext", twice[i]), true,
                      "Presses 2.");
    }
}

TEST(changes_that_are_waited_for_take_no_time_of_their_own)
{
    rig_t *rig = rig_open(&board_desktop, &probe_game, 1);

    rig_play(rig, "hold a\nhold up\ntouch 5 5\nwait 1\nrelease a\ntouch 6 6\ntouch 6 6\nwait 1\n"
                  "hold a\nrelease up\nlift\nwait 1\ntap 5 5\npress up");
    assert_int_equal(rig->machine.ticks, 3 + 4 * SCRIPT_PRESS_TICKS);
    rig_close(rig);
}

TEST(choose_works_whatever_is_held)
{
    static const char *const held[] = {"board f407\ngame probe\nhold a\nstick 0 -100",
                                       "board f429\ngame probe\ntouch 5 5"};
    char script[128];

    for (int i = 0; i < COUNT_OF(held); i++) {
        assert_prints(text_format(script, sizeof script,
                                  "%s\nwait 9\npress menu\nchoose Quit\ntext", held[i]),
                      true, "Settings");
    }
}

TEST(choose_works_however_briefly_it_must_wait_after_a_release)
{
    rig_t *rig = rig_new(&board_f407, &probe_game, 1);

    rig_power_on(rig);
    rig->machine.verifying = false;
    rig_play(rig, "choose Settings\nchoose Reset\nchoose Cancel");
    for (int ticks = 1; ticks <= GUARD_TAPPING_TICKS; ticks++) {
        rig_play(rig, "wait 31\nhold a\nwait %d\nrelease a\nchoose Cancel", ticks);
        assert_false(rig_shows(rig, "Reset the settings?"));
    }
    rig_close(rig);
}

TEST(quoted_text_comes_back_as_it_was)
{
    const char *text = "a \"b\" \\ # c";
    char line[64], back[64];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, line, sizeof line);

    assert_true(words_quote(&sink, text));
    assert_null(words_text(words_trim(line), back, sizeof back));
    assert_string_equal(back, text);
    assert_false(words_quote(&sink, "two\nlines"));
}

TEST(a_recording_gives_the_same_pixels_whatever_it_starts_from)
{
    static char recording[RIG_TEXT_BYTES];
    text_buffer_t buffer;
    rig_t *first = rig_open(&board_desktop, &probe_game, 77);
    rig_t *second = rig_new(&board_f407, &probe_game, 5);

    rig_play(first, "repeat 3\npress a\nend");
    first->setup.game_id[0] = '\0';
    first->machine.config.recording = text_buffer_open(&buffer, recording, sizeof recording);
    rig_power_on(first);
    rig_play(first,
             "choose Continue\nslices 3\npress a\nhash\nstick -40 77\nslices 5\nraw 900 3000\n"
             "wait 2\nhash\nthink 7\npause\nwait 1\nhash\nlift\npress menu\ncard in\nwait 9\nhash");
    recorder_end(&first->machine.console.recorder);

    rig_play(second, "%s", recording);
    assert_int_equal(strlen(first->printed), 4 * strlen("frame 12345678\n"));
    assert_string_equal(second->printed, first->printed);
    assert_true(rig_shows(second, "Presses 5."));
    rig_close(first);
    rig_close(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripts_as_people_save_them),
        cmocka_unit_test(a_bad_line_gets_file_line_and_cause),
        cmocka_unit_test(nothing_is_played_when_a_later_line_is_bad),
        cmocka_unit_test(limits_are_refused),
        cmocka_unit_test(loops_nest_and_end_on_words),
        cmocka_unit_test(no_press_or_touch_is_lost_for_want_of_a_wait),
        cmocka_unit_test(changes_that_are_waited_for_take_no_time_of_their_own),
        cmocka_unit_test(choose_works_whatever_is_held),
        cmocka_unit_test(choose_works_however_briefly_it_must_wait_after_a_release),
        cmocka_unit_test(quoted_text_comes_back_as_it_was),
        cmocka_unit_test(a_recording_gives_the_same_pixels_whatever_it_starts_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

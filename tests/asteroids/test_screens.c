/* Asteroids as a player meets it: controls, pictures, sounds, the LED and the high scores. */
#include <string.h>

#include "games/asteroids/sounds.h"
#include "kit/base/crc32.h"
#include "tests/asteroids/playing.h"
#include "tests/asteroids/staging.h"

static rig_t *open_staged(const board_t *board, game_mode_t mode)
{
    rig_t *rig = play_open(board, mode, 1);

    game_of(rig)->world = stage_world(mode, 160, 120);
    return rig;
}

/* Loses the last life, with this score. */
static void crash(rig_t *rig, int score)
{
    world_t *world = &game_of(rig)->world;

    *world = stage_world(world->mode, 160, 120);
    world->lives = 1;
    stage_rock(world, ROCK_SMALL, 160, 120);
    rig_tick(rig, (input_record_t){0});
    world->score = score;
}

TEST(a_tap_only_fires_a_near_hold_only_turns_and_a_far_hold_thrusts)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        rig_t *rig = open_staged(&board_f429, (game_mode_t)mode);
        const world_t *world = &game_of(rig)->world;

        assert_true(rig_shows(rig, "Tap: fire"));
        rig_play(rig, "touch 200 120\nwait 40\nlift\nwait 5");
        assert_int_equal(world->ship.heading, 0);
        assert_int_equal(world->shots, 0);

        rig_play(rig, "tap 160 220");
        assert_int_equal(world->shots, 1);
        assert_int_equal(world->rockets[0].heading, ANGLE_TURN / 4);
        assert_int_equal(world->ship.body.at.x, 160 * BODY_PIXEL);
        assert_int_equal(world->ship.body.at.y, 120 * BODY_PIXEL);

        rig_play(rig, "touch 10 120\nwait 40\nlift\nwait 5");
        assert_in_range(asteroids_body_pixel(&world->ship.body).x, 10, 140);
        assert_int_equal(world->shots, 1);
        rig_close(rig);
    }
}

TEST(the_desktop_takes_stick_and_mouse_at_once)
{
    rig_t *rig = play_open(&board_desktop, MODE_CLASSIC, 1);
    const world_t *world = &game_of(rig)->world;

    assert_true(rig_shows(rig, "A: fire") && rig_shows(rig, "Tap: fire"));
    rig_play(rig, "press left\npress a");
    assert_int_equal(world->rockets[0].heading, ANGLE_TURN / 2);
    rig_play(rig, "hold b\ntap 240 0\nwait 1");
    assert_true(world->ship.thrusting);
    assert_int_equal(world->shots, 2);
    rig_close(rig);
}

TEST(a_bouncing_contact_fires_once_and_a_held_one_repeats)
{
    rig_t *rig = open_staged(&board_f407, MODE_CLASSIC);

    rig_play(rig, "repeat 3\nhold a\nwait 1\nrelease a\nwait 1\nend\nwait 10");
    assert_int_equal(game_of(rig)->world.shots, 1);
    rig_play(rig, "hold a\nwait 100");
    assert_int_equal(game_of(rig)->world.shots, 1 + 3);
    rig_close(rig);
}

TEST(a_button_held_through_a_change_of_screen_does_nothing)
{
    rig_t *rig = rig_open(&board_f407, &asteroids_game, 1);

    rig_play(rig, "wait 5\nhold a\nwait 70");
    assert_ptr_equal(game_of(rig)->screens.current, &asteroids_play_screen);
    assert_int_equal(game_of(rig)->world.shots, 0);
    crash(rig, 0);
    rig_play(rig, "hold a\nhold b\nwait 200");
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

TEST(a_rock_on_a_corner_shows_in_all_four)
{
    static const vector_t corners[] = {{2, 1}, {318, 1}, {2, 238}, {318, 238}};
    rig_t *rig = open_staged(&board_f407, MODE_CLASSIC);
    const uint16_t *pixels = rig->machine.screen.pixels;
    uint16_t sky[COUNT_OF(corners)];

    rig_play(rig, "wait 1");
    for (int i = 0; i < COUNT_OF(corners); i++) {
        sky[i] = pixels[corners[i].y * 320 + corners[i].x];
    }
    stage_rock(&game_of(rig)->world, ROCK_LARGE, 315, 4);
    rig_play(rig, "wait 1");
    for (int i = 0; i < COUNT_OF(corners); i++) {
        assert_int_not_equal(pixels[corners[i].y * 320 + corners[i].x], sky[i]);
    }
    rig_close(rig);
}

TEST(every_event_sounds_and_no_two_alike)
{
    static int16_t samples[AUDIO_RATE_HZ / 10];
    uint32_t heard[EVENT_COUNT];

    for (int event = 0; event < EVENT_COUNT; event++) {
        const world_t world = {.events = 1u << event};
        mixer_t mixer = {0};
        int peak = 0;

        mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
        asteroids_sounds_play_events(&mixer, &world);
        mixer_render(&mixer, samples, COUNT_OF(samples));
        for (int i = 0; i < COUNT_OF(samples); i++) {
            peak = int_max(peak, samples[i]);
        }
        assert_true(peak > 1000);
        heard[event] = crc32_add(0, samples, sizeof samples);
        for (int other = 0; other < event; other++) {
            assert_int_not_equal(heard[event], heard[other]);
        }
    }
}

TEST(the_led_lights_at_game_over_until_the_next_game)
{
    rig_t *rig = play_open(&board_f407, MODE_CLASSIC, 1);

    assert_false(console_led(&rig->machine.console));
    crash(rig, -3);
    rig_play(rig, "expect \"Game over\"\nexpect \"-3\"");
    assert_true(console_led(&rig->machine.console));
    assert_false(rig_shows(rig, "high score"));
    rig_play(rig, "choose \"Play again\"\nexpect \"Score 0\"");
    assert_false(console_led(&rig->machine.console));
    rig_close(rig);
}

TEST(restart_plays_the_same_mode)
{
    rig_t *rig = play_open(&board_h7b3, MODE_ENDLESS, 1);

    game_of(rig)->world.score = 70;
    rig_play(rig, "press menu\nchoose \"Restart\"\nexpect \"Score 0\"");
    assert_int_equal(game_of(rig)->world.mode, MODE_ENDLESS);
    rig_close(rig);
}

static void type(rig_t *rig, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        rig_play(rig, "choose \"%c\"", *letters);
    }
}

TEST(initials_are_typed_by_stick_or_touch_and_outlast_the_power)
{
    static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = play_open(boards[i], MODE_ENDLESS, 1);

        crash(rig, WORLD_SCORE_MAX);
        rig_play(rig, "expect \"Game over\"\nchoose \"Enter initials\"");
        type(rig, "ZOXQ");
        rig_play(rig, "choose \"Del\"\nchoose \"E\"\nchoose \"Done\"\nexpect \"ZOE\"\n"
                      "choose \"Back\"\nchoose \"Classic\"");
        crash(rig, 31);
        rig_play(rig, "expect \"Game over\"\nchoose \"Title screen\"");

        rig_power_on(rig);
        rig_play(rig, "choose \"High scores\"");
        assert_non_null(strstr(rig_words(rig), "Classic\n1\n---\n31\n2\n3"));
        assert_non_null(strstr(rig_words(rig), "Endless\n1\nZOE\n999999\n2\n3"));
        rig_close(rig);
    }
}

TEST(the_last_initials_are_offered_and_typing_replaces_them)
{
    rig_t *rig = play_open(&board_f407, MODE_CLASSIC, 1);
    scores_t *scores = &game_of(rig)->scores[MODE_CLASSIC];

    scores->last_initials = (initials_t){"ADA"};
    crash(rig, 20);
    rig_play(rig, "expect \"Game over\"\nchoose \"Play again\"");
    crash(rig, 10);
    rig_play(rig, "expect \"Game over\"\nchoose \"Enter initials\"");
    type(rig, "JX");
    rig_play(rig, "press b\nchoose \"Done\"");
    assert_string_equal(scores->entries[0].initials.letters, "ADA");
    assert_string_equal(scores->entries[1].initials.letters, "J--");
    rig_close(rig);
}

TEST(a_record_from_a_newer_version_is_left_alone)
{
    static const uint8_t newer[] = {'N', 'E', 'W', 0};
    rig_t *rig = rig_open(&board_f407, &asteroids_game, 1);
    const saves_t *saves = &rig->machine.console.io.saves;
    saves_record_t record;
    uint8_t bytes[SCORES_RECORD_BYTES_MAX];

    assert_true(saves_write(saves, 1, 2, newer, sizeof newer));
    rig_power_on(rig);
    assert_string_equal(game_of(rig)->scores[MODE_CLASSIC].last_initials.letters, "---");
    rig_play(rig, "choose \"Classic\"");
    crash(rig, 50);
    rig_play(rig, "wait 100");
    assert_true(saves_read(saves, 1, bytes, sizeof bytes, &record));
    assert_int_equal(record.version, 2);
    rig_close(rig);
}

static void assert_stored(rig_t *rig, const char *table)
{
    rig_power_on(rig);
    rig_play(rig, "choose \"High scores\"");
    assert_non_null(strstr(rig_words(rig), table));
    rig_close(rig);
}

TEST(a_top_score_is_kept_once_however_the_game_is_left)
{
    static const char *const ways[] = {"choose Quit", "choose Restart\npress menu\nchoose Quit",
                                       "wait 1" /* and the power fails */,
                                       "choose Resume\npress menu\nchoose Quit"};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_t *rig = play_open(&board_f429, MODE_ENDLESS, 1);

        game_of(rig)->world.score = 70;
        rig_play(rig, "press menu\n%s", ways[i]);
        assert_stored(rig, "Endless\n1\n---\n70\n2\n3");
    }
}

TEST(the_score_at_a_pause_gives_way_to_the_final_one)
{
    for (int last = 0; last <= 50; last += 50) {
        rig_t *rig = play_open(&board_f407, MODE_CLASSIC, 1);

        game_of(rig)->world.score = 70;
        rig_play(rig, "press menu\nchoose Resume");
        crash(rig, last);
        rig_play(rig, "expect \"Game over\"");
        assert_stored(rig, last > 0 ? "Classic\n1\n---\n50\n2\n3" : "Classic\n1\n2\n3");
    }
}

TEST(half_typed_initials_are_kept_by_restart_and_quit)
{
    for (int quits = 0; quits <= 1; quits++) {
        rig_t *rig = play_open(&board_f407, MODE_CLASSIC, 1);

        crash(rig, 20);
        rig_play(rig, "choose \"Enter initials\"\nchoose J\nchoose O\npress menu\n%s",
                 quits ? "choose Quit" : "choose Restart\nchoose \"High scores\"\nexpect JO-");
        assert_stored(rig, "Classic\n1\nJO-\n20\n2\n3");
    }
}

TEST(steady_fire_as_the_last_ship_dies_does_not_skip_game_over)
{
    for (int gap = 3; gap <= 24; gap += 7) {
        for (int by_touch = 0; by_touch <= 1; by_touch++) {
            rig_t *rig = play_open(&board_desktop, MODE_CLASSIC, 1);

            crash(rig, 200);
            rig_play(rig, "repeat %d\n%s\nwait %d\nend", 300 / gap,
                     by_touch ? "tap 240 190" : "press a", gap - 3);
            assert_true(rig_shows(rig, "Game over"));
            rig_close(rig);
        }
    }
}

TEST(initials_can_be_typed_on_a_keyboard)
{
    rig_t *rig = play_open(&board_desktop, MODE_CLASSIC, 1);

    crash(rig, 20);
    rig_play(rig, "choose \"Enter initials\"\nwait 30");
    assert_true(console_wants_text(&rig->machine.console));
    for (const char *typed = "z7X[`"; *typed != '\0'; typed++) {
        rig_tick(rig, (input_record_t){.typed = *typed});
    }
    rig_play(rig, "press a");
    assert_stored(rig, "Classic\n1\nZX-\n20\n");
}

static void hold_fingers(rig_t *rig, bool steering, bool firing, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        rig_tick(rig, (input_record_t){.touch = steering ? RECORD_TOUCH_PIXELS : RECORD_TOUCH_NONE,
                                       .touch_x = 200,
                                       .touch_y = 120,
                                       .second_touch = firing,
                                       .second_x = 10,
                                       .second_y = 230});
    }
}

TEST(one_finger_steers_while_another_fires)
{
    rig_t *rig = open_staged(&board_h7b3, MODE_ENDLESS);
    const world_t *world = &game_of(rig)->world;

    rig_play(rig, "wait 30");
    hold_fingers(rig, true, false, 20);
    hold_fingers(rig, true, true, 4);
    assert_int_equal(world->shots, 1);
    assert_int_equal(world->rockets[0].heading, 0);

    /* The trigger finger does not take the helm when the other one lifts. */
    hold_fingers(rig, false, true, 40);
    assert_int_equal(world->ship.heading, 0);
    assert_false(world->ship.thrusting);
    assert_true(world->shots > 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_only_fires_a_near_hold_only_turns_and_a_far_hold_thrusts),
        cmocka_unit_test(the_desktop_takes_stick_and_mouse_at_once),
        cmocka_unit_test(a_bouncing_contact_fires_once_and_a_held_one_repeats),
        cmocka_unit_test(a_button_held_through_a_change_of_screen_does_nothing),
        cmocka_unit_test(a_rock_on_a_corner_shows_in_all_four),
        cmocka_unit_test(every_event_sounds_and_no_two_alike),
        cmocka_unit_test(the_led_lights_at_game_over_until_the_next_game),
        cmocka_unit_test(restart_plays_the_same_mode),
        cmocka_unit_test(initials_are_typed_by_stick_or_touch_and_outlast_the_power),
        cmocka_unit_test(the_last_initials_are_offered_and_typing_replaces_them),
        cmocka_unit_test(a_record_from_a_newer_version_is_left_alone),
        cmocka_unit_test(a_top_score_is_kept_once_however_the_game_is_left),
        cmocka_unit_test(the_score_at_a_pause_gives_way_to_the_final_one),
        cmocka_unit_test(half_typed_initials_are_kept_by_restart_and_quit),
        cmocka_unit_test(steady_fire_as_the_last_ship_dies_does_not_skip_game_over),
        cmocka_unit_test(initials_can_be_typed_on_a_keyboard),
        cmocka_unit_test(one_finger_steers_while_another_fires),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

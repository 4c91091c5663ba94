/* Wick as a player meets it: the pads, the pause, Continue, best times and the ghost. */
#include <string.h>

#include "games/wick/state.h"
#include "tests/support/rig.h"

extern const game_t wick_game;

static wick_t *game_of(rig_t *rig)
{
    return (wick_t *)rig->machine.arena;
}

static rig_t *open_level(const board_t *board)
{
    rig_t *rig = rig_new(board, &wick_game, 1);

    rig_play(rig, "choose Wick\nchoose Play\nwait 10");
    return rig;
}

static void cut_power_and(rig_t *rig, const char *script)
{
    rig_power_on(rig);
    rig_play(rig, "%s", script);
}

/* Stands still for a while, and is then put just before the first object of that class. */
static void reach(rig_t *rig, int after_ticks, actor_kind_t kind)
{
    world_t *world = &game_of(rig)->world;
    const actor_t *actor = &world->actors[1];

    rig_play(rig, "press left\nwait %d", after_ticks);
    while (actor->kind != kind) {
        actor++;
    }
    world->hero.x = (actor->x - 4) * FINE;
    world->hero.y = actor->y * FINE;
    rig_play(rig, "hold right\nwait 12\nrelease right\nwait 4");
}

static void one_finger_jumps_waits_and_goes_back(void **state)
{
    rig_t *rig = open_level(&board_f429);
    const hero_t *hero = &game_of(rig)->world.hero;

    (void)state;
    assert_int_equal(game_of(rig)->run.ticks, 0);
    rig_play(rig, "tap 200 100\nwait 10");
    assert_true(hero->speed_x > 0 && hero->is_grounded);
    rig_play(rig, "touch 78 220\nwait 15");
    assert_true(hero->speed_x == 0 && hero->is_grounded);
    rig_play(rig, "wait 4\ntouch 26 220\nwait 15");
    assert_true(hero->speed_x < 0);
    rig_play(rig, "wait 20\ntouch 26 100\nwait 5");
    assert_true(hero->speed_x > 0 && hero->speed_y < 0);
    rig_close(rig);
}

static void either_of_two_fingers_may_steer_while_the_other_jumps(void **state)
{
    static const char *const orders[] = {"touch 80 250\nwait 4\ntouch2 400 200",
                                         "touch 400 200\nwait 4\ntouch2 80 250"};

    (void)state;
    for (int i = 0; i < COUNT_OF(orders); i++) {
        rig_t *rig = open_level(&board_h7b3);
        const hero_t *hero = &game_of(rig)->world.hero;

        rig_play(rig, "tap 400 100\nwait 10");
        assert_int_equal(hero->speed_x, 0);
        rig_play(rig, "%s\nwait 6", orders[i]);
        assert_true(hero->speed_x > 0 && hero->speed_y < 0);
        rig_close(rig);
    }
}

static void auto_run_is_remembered(void **state)
{
    rig_t *rig = open_level(&board_h7b3);

    (void)state;
    rig_play(rig, "choose Levels\nchoose Back\nchoose Auto-run");
    cut_power_and(rig, "choose Wick\nchoose Play\nwait 10\ntap 400 100");
    assert_true(game_of(rig)->world.hero.speed_x > 0);
    rig_close(rig);
}

static void a_double_tap_on_play_does_not_start_the_clock(void **state)
{
    rig_t *rig = rig_new(&board_f429, &wick_game, 1);

    (void)state;
    rig_play(rig, "choose Wick\nwait 40\ntap 160 95\ntap 160 95\nwait 40\nexpect Meadow");
    assert_int_equal(game_of(rig)->run.ticks, 0);
    rig_play(rig, "tap 160 95");
    assert_true(game_of(rig)->run.ticks > 0);
    rig_close(rig);
}

static void after_a_pause_the_clock_waits_for_a_press(void **state)
{
    rig_t *rig = open_level(&board_f429);

    (void)state;
    rig_play(rig, "tap 200 100\nwait 30\npress menu");

    const int ticks = game_of(rig)->run.ticks;
    rig_play(rig, "choose Resume\nwait 60");
    assert_int_equal(game_of(rig)->run.ticks, ticks);
    rig_play(rig, "tap 290 220");
    assert_true(game_of(rig)->run.ticks > ticks);
    rig_play(rig, "press menu\nchoose Restart\nwait 40");
    assert_int_equal(game_of(rig)->run.ticks, 0);
    rig_close(rig);
}

static void a_power_cut_keeps_the_lantern_and_its_time(void **state)
{
    rig_t *rig = open_level(&board_f407);

    (void)state;
    reach(rig, 60, ACTOR_LANTERN);

    const int lantern = game_of(rig)->world.lantern;
    assert_true(lantern > 0);
    cut_power_and(rig, "choose Continue\nwait 10");
    assert_int_equal(game_of(rig)->world.lantern, lantern);
    assert_in_range(game_of(rig)->run.ticks, 68, 80);
    rig_close(rig);
}

static void only_a_better_run_becomes_the_ghost(void **state)
{
    static run_t best;
    rig_t *rig = open_level(&board_f407);
    mark_t place;

    (void)state;
    reach(rig, 120, ACTOR_BEACON);
    rig_play(rig, "expect \"Gold medal\"\nchoose \"Play again\"");
    reach(rig, 60, ACTOR_BEACON);
    best = game_of(rig)->run;
    rig_play(rig, "expect \"New best, by 1.00\"\nchoose \"Play again\"");
    reach(rig, 90, ACTOR_BEACON);
    rig_play(rig, "expect \"Your best is\"");

    cut_power_and(rig, "choose Continue\nexpect Toadstools\npress b\nexpect Locked\nchoose Meadow\n"
                       "press right\nwait 20\nhold right\nwait 30");
    assert_int_equal(game_of(rig)->ghost.ticks, best.ticks);
    assert_memory_equal(game_of(rig)->ghost.trail, best.trail, sizeof best.trail);
    assert_true(wick_run_place(&best, game_of(rig)->run.ticks, &place));
    assert_false(wick_run_place(&best, best.ticks, &place));

    /* The ghost is on the screen: without it the picture differs. */
    rig_play(rig, "press menu\nchoose Resume\nwait 10");
    const uint32_t haunted = rig_hash(rig);
    game_of(rig)->ghost.ticks = 0;
    rig_play(rig, "wait 1");
    assert_int_not_equal(rig_hash(rig), haunted);
    rig_close(rig);
}

static void the_longest_run_is_saved_whole(void **state)
{
    static run_t run, read;
    rig_t *rig = open_level(&board_f407);

    (void)state;
    for (int tick = 0; tick < RUN_TICKS_MAX + 100; tick++) {
        wick_run_tick(&run, (mark_t){(int16_t)(tick * 3 % 2000), (int16_t)(tick % 320 - 30)});
    }
    wick_run_save(&run, &rig->machine.console.io.saves, KEY_FIRST_BEST);
    assert_true(wick_run_load(&read, &rig->machine.console.io.saves, KEY_FIRST_BEST));
    assert_memory_equal(&read, &run, sizeof run);
    rig_close(rig);
}

static void a_record_that_makes_no_sense_leads_to_the_title_or_the_start(void **state)
{
    static const struct {
        uint8_t bytes[6], size, version;
        const char *shows;
    } records[] = {
        {{LEVEL_COUNT}, 4, 1, "Light the beacons"}, {{1, 0, 9}, 6, 1, "Light the beacons"},
        {{1}, 3, 1, "Light the beacons"},           {{1}, 4, 2, "Light the beacons"},
        {{1, ACTORS_MAX - 1}, 4, 1, "Toadstools"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(records); i++) {
        rig_t *rig = open_level(&board_f407);

        saves_write(&rig->machine.console.io.saves, GAME_KEY_PROGRESS, records[i].version,
                    records[i].bytes, records[i].size);
        cut_power_and(rig, "choose Continue\nwait 10");
        assert_true(rig_shows(rig, records[i].shows));
        assert_int_equal(game_of(rig)->world.lantern, 0);
        rig_close(rig);
    }
}

static void the_launcher_shows_four_games_and_to_version_1_0_three(void **state)
{
    static const game_t others[] = {
        {.id = "a", .title = "One"}, {.id = "b", .title = "Two"}, {.id = "c", .title = "Three"}};

    (void)state;
    for (int is_old = 0; is_old < 2; is_old++) {
        rig_t *rig = rig_new(&board_f429, &others[0], 1);

        rig->games[1] = &others[1];
        rig->games[2] = &others[2];
        rig->games[3] = &wick_game;
        rig_play(rig, "%s\nexpect Three", is_old ? "version 1.0" : "");
        assert_int_equal(rig_shows(rig, "Wick"), !is_old);
        assert_false(rig_shows(rig, "More"));
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_finger_jumps_waits_and_goes_back),
        cmocka_unit_test(either_of_two_fingers_may_steer_while_the_other_jumps),
        cmocka_unit_test(auto_run_is_remembered),
        cmocka_unit_test(a_double_tap_on_play_does_not_start_the_clock),
        cmocka_unit_test(after_a_pause_the_clock_waits_for_a_press),
        cmocka_unit_test(a_power_cut_keeps_the_lantern_and_its_time),
        cmocka_unit_test(only_a_better_run_becomes_the_ghost),
        cmocka_unit_test(the_longest_run_is_saved_whole),
        cmocka_unit_test(a_record_that_makes_no_sense_leads_to_the_title_or_the_start),
        cmocka_unit_test(the_launcher_shows_four_games_and_to_version_1_0_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

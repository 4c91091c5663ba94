/* Each level is fair to a player with one finger, who cannot stop, and acts at most five times a
 * second. */
#include "games/wick/medals.h"
#include "tests/support/test.h"
#include "tools/wick/route.h"

enum { BEAT_TICKS = 12 };

static world_t world;

static void every_object_is_an_actor_and_the_first_is_a_lantern(void **state)
{
    (void)state;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        wick_world_start(&world, wick_levels[level], 0);
        assert_int_equal(world.actor_count, wick_levels[level]->object_count);
        assert_int_equal(world.actors[0].kind, ACTOR_LANTERN);
        for (int i = 0; i < world.actor_count; i++) {
            assert_int_not_equal(world.actors[i].kind, ACTOR_NONE);
        }
    }
}

static void from_every_lantern_there_is_a_way_and_gold_can_be_won(void **state)
{
    (void)state;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int lantern = 0; lantern < wick_levels[level]->object_count; lantern++) {
            route_t route = {.beat_ticks = BEAT_TICKS, .first_ticks = BEAT_TICKS};

            wick_world_start(&world, wick_levels[level], lantern);
            if (world.lantern == lantern && !route_find(&route, &world)) {
                fail_msg("level %d has no way from object %d past x = %d", level + 1, lantern,
                         route.reached_px);
            }
            assert_int_equal(wick_medal_for(level, route.ticks), MEDAL_GOLD);
        }
    }
}

static void no_stretch_between_lanterns_is_passed_without_a_jump(void **state)
{
    (void)state;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int lantern = 0; lantern < wick_levels[level]->object_count; lantern++) {
            wick_world_start(&world, wick_levels[level], lantern);
            for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
                wick_world_update(&world, (hands_t){.steer = 1});
                assert_false(world.happened & (HAPPENED_LANTERN | HAPPENED_BEACON));
            }
        }
    }
}

static void only_the_storm_harms_one_who_waits_at_a_lantern(void **state)
{
    (void)state;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int lantern = 0; lantern < wick_levels[level]->object_count; lantern++) {
            unsigned happened = 0;

            wick_world_start(&world, wick_levels[level], lantern);
            for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
                wick_world_update(&world, (hands_t){0});
                happened |= world.happened;
            }
            assert_int_equal(happened, map_object(&world.map, "storm") ? HAPPENED_OUT : 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_object_is_an_actor_and_the_first_is_a_lantern),
        cmocka_unit_test(from_every_lantern_there_is_a_way_and_gold_can_be_won),
        cmocka_unit_test(no_stretch_between_lanterns_is_passed_without_a_jump),
        cmocka_unit_test(only_the_storm_harms_one_who_waits_at_a_lantern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

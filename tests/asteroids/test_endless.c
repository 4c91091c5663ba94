/* The rules of Endless. */
#include "tests/asteroids/staging.h"
#include "tests/support/test.h"

static const helm_t idle = {0};

TEST(the_ship_turns_by_degrees_to_any_heading)
{
    world_t world = stage_world(MODE_ENDLESS, 160, 100);

    stage_run(&world, (helm_t){.steer = true, .heading = 0}, 4);
    assert_in_range(world.ship.heading, HEADING_NORTH + 1, HEADING_NORTH + ANGLE_TURN / 36);
    stage_run(&world, (helm_t){.steer = true, .heading = 77}, 30);
    assert_int_equal(world.ship.heading, 77);
    stage_run(&world, (helm_t){.fire = true}, 1);

    const vector_t velocity = world.rockets[0].body.velocity;
    assert_in_range(angle_of(velocity.x, velocity.y), 76, 78);
}

TEST(the_ship_keeps_its_momentum_and_at_last_stops)
{
    world_t world = stage_world(MODE_ENDLESS, 160, 100);

    stage_run(&world, (helm_t){.thrust = true}, 120);
    assert_in_range(asteroids_vector_length(world.ship.body.velocity), PX_PER_S(180),
                    PX_PER_S(191));
    stage_run(&world, (helm_t){.steer = true, .snap = true, .heading = 0, .thrust = true}, 10);
    assert_true(world.ship.body.velocity.x > 0 && world.ship.body.velocity.y < 0);
    stage_run(&world, idle, 300);
    assert_int_equal(asteroids_vector_length(world.ship.body.velocity), 0);
}

TEST(a_rock_breaks_through_three_sizes)
{
    world_t world = stage_world(MODE_ENDLESS, 160, 120);

    world.rock_count = 0;
    stage_rock(&world, ROCK_LARGE, 40, 40);
    while (world.rock_count > 0) {
        stage_rocket(&world, &world.rocks[0].body);
        stage_run(&world, idle, 1);
    }
    assert_int_equal(world.hits, 1 + 2 + 4);
    assert_int_equal(world.score, 20 + 2 * 50 + 4 * 100);
}

TEST(there_are_three_lives_and_a_shield_guards_each_return)
{
    world_t world = stage_world(MODE_ENDLESS, 160, 120);

    for (int lives = 3; lives > 0; lives--) {
        assert_int_equal(world.lives, lives);
        world.rock_count = 1;
        world.saucer.ticks = 1000;
        stage_rock(&world, ROCK_PEBBLE, 160, 120);
        if (lives < 3) {
            stage_run(&world, idle, 100);
            assert_true(world.ship.alive);
        }
        while (world.ship.alive) {
            stage_run(&world, idle, 1);
        }
        const event_t next = lives > 1 ? EVENT_SHIP_RETURNS : EVENT_GAME_OVER;
        assert_int_equal(stage_run(&world, idle, 80), 1u << next);
    }
    assert_int_equal(world.outcome, WORLD_LOST);
    assert_int_equal(world.score, 3 * 100);
}

static world_t world_with_saucer(void)
{
    world_t world = stage_world(MODE_ENDLESS, 160, 120);

    stage_run(&world, idle, world.saucer.ticks);
    assert_true(world.saucer.present);
    return world;
}

TEST(the_saucer_crosses_once_and_leaves)
{
    world_t world = world_with_saucer();

    world.ship.shield_ticks = 1000;
    assert_int_equal(stage_run(&world, idle, 319),
                     1u << EVENT_SAUCER_HUM | 1u << EVENT_SAUCER_FIRE);
    assert_true(world.saucer.present);
    stage_run(&world, idle, 1);
    assert_false(world.saucer.present);
}

TEST(a_late_saucer_hits_a_ship_that_sits_still)
{
    world_t world = world_with_saucer();

    world.wave = 30;
    stage_run(&world, idle, 200);
    assert_int_equal(world.lives, 2);
}

TEST(the_saucer_can_be_shot_or_rammed)
{
    world_t shot = world_with_saucer();
    world_t rammed = shot;

    stage_rocket(&shot, &shot.saucer.body);
    assert_true(stage_run(&shot, idle, 1) & 1u << EVENT_SAUCER_DOWN);
    assert_int_equal(shot.score, 250);
    assert_false(shot.saucer.present);

    rammed.ship.body.at = rammed.saucer.body.at;
    assert_true(stage_run(&rammed, idle, 1) & 1u << EVENT_SAUCER_DOWN);
    assert_int_equal(rammed.lives, 2);
}

/* Shoots the largest rock in each tick, which fills the field with as many pebbles as can be. */
TEST(waves_grow_for_ever_and_never_overfill_the_field)
{
    enum { WAVES = 40 };
    int large_rocks[WAVES + 2] = {0};
    int slowest[WAVES + 2] = {0};
    int most_rocks = 0;
    world_t world;

    asteroids_world_start(&world, MODE_ENDLESS, board_f407.screen, 3);
    while (world.wave <= WAVES) {
        const rock_t *largest = &world.rocks[0];

        for (int i = 1; i < world.rock_count; i++) {
            largest = world.rocks[i].size < largest->size ? &world.rocks[i] : largest;
        }
        if (world.rock_count > 0 && largest->arrival_ticks == 0) {
            const int speed = asteroids_vector_length(largest->body.velocity);
            int *least = &slowest[world.wave];

            *least = *least == 0 ? speed : int_min(*least, speed);
            stage_rocket(&world, &largest->body);
        }
        world.ship.shield_ticks = 2;
        large_rocks[world.wave] += stage_run(&world, idle, 1) >> EVENT_BREAK_LARGE & 1;
        most_rocks = int_max(most_rocks, world.rock_count);
    }
    for (int wave = 1; wave <= WAVES; wave++) {
        assert_int_equal(large_rocks[wave], wave + 3);
    }
    assert_true(slowest[1] < slowest[6] && slowest[6] < slowest[12] && slowest[12] < slowest[30]);
    assert_int_equal(most_rocks, WORLD_ROCKS_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_turns_by_degrees_to_any_heading),
        cmocka_unit_test(the_ship_keeps_its_momentum_and_at_last_stops),
        cmocka_unit_test(a_rock_breaks_through_three_sizes),
        cmocka_unit_test(there_are_three_lives_and_a_shield_guards_each_return),
        cmocka_unit_test(the_saucer_crosses_once_and_leaves),
        cmocka_unit_test(a_late_saucer_hits_a_ship_that_sits_still),
        cmocka_unit_test(the_saucer_can_be_shot_or_rammed),
        cmocka_unit_test(waves_grow_for_ever_and_never_overfill_the_field),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The rules of Classic, and the faults of the game that it follows. */
#include "tests/asteroids/staging.h"
#include "tests/support/test.h"

static const helm_t idle = {0};
static const helm_t fire = {.fire = true};

TEST(the_stick_picks_the_nearest_of_eight_headings)
{
    world_t world = stage_world(MODE_CLASSIC, 160, 100);

    assert_int_equal(world.ship.heading, HEADING_NORTH);
    for (int angle = 0; angle < ANGLE_TURN; angle++) {
        stage_run(&world, (helm_t){.steer = true, .heading = angle}, 1);
        assert_int_equal(world.ship.heading, (angle + 64) / 128 % 8 * 128);
    }
}

TEST(the_ship_moves_while_thrust_is_held_and_then_drifts_to_a_stop)
{
    world_t world = stage_world(MODE_CLASSIC, 20, 100);
    const helm_t east = {.steer = true, .heading = 0, .thrust = true};

    stage_run(&world, east, 1);
    assert_in_range(world.ship.body.at.x, 20 * BODY_PIXEL + 1, 21 * BODY_PIXEL);
    stage_run(&world, east, 10);
    const int before = world.ship.body.at.x;
    stage_run(&world, east, TICKS_PER_SECOND);
    assert_int_equal(world.ship.body.at.x - before, 200 * BODY_PIXEL);

    stage_run(&world, idle, 74);
    assert_true(world.ship.body.velocity.x > 0);
    stage_run(&world, idle, 1);
    assert_int_equal(world.ship.body.velocity.x, 0);
}

TEST(three_rockets_at_most_and_each_costs_a_point)
{
    world_t world = stage_world(MODE_CLASSIC, 160, 130);

    stage_run(&world, fire, 10);
    assert_int_equal(stage_rockets_flying(&world), 3);
    assert_int_equal(world.score, -3);
}

TEST(a_rocket_flies_90_pixels_in_three_quarters_of_a_second)
{
    world_t world = stage_world(MODE_CLASSIC, 160, 130);

    stage_run(&world, fire, 1);
    const int start = world.rockets[0].body.at.y;
    stage_run(&world, (helm_t){.thrust = true}, 44);
    assert_int_equal(stage_rockets_flying(&world), 1);
    stage_run(&world, idle, 1);
    assert_int_equal(stage_rockets_flying(&world), 0);
    assert_int_equal(start - world.rockets[0].body.at.y, 90 * BODY_PIXEL);
}

TEST(a_large_rock_splits_where_it_was_even_beyond_x_255)
{
    world_t world = stage_world(MODE_CLASSIC, 100, 100);

    stage_rocket(&world, &stage_rock(&world, ROCK_LARGE, 290, 60)->body);
    stage_run(&world, idle, 1);
    assert_int_equal(world.score, 10);
    assert_int_equal(world.rock_count, 3);
    for (int i = 1; i < 3; i++) {
        const rock_t *rock = &world.rocks[i];

        assert_int_equal(rock->size, ROCK_SMALL);
        assert_int_equal(asteroids_body_pixel(&rock->body).x, 290);
        assert_int_equal(int_abs(rock->body.velocity.x), PX_PER_S(80));
        assert_int_equal(int_abs(rock->body.velocity.y), PX_PER_S(80));
    }
    stage_run(&world, idle, 20);
    assert_true(asteroids_vector_length(asteroids_body_offset(
                    &world.rocks[1].body, &world.rocks[2].body, world.space)) > 50);
}

TEST(a_rocket_that_expires_as_it_hits_is_removed_once)
{
    for (int ticks_left = 1; ticks_left <= 2; ticks_left++) {
        world_t world = stage_world(MODE_CLASSIC, 100, 100);

        stage_rocket(&world, &stage_rock(&world, ROCK_SMALL, 250, 60)->body)->ticks_left =
            ticks_left;
        world.rockets[1] = (shot_t){.body = asteroids_body_at(200, 200), .ticks_left = 30};
        stage_run(&world, idle, 2);
        assert_int_equal(world.hits, ticks_left - 1);
        assert_int_equal(stage_rockets_flying(&world), 1);
        stage_run(&world, fire, 5);
        assert_int_equal(world.shots, 2);
    }
}

TEST(rocks_bounce_once_even_across_an_edge)
{
    world_t world = stage_world(MODE_CLASSIC, 160, 120);
    rock_t *left = stage_rock(&world, ROCK_LARGE, 310, 60);
    rock_t *right = stage_rock(&world, ROCK_LARGE, 10, 60);

    left->body.velocity = (vector_t){PX_PER_S(40), PX_PER_S(40)};
    right->body.velocity = (vector_t){-PX_PER_S(40), PX_PER_S(40)};
    assert_int_equal(stage_run(&world, idle, 1), 1u << EVENT_BOUNCE);
    assert_int_equal(stage_run(&world, idle, 40), 0);
    assert_true(left->body.velocity.x < 0 && left->body.velocity.y < 0);
    assert_true(right->body.velocity.x > 0 && right->body.velocity.y < 0);
}

TEST(ships_and_rockets_collide_across_edges_and_corners)
{
    static const vector_t pairs[][2] = {
        {{2, 100}, {316, 100}}, {{150, 237}, {150, 3}}, {{318, 238}, {3, 3}}};

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const body_t near = asteroids_body_at(pairs[i][0].x, pairs[i][0].y);
        world_t crash = stage_world(MODE_CLASSIC, pairs[i][0].x, pairs[i][0].y);
        world_t shot = stage_world(MODE_CLASSIC, 160, 120);

        stage_rock(&crash, ROCK_SMALL, pairs[i][1].x, pairs[i][1].y);
        stage_run(&crash, idle, 1);
        assert_false(crash.ship.alive);

        stage_rock(&shot, ROCK_SMALL, pairs[i][1].x, pairs[i][1].y);
        stage_rocket(&shot, &near);
        stage_run(&shot, idle, 1);
        assert_int_equal(shot.hits, 1);
    }
}

TEST(the_ship_dies_only_on_a_visible_touch)
{
    world_t world = stage_world(MODE_CLASSIC, 160, 120);
    rock_t *rock = stage_rock(&world, ROCK_LARGE, 160 + 28, 120 - 24);
    const sprite_pair_t pair = {
        asteroids_ship_sprite(&world.ship), asteroids_rock_sprite(rock), {28, -24}, false};

    assert_true(asteroids_pair_ovals_touch(pair));
    stage_run(&world, idle, 5);
    assert_true(world.ship.alive);

    rock->body = asteroids_body_at(160, 120 - 32);
    stage_run(&world, idle, 1);
    assert_false(world.ship.alive);
    assert_true(stage_run(&world, idle, 100) & 1u << EVENT_GAME_OVER);
    assert_int_equal(world.outcome, WORLD_LOST);
    assert_int_equal(world.score, 0);
}

TEST(the_ship_is_hit_where_its_nose_points_in_both_halves_of_a_turn)
{
    enum { NOSE_PX = 25 };

    for (int heading = 0; heading < ANGLE_TURN; heading += ANGLE_TURN / 4) {
        for (int way = -1; way <= 1; way += 2) {
            world_t world = stage_world(MODE_CLASSIC, 160, 120);
            const vector_t step = asteroids_vector_towards(heading, way * NOSE_PX);

            world.ship.heading = heading;
            stage_rock(&world, ROCK_SMALL, 160 + step.x, 120 + step.y);
            stage_run(&world, idle, 1);
            assert_int_equal(world.ship.alive, way < 0);
        }
    }
}

static void await_wave(world_t *world)
{
    while (world->rocks_waiting > 0 || world->rock_count == 0) {
        stage_run(world, idle, 1);
    }
}

TEST(ship_and_rocks_start_at_random_places_apart)
{
    int ships_on_the_left = 0;

    for (uint32_t seed = 0; seed < 200; seed++) {
        world_t world;

        asteroids_world_start(&world, MODE_CLASSIC, board_f407.screen, seed);
        world.rocks_waiting = 5;
        await_wave(&world);
        ships_on_the_left += asteroids_body_pixel(&world.ship.body).x < 160;
        for (int i = 0; i < world.rock_count; i++) {
            const body_t *rock = &world.rocks[i].body;

            assert_int_equal(int_abs(rock->velocity.x), PX_PER_S(40));
            assert_int_equal(int_abs(rock->velocity.y), PX_PER_S(40));
            assert_true(asteroids_vector_length(
                            asteroids_body_offset(rock, &world.ship.body, world.space)) > 70);
            for (int j = 0; j < i; j++) {
                assert_true(asteroids_vector_length(asteroids_body_offset(
                                rock, &world.rocks[j].body, world.space)) > 50);
            }
        }
    }
    assert_in_range(ships_on_the_left, 70, 130);
}

TEST(five_waves_without_a_miss_make_405_and_end_in_victory)
{
    world_t world;

    asteroids_world_start(&world, MODE_CLASSIC, board_f407.screen, 7);
    world.ship.shield_ticks = INT16_MAX;
    for (int wave = 1; wave <= 5; wave++) {
        await_wave(&world);
        assert_int_equal(world.wave, wave);
        assert_int_equal(world.rock_count, wave);
        stage_run(&world, idle, ROCK_ARRIVAL_TICKS);
        while (world.rock_count > 0) {
            stage_run(&world, fire, 1);
            stage_rocket(&world, &world.rocks[0].body);
            stage_run(&world, idle, 1);
        }
    }
    const uint32_t events = stage_run(&world, idle, 600);
    assert_int_equal(events, 1u << EVENT_VICTORY);
    assert_int_equal(world.outcome, WORLD_WON);
    assert_int_equal(world.wave, 5);
    assert_int_equal(world.score, 405);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_picks_the_nearest_of_eight_headings),
        cmocka_unit_test(the_ship_moves_while_thrust_is_held_and_then_drifts_to_a_stop),
        cmocka_unit_test(three_rockets_at_most_and_each_costs_a_point),
        cmocka_unit_test(a_rocket_flies_90_pixels_in_three_quarters_of_a_second),
        cmocka_unit_test(a_large_rock_splits_where_it_was_even_beyond_x_255),
        cmocka_unit_test(a_rocket_that_expires_as_it_hits_is_removed_once),
        cmocka_unit_test(rocks_bounce_once_even_across_an_edge),
        cmocka_unit_test(ships_and_rockets_collide_across_edges_and_corners),
        cmocka_unit_test(the_ship_dies_only_on_a_visible_touch),
        cmocka_unit_test(the_ship_is_hit_where_its_nose_points_in_both_halves_of_a_turn),
        cmocka_unit_test(ship_and_rocks_start_at_random_places_apart),
        cmocka_unit_test(five_waves_without_a_miss_make_405_and_end_in_victory),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

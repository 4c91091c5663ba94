/* How Wick moves, in a yard with a plank, two sparks, a pit, a beetle, a burr and a pink platform.
 */
#include "games/wick/world.h"
#include "kit/base/maths.h"
#include "test_assets.h"
#include "tests/support/test.h"

enum { FLOOR_Y = 192, PLANK_X = 40, PLANK_Y = 160, PIT_X = 320, BEETLE_X = 520, BURR_X = 584 };
enum { PINK_X = 448, PINK_Y = 96 };

static const hands_t idle = {0}, right = {.steer = 1}, press = {0, true, true},
                     hold = {0, false, true};
static world_t world;

static void start_at(int x, int y)
{
    wick_world_start(&world, &test_yard, 0);
    world.hero = (hero_t){.x = x * FINE, .y = y * FINE, .is_grounded = y == FLOOR_Y};
}

/* Returns all that happened. */
static unsigned play(hands_t hands, int ticks)
{
    unsigned happened = 0;

    for (; ticks > 0; ticks--) {
        wick_world_update(&world, hands);
        happened |= world.happened;
    }
    return happened;
}

static void a_longer_press_jumps_higher(void **state)
{
    int heights[6] = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(heights); i++) {
        start_at(200, FLOOR_Y);
        for (int tick = 0; tick < 60; tick++) {
            play(tick == 0 ? press : tick < 1 + 4 * i ? hold : idle, 1);
            heights[i] = int_max(heights[i], FLOOR_Y - world.hero.y / FINE);
        }
        assert_true(i == 0 || heights[i] > heights[i - 1]);
    }
    assert_in_range(heights[1], 1 * TILE_PX, 2 * TILE_PX);
    assert_in_range(heights[5], 3 * TILE_PX + 4, 4 * TILE_PX - 5);
}

static void a_jump_may_be_six_ticks_late(void **state)
{
    (void)state;
    for (int late = 1; late <= 8; late++) {
        start_at(PIT_X - 20, FLOOR_Y);
        while (world.hero.is_grounded) {
            play(right, 1);
        }
        play(right, late - 1);
        assert_int_equal(play(press, 1) == HAPPENED_JUMP, late <= 6);
    }
}

static void a_jump_may_be_eight_ticks_early(void **state)
{
    int fall_ticks = 0;

    (void)state;
    for (start_at(200, 100); !world.hero.is_grounded; fall_ticks++) {
        play(idle, 1);
    }
    for (int early = 1; early <= 10; early++) {
        start_at(200, 100);
        play(idle, fall_ticks - early);
        assert_int_equal((play(press, 1) | play(hold, 20)) == HAPPENED_JUMP, early <= 8);
    }
}

static void there_is_no_second_jump_in_the_air(void **state)
{
    (void)state;
    start_at(200, FLOOR_Y);
    assert_int_equal(play(press, 1), HAPPENED_JUMP);
    assert_int_equal(play(press, 20), 0);
}

static void a_plank_is_passed_from_below_and_holds_from_above(void **state)
{
    (void)state;
    start_at(PLANK_X, FLOOR_Y);
    play(press, 1);
    play(hold, 60);
    assert_int_equal(world.hero.y, PLANK_Y * FINE);
}

static void sparks_are_taken_once_and_speed_him_for_a_while(void **state)
{
    (void)state;
    start_at(90, FLOOR_Y);
    play(right, 12);

    const int usual = world.hero.speed_x;
    assert_int_equal(play(right, 30), HAPPENED_SPARK);
    assert_true(world.hero.speed_x > usual);
    assert_int_equal(play((hands_t){.steer = -1}, 90), 0);
    assert_int_equal(world.hero.speed_x, -usual);
}

static void after_a_fall_he_is_back_at_the_last_lantern(void **state)
{
    (void)state;
    start_at(200, FLOOR_Y);
    assert_int_equal(play(right, 100), HAPPENED_LANTERN | HAPPENED_OUT);
    assert_int_equal(play(idle, FADE_TICKS), 0);
    assert_int_equal(world.hero.x, world.actors[1].x * FINE);
    assert_int_equal(world.out_ticks, 0);
}

static void a_beetle_can_be_stomped_but_not_bumped_and_a_burr_neither(void **state)
{
    (void)state;
    start_at(BEETLE_X, 150);
    assert_int_equal(play(idle, 90) & ~HAPPENED_LANTERN, HAPPENED_STOMP);
    start_at(BEETLE_X - 30, FLOOR_Y);
    assert_int_equal(play(right, 30) & ~HAPPENED_LANTERN, HAPPENED_OUT);
    start_at(BURR_X, 150);
    assert_int_equal(play(idle, 30) & ~HAPPENED_LANTERN, HAPPENED_OUT);
}

static void a_jump_takes_a_pink_platform_away(void **state)
{
    (void)state;
    start_at(PINK_X, PINK_Y - 20);
    play(idle, 60);
    assert_int_equal(world.hero.y, PINK_Y * FINE);
    assert_true((play(press, 1) | play(idle, 80)) & HAPPENED_OUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_longer_press_jumps_higher),
        cmocka_unit_test(a_jump_may_be_six_ticks_late),
        cmocka_unit_test(a_jump_may_be_eight_ticks_early),
        cmocka_unit_test(there_is_no_second_jump_in_the_air),
        cmocka_unit_test(a_plank_is_passed_from_below_and_holds_from_above),
        cmocka_unit_test(sparks_are_taken_once_and_speed_him_for_a_while),
        cmocka_unit_test(after_a_fall_he_is_back_at_the_last_lantern),
        cmocka_unit_test(a_beetle_can_be_stomped_but_not_bumped_and_a_burr_neither),
        cmocka_unit_test(a_jump_takes_a_pink_platform_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

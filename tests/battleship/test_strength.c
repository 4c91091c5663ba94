/* A sample of the gun's figures, in hundredths of a shot. Each range allows three standard errors;
 * `make battleship-trials` holds the full run to the limits themselves. */
#include "tests/support/test.h"
#include "tools/battleship/trial.h"

static int mean_shots(gun_level_t level, layout_t layout, int lessons, int trials)
{
    static gun_t gun;
    int total = 0;

    for (int trial = 0; trial < trials; trial++) {
        total += trial_run(&gun, level, layout, lessons, 2000000000u + trial);
    }
    return total * 100 / trials;
}

TEST(the_levels_are_as_strong_as_promised)
{
    assert_in_range(mean_shots(GUN_EASY, LAYOUT_UNIFORM, 0, 500), 6400, 6800);
    assert_in_range(mean_shots(GUN_NORMAL, LAYOUT_UNIFORM, 0, 500), 4800, 6000);
    assert_in_range(mean_shots(GUN_HARD, LAYOUT_UNIFORM, 0, 4000), 1700, 4420 + 42);
}

TEST(twenty_games_teach_it_the_edges)
{
    assert_in_range(mean_shots(GUN_HARD, LAYOUT_EDGES, 0, 200), 4500, 6000);
    assert_in_range(mean_shots(GUN_HARD, LAYOUT_EDGES, 20, 60), 1700, 3000);
}

TEST(a_player_without_habits_teaches_it_none)
{
    assert_in_range(mean_shots(GUN_HARD, LAYOUT_UNIFORM, 20, 200), 1700, 4420 + 80 + 190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_are_as_strong_as_promised),
        cmocka_unit_test(twenty_games_teach_it_the_edges),
        cmocka_unit_test(a_player_without_habits_teaches_it_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/battleship/staging.h"
#include "tests/support/test.h"
#include "tools/battleship/trial.h"

static const habits_t stranger;
static const answer_t miss = {SHOT_MISS, NO_SHIP}, hit = {SHOT_HIT, NO_SHIP};
static gun_t gun;

static void hear_all(const fleet_t *fleet, const char *shots)
{
    for (; *shots != '\0'; shots = next_word(shots)) {
        battleship_gun_hear(&gun, cell_of(shots),
                            battleship_fleet_answer(fleet, gun.chart.shots, cell_of(shots)));
    }
}

TEST(every_level_sinks_every_kind_of_fleet_and_finds_true_answers_possible)
{
    random_t random = random_seeded(1);

    for (int game = 0; game < 4 * GUN_LEVELS * LAYOUTS; game++) {
        const fleet_t fleet = trial_fleet(game % LAYOUTS, &random);

        battleship_gun_start(&gun, game % GUN_LEVELS, &stranger, game);
        while (battleship_gun_think_through(&gun) != NO_CELL) {
            assert_false(cells_has(gun.chart.shots, gun.shot));
            battleship_gun_hear(&gun, gun.shot,
                                battleship_fleet_answer(&fleet, gun.chart.shots, gun.shot));
            assert_true(battleship_chart_is_possible(&gun.chart));
        }
        assert_int_equal(battleship_cells_count(gun.chart.hits), FLEET_CELLS);
    }
}

TEST(easy_tries_the_neighbours_of_its_hits_first_in_first_out)
{
    battleship_gun_start(&gun, GUN_EASY, &stranger, 1);
    battleship_gun_hear(&gun, cell_of("E5"), hit);
    for (const char *cell = "E4 F5 E6 D5 E3 F4 D4"; *cell != '\0'; cell = next_word(cell)) {
        assert_int_equal(battleship_gun_think_through(&gun), cell_of(cell));
        battleship_gun_hear(&gun, gun.shot, gun.shot == cell_of("E4") ? hit : miss);
    }
}

TEST(the_better_levels_follow_a_line_of_hits)
{
    const fleet_t fleet = fleet_of("D5- A1- A3- A7- A9-");

    for (gun_level_t level = GUN_NORMAL; level <= GUN_HARD; level++) {
        battleship_gun_start(&gun, level, &stranger, 1);
        hear_all(&fleet, "D5 E5 C5");
        assert_int_equal(battleship_gun_think_through(&gun), cell_of("F5"));
    }
}

TEST(a_hit_that_a_sinking_does_not_explain_is_followed_up)
{
    const fleet_t fleet = fleet_of("C1| F3- F5- F7- A1-");

    battleship_gun_start(&gun, GUN_HARD, &stranger, 1);
    hear_all(&fleet, "C1 D1 B1 A1");
    assert_int_equal(battleship_fleet_ship_at(&fleet, battleship_gun_think_through(&gun)),
                     SHIP_CARRIER);
}

TEST(answers_that_no_fleet_would_give_are_found_out)
{
    battleship_gun_start(&gun, GUN_HARD, &stranger, 1);
    battleship_gun_hear(&gun, cell_of("A1"), hit);
    battleship_gun_hear(&gun, cell_of("B1"), miss);
    assert_true(battleship_chart_is_possible(&gun.chart));
    battleship_gun_hear(&gun, cell_of("A2"), miss);
    assert_false(battleship_chart_is_possible(&gun.chart));

    /* Each ship would fit alone in the first row, but not all of them together. */
    battleship_gun_start(&gun, GUN_HARD, &stranger, 1);
    for (int cell = SEA_SIDE; cell < SEA_CELLS; cell++) {
        battleship_gun_hear(&gun, cell, miss);
    }
    assert_false(battleship_chart_is_possible(&gun.chart));
}

TEST(a_lost_game_teaches_the_ships_that_were_found)
{
    const fleet_t fleet = fleet_of(ROWS_FLEET);
    habits_t habits = {0};

    battleship_gun_start(&gun, GUN_HARD, &habits, 1);
    hear_all(&fleet, "A9 B9 J1");
    battleship_gun_think_through(&gun);
    battleship_gun_learn(&gun, &habits);
    assert_int_equal(habits.count, 1);
    assert_int_equal(habits.fleets[0].berths[SHIP_DESTROYER], berth_of("A9-"));
    assert_int_not_equal(habits.fleets[0].berths[SHIP_CARRIER], berth_of("A1-"));
}

static int shots_after_lessons(gun_level_t level, const char *berths, int lessons, habits_t *habits)
{
    const fleet_t fleet = fleet_of(berths);
    int shots = 0;

    for (int game = 0; game <= lessons; game++) {
        battleship_gun_start(&gun, level, habits, game);
        shots = trial_play(&gun, &fleet);
        battleship_gun_learn(&gun, habits);
    }
    return shots;
}

TEST(hard_alone_learns_a_favourite_fleet_and_forgets_it_again)
{
    habits_t habits = {0};

    assert_in_range(shots_after_lessons(GUN_HARD, ROWS_FLEET, 8, &habits), 17, 20);
    assert_in_range(shots_after_lessons(GUN_NORMAL, ROWS_FLEET, 0, &habits), 30, 100);
    assert_in_range(shots_after_lessons(GUN_HARD, "J1| H1| F1| J7| H7|", HABITS_GAMES_MAX, &habits),
                    17, 18);
    assert_int_equal(habits.count, HABITS_GAMES_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_sinks_every_kind_of_fleet_and_finds_true_answers_possible),
        cmocka_unit_test(easy_tries_the_neighbours_of_its_hits_first_in_first_out),
        cmocka_unit_test(the_better_levels_follow_a_line_of_hits),
        cmocka_unit_test(a_hit_that_a_sinking_does_not_explain_is_followed_up),
        cmocka_unit_test(answers_that_no_fleet_would_give_are_found_out),
        cmocka_unit_test(a_lost_game_teaches_the_ships_that_were_found),
        cmocka_unit_test(hard_alone_learns_a_favourite_fleet_and_forgets_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

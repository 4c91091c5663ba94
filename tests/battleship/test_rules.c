#include "tests/battleship/staging.h"
#include "tests/support/test.h"

static bool is_legal(const char *berths)
{
    const fleet_t fleet = fleet_of(berths);

    return battleship_fleet_is_legal(&fleet);
}

static sighting_t sighting_after(const char *berths, const char *shots)
{
    const fleet_t fleet = fleet_of(berths);
    sighting_t sighting = {0};

    for (; *shots != '\0'; shots = next_word(shots)) {
        battleship_sighting_add(&sighting, cell_of(shots),
                                battleship_fleet_answer(&fleet, sighting.shots, cell_of(shots)));
    }
    return sighting;
}

TEST(cells_are_named_by_column_and_row)
{
    char name[CELL_NAME_BYTES];

    assert_string_equal(battleship_cell_name(0, name), "A1");
    assert_string_equal(battleship_cell_name(61, name), "B7");
    assert_string_equal(battleship_cell_name(99, name), "J10");
}

TEST(ships_may_touch_but_not_overlap_or_leave_the_sea)
{
    assert_true(is_legal("A1- A2- A3- A4- A5-"));
    assert_true(is_legal("F10- J6| A8| H1- A1|"));
    assert_false(is_legal("A1- E1| A3- A4- A5-"));
    assert_false(is_legal("G1- A2- A3- A4- A5-"));
    assert_false(is_legal("A1- A2- A3- A4- J10|"));
}

TEST(the_last_hit_on_a_ship_names_it)
{
    static const char *const names[] = {"carrier", "battleship", "cruiser", "submarine",
                                        "destroyer"};
    static const int lengths[] = {5, 4, 3, 3, 2};
    const fleet_t fleet = fleet_of("A1- A2- A3- A4- A5-");
    cells_t shots = {0};

    for (int row = 0; row < SHIPS; row++) {
        assert_int_equal(battleship_fleet_answer(&fleet, shots, cell_at(lengths[row], row)).outcome,
                         SHOT_MISS);
        for (int column = 1; column < lengths[row]; column++) {
            const answer_t answer = battleship_fleet_answer(&fleet, shots, cell_at(column, row));

            assert_int_equal(answer.outcome, SHOT_HIT);
            assert_int_equal(answer.sunk_ship, NO_SHIP);
            cells_add(&shots, cell_at(column, row));
        }
        const answer_t last = battleship_fleet_answer(&fleet, shots, cell_at(0, row));

        assert_int_equal(last.outcome, SHOT_SUNK);
        assert_string_equal(battleship_ship_name(last.sunk_ship), names[row]);
    }
}

TEST(turns_alternate_after_a_hit_too_and_no_cell_is_shot_twice)
{
    match_t match = progress_of(OPPONENT_PERSON, "A1", "").match;

    assert_int_equal(battleship_match_turn(&match), 1);
    assert_true(battleship_match_can_fire(&match, cell_of("A1")));
    battleship_match_fire(&match, cell_of("J1"));
    assert_int_equal(battleship_match_turn(&match), 0);
    assert_false(battleship_match_can_fire(&match, cell_of("A1")));
}

TEST(the_fifth_sinking_ends_the_match)
{
    match_t match = progress_of(OPPONENT_PERSON, ROWS_CELLS_BUT_B9, ROWS_CELLS_BUT_B9).match;

    assert_int_equal(battleship_match_winner(&match), NO_PLAYER);
    battleship_match_fire(&match, cell_of("B9"));
    assert_int_equal(battleship_match_winner(&match), 0);
    assert_false(battleship_match_can_fire(&match, cell_of("B9")));
}

TEST(a_wreck_is_located_only_when_the_answers_settle_it)
{
    const char *fleet = "A9- A7- C1- A5- A1-";
    const sighting_t open = sighting_after(fleet, "A1 C1 B1");
    const sighting_t settled = sighting_after(fleet, "A1 C1 B1 D1 E1");

    assert_true(open.wrecks[SHIP_DESTROYER].sunk);
    assert_true(cells_empty(battleship_sighting_wreckage(&open)));
    assert_int_equal(battleship_cells_count(battleship_sighting_wreckage(&settled)), 5);
    assert_int_equal(settled.wrecks[SHIP_DESTROYER].berth, berth_of("A1-"));
}

TEST(a_located_wreck_is_always_where_the_ship_was)
{
    random_t random = random_seeded(1);

    for (int game = 0; game < 500; game++) {
        const fleet_t fleet = battleship_fleet_random(&random);
        sighting_t sighting = {0};

        for (int shot = 0; shot < SEA_CELLS; shot++) {
            const int cell = (game + shot * 37) % SEA_CELLS;

            battleship_sighting_add(&sighting, cell,
                                    battleship_fleet_answer(&fleet, sighting.shots, cell));
        }
        assert_int_equal(battleship_sighting_sunk_count(&sighting), SHIPS);
        for (int ship = 0; ship < SHIPS; ship++) {
            assert_true(!sighting.wrecks[ship].located ||
                        sighting.wrecks[ship].berth == fleet.berths[ship]);
        }
    }
}

/* Uniform by construction, and sharing no code with battleship_fleet_random. */
static void draw_reference_fleet(random_t *random, berth_t berths[SHIPS])
{
    for (bool clash = true; clash;) {
        bool taken[SEA_CELLS] = {false};

        clash = false;
        for (int ship = 0; ship < SHIPS; ship++) {
            const int along = random_between(random, 0, SEA_SIDE - battleship_ship_length(ship));
            const int lane = random_between(random, 0, SEA_SIDE - 1);
            const bool down = random_below(random, 2);

            berths[ship] = berth_at(down ? cell_at(lane, along) : cell_at(along, lane), down);
            for (int step = 0; step < battleship_ship_length(ship); step++) {
                clash |= taken[berth_cell(berths[ship], step)];
                taken[berth_cell(berths[ship], step)] = true;
            }
        }
    }
}

/* A two-sample chi-squared over the 760 berths: 755 by luck, give or take 39. Laying ships one
 * after another, each where there is room, scores over 1,000. */
TEST(the_computers_fleet_has_no_habit)
{
    static int ours[SHIPS][BERTHS], reference[SHIPS][BERTHS];
    random_t random = random_seeded(2);
    double chi_squared = 0;

    for (int game = 0; game < 100000; game++) {
        match_t match;
        berth_t berths[SHIPS];

        battleship_match_open(&match, &random);
        draw_reference_fleet(&random, berths);
        for (int ship = 0; ship < SHIPS; ship++) {
            ours[ship][match.fleets[COMPUTER_PLAYER].berths[ship]]++;
            reference[ship][berths[ship]]++;
        }
    }
    for (int ship = 0; ship < SHIPS; ship++) {
        for (int berth = 0; berth < BERTHS; berth++) {
            const double difference = ours[ship][berth] - reference[ship][berth];
            const int sum = ours[ship][berth] + reference[ship][berth];

            chi_squared += sum > 0 ? difference * difference / sum : 0;
        }
    }
    assert_in_range((int)chi_squared, 600, 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_named_by_column_and_row),
        cmocka_unit_test(ships_may_touch_but_not_overlap_or_leave_the_sea),
        cmocka_unit_test(the_last_hit_on_a_ship_names_it),
        cmocka_unit_test(turns_alternate_after_a_hit_too_and_no_cell_is_shot_twice),
        cmocka_unit_test(the_fifth_sinking_ends_the_match),
        cmocka_unit_test(a_wreck_is_located_only_when_the_answers_settle_it),
        cmocka_unit_test(a_located_wreck_is_always_where_the_ship_was),
        cmocka_unit_test(the_computers_fleet_has_no_habit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

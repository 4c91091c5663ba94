#include "tools/battleship/trial.h"

enum { CORNER_SIDE = 6, HUDDLE_FIRST = 2, HUDDLE_LAST = 6 };

const char *const layout_names[LAYOUTS] = {"uniform", "edges", "shore", "corner", "huddled"};

static bool in_square(int cell, int first, int last)
{
    return cell_column(cell) >= first && cell_column(cell) <= last && cell_row(cell) >= first &&
           cell_row(cell) <= last;
}

static bool on_edge(int cell)
{
    return !in_square(cell, 1, SEA_SIDE - 2);
}

static bool suits(layout_t layout, berth_t berth, int ship)
{
    const int first = berth_cell(berth, 0);
    const int last = berth_cell(berth, battleship_ship_length(ship) - 1);

    switch (layout) {
    case LAYOUT_EDGES:
        return on_edge(first) && on_edge(last);
    case LAYOUT_SHORE:
        return on_edge(first) || on_edge(last);
    case LAYOUT_CORNER:
        return in_square(last, 0, CORNER_SIDE - 1);
    case LAYOUT_HUDDLED:
        return in_square(first, HUDDLE_FIRST, HUDDLE_LAST) &&
               in_square(last, HUDDLE_FIRST, HUDDLE_LAST);
    default:
        return true;
    }
}

fleet_t trial_fleet(layout_t layout, random_t *random)
{
    fleet_t fleet;

    do {
        for (int ship = 0; ship < SHIPS; ship++) {
            berth_t *berth = &fleet.berths[ship];

            do {
                *berth = (berth_t)random_below(random, BERTHS);
            } while (!battleship_berth_fits(*berth, ship) || !suits(layout, *berth, ship));
        }
    } while (!battleship_fleet_is_legal(&fleet));
    return fleet;
}

int trial_play(gun_t *gun, const fleet_t *fleet)
{
    while (battleship_gun_think_through(gun) != NO_CELL) {
        battleship_gun_hear(gun, gun->shot,
                            battleship_fleet_answer(fleet, gun->chart.shots, gun->shot));
    }
    return battleship_cells_count(gun->chart.shots);
}

int trial_run(gun_t *gun, gun_level_t level, layout_t layout, int lessons, uint64_t seed)
{
    random_t random = random_seeded(seed);
    const fleet_t examined = trial_fleet(layout, &random);
    const uint32_t gun_seed = random_next(&random);
    habits_t habits = {0};

    for (int lesson = 0; lesson < lessons; lesson++) {
        const fleet_t fleet = trial_fleet(layout, &random);

        battleship_gun_start(gun, level, &habits, random_next(&random));
        trial_play(gun, &fleet);
        battleship_gun_learn(gun, &habits);
    }
    battleship_gun_start(gun, level, &habits, gun_seed);
    return trial_play(gun, &examined);
}

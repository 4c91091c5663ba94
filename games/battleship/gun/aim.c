#include "games/battleship/gun/aim.h"

#include <string.h>

/* The likeliest cell is not the best one. A game lasts until the last ship is found, and that is
 * mostly a small one, while the large ones turn up on the way. All of these are percentages, tuned
 * by play; the result is flat around them. */
enum { PERCENT = 100, DAMAGED_WORTH = 160 };
static const uint8_t whole_worths[SHIPS] = {20, 38, 62, 62, 100};
static const uint8_t lattice_bonuses[SHIPS] = {5, 5, 20, 20, 30};

enum { SLANTS = 2 };

static void add_up_chances(aim_t *aim, const chart_t *chart)
{
    memset(aim, 0, sizeof *aim);
    for (int ship = 0; ship < SHIPS; ship++) {
        const chart_ship_t *charted = &chart->ships[ship];
        const int length = ship_length(ship);

        for (const place_t *place = charted->places; place < charted->places + charted->count;
             place++) {
            uint32_t *sums =
                cells_meet(place->cells, chart->hits) ? aim->damaged : aim->whole[ship];
            const int last = berth_cell(place->berth, length - 1);
            const int stride = berth_is_down(place->berth) ? SEA_SIDE : 1;

            for (int cell = berth_cell(place->berth, 0); cell <= last; cell += stride) {
                sums[cell] += place->chance;
            }
        }
    }
}

/* Ties go by chance. */
static int best_cell(const aim_t *aim, const chart_t *chart, random_t *random)
{
    int best = NO_CELL;
    uint32_t ties = 0;

    for (int cell = 0; cell < SEA_CELLS; cell++) {
        if ((best != NO_CELL && aim->scores[cell] < aim->scores[best]) ||
            cells_has(chart->shots, cell)) {
            continue;
        }
        ties = best != NO_CELL && aim->scores[cell] == aim->scores[best] ? ties + 1 : 1;
        if (ties == 1 || random_below(random, ties) == 0) {
            best = cell;
        }
    }
    return best;
}

int aim_roughly(aim_t *aim, const chart_t *chart, random_t *random)
{
    add_up_chances(aim, chart);
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        uint32_t whole = 0;

        for (int ship = 0; ship < SHIPS; ship++) {
            whole += aim->whole[ship][cell];
        }
        aim->scores[cell] = aim->damaged[cell] + (whole > 0);
    }
    return best_cell(aim, chart, random);
}

/* The smallest ship that more likely than not is still to be found, or NO_SHIP. */
static int smallest_whole_ship(const aim_t *aim)
{
    for (int ship = SHIPS - 1; ship >= 0; ship--) {
        uint32_t sum = 0;

        for (int cell = 0; cell < SEA_CELLS; cell++) {
            sum += aim->whole[ship][cell];
        }
        if (sum > (uint32_t)ship_length(ship) * CHANCE_ONE / 2) {
            return ship;
        }
    }
    return NO_SHIP;
}

/* A lattice is every nth diagonal of one slant. A ship of length n crosses each just once. */
static int lattice_of(int cell, int slant, int length)
{
    const int row = slant ? SEA_SIDE - 1 - cell_row(cell) : cell_row(cell);

    return (cell_column(cell) + row) % length;
}

/* Every lattice holds the whole of the ship's chance. Keeping to the one that holds it in the
 * fewest cells, which is the one with the greatest sum of squares, finds the ship soonest. */
static void favour_lattice(aim_t *aim, int ship)
{
    const int length = ship_length(ship);
    uint64_t squares[SLANTS][SHIP_LENGTH_MAX] = {{0}};
    uint64_t greatest = 0;

    for (int cell = 0; cell < SEA_CELLS; cell++) {
        for (int slant = 0; slant < SLANTS; slant++) {
            uint64_t *sum = &squares[slant][lattice_of(cell, slant, length)];

            *sum += (uint64_t)aim->whole[ship][cell] * aim->whole[ship][cell];
            greatest = *sum > greatest ? *sum : greatest;
        }
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        if (squares[0][lattice_of(cell, 0, length)] == greatest ||
            squares[1][lattice_of(cell, 1, length)] == greatest) {
            aim->scores[cell] += aim->scores[cell] / PERCENT * lattice_bonuses[ship];
        }
    }
}

int aim_well(aim_t *aim, const chart_t *chart, random_t *random)
{
    add_up_chances(aim, chart);
    for (int ship = 0; ship < SHIPS; ship++) {
        for (int cell = 0; cell < SEA_CELLS; cell++) {
            aim->scores[cell] += aim->whole[ship][cell] * whole_worths[ship];
        }
    }
    const int sought = smallest_whole_ship(aim);

    if (sought != NO_SHIP) {
        favour_lattice(aim, sought);
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        aim->scores[cell] += aim->damaged[cell] * DAMAGED_WORTH;
    }
    return best_cell(aim, chart, random);
}

/* The likeliest cell is not the best one. A game lasts until the last ship is found, so a search
 * is steered in three ways: towards small ships, as the large ones turn up on the way; towards
 * places that later shots are unlikely to cross anyway; and along one lattice of diagonals. */
#include "games/battleship/gun/aim.h"

#include <string.h>

/* Percentages, tuned by play. The result is flat around them. */
enum { PERCENT = 100, DAMAGED_WORTH = 115, USUAL_APPEAL = 80 };
static const struct {
    uint8_t worth, neglect_bonus, lattice_bonus;
} tastes[SHIPS] = {{20, 110, 5}, {35, 110, 5}, {62, 110, 20}, {62, 110, 20}, {100, 45, 30}};

enum { SLANTS = 2, FRACTION_BITS = 10, FRACTION_ONE = 1 << FRACTION_BITS };

static int stride_of(berth_t berth)
{
    return berth_is_down(berth) ? SEA_SIDE : 1;
}

void battleship_aim_add_up(aim_t *aim, const chart_t *chart)
{
    memset(aim, 0, sizeof *aim);
    for (int ship = 0; ship < SHIPS; ship++) {
        const chart_ship_t *charted = &chart->ships[ship];
        const int length = battleship_ship_length(ship);

        for (int i = 0; i < charted->count; i++) {
            const place_t *place = &charted->places[i];
            const uint32_t chance = place->chance;
            const int stride = stride_of(place->berth);
            const int last = berth_cell(place->berth, length - 1);
            uint32_t *sums =
                cells_meet(place->cells, chart->hits) ? aim->damaged : aim->whole[ship];

            for (int cell = berth_cell(place->berth, 0); cell <= last; cell += stride) {
                sums[cell] += chance;
            }
        }
        for (int cell = 0; cell < SEA_CELLS; cell++) {
            aim->appeal[cell] += aim->whole[ship][cell] * tastes[ship].worth;
        }
    }
}

void battleship_aim_score_roughly(aim_t *aim)
{
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        aim->scores[cell] = aim->damaged[cell] + (aim->appeal[cell] > 0);
    }
}

/* Makes each appeal a fraction of the greatest. */
static void scale_appeal(aim_t *aim)
{
    uint32_t greatest = 0;

    for (int cell = 0; cell < SEA_CELLS; cell++) {
        greatest = aim->appeal[cell] > greatest ? aim->appeal[cell] : greatest;
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        aim->appeal[cell] /= greatest / FRACTION_ONE + 1;
    }
}

/* A place adds more to a cell's score when its other cells have little appeal. */
static void score_search(aim_t *aim, const chart_t *chart, int ship)
{
    const chart_ship_t *charted = &chart->ships[ship];
    const int others = battleship_ship_length(ship) - 1;
    const uint32_t worth = tastes[ship].worth;
    const uint32_t bonus = tastes[ship].neglect_bonus * FRACTION_ONE / PERCENT;
    const uint32_t if_neglected = FRACTION_ONE + bonus * USUAL_APPEAL / PERCENT;
    const uint32_t per_appeal = bonus / others;

    for (int i = 0; i < charted->count; i++) {
        const place_t *place = &charted->places[i];
        const uint32_t weight = place->chance * worth >> FRACTION_BITS / 2;
        const int stride = stride_of(place->berth);
        const int first = berth_cell(place->berth, 0);
        const int last = first + others * stride;
        uint32_t appeal = 0;

        if (cells_meet(place->cells, chart->hits)) {
            continue;
        }
        for (int cell = first; cell <= last; cell += stride) {
            appeal += aim->appeal[cell];
        }
        for (int cell = first; cell <= last; cell += stride) {
            const uint32_t crossed = (appeal - aim->appeal[cell]) * per_appeal >> FRACTION_BITS;

            aim->scores[cell] += weight * (if_neglected - crossed) >> FRACTION_BITS / 2;
        }
    }
}

/* The smallest ship that more likely than not is still to be found, or NO_SHIP. */
static int smallest_whole_ship(const aim_t *aim)
{
    for (int ship = SHIPS - 1; ship >= 0; ship--) {
        uint32_t sum = 0;

        for (int cell = 0; cell < SEA_CELLS; cell++) {
            sum += aim->whole[ship][cell];
        }
        if (sum > (uint32_t)battleship_ship_length(ship) * CHANCE_ONE / 2) {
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
    const int length = battleship_ship_length(ship);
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
            aim->scores[cell] += aim->scores[cell] / PERCENT * tastes[ship].lattice_bonus;
        }
    }
}

void battleship_aim_score_well(aim_t *aim, const chart_t *chart)
{
    const int sought = smallest_whole_ship(aim);

    scale_appeal(aim);
    for (int ship = 0; ship < SHIPS; ship++) {
        score_search(aim, chart, ship);
    }
    if (sought != NO_SHIP) {
        favour_lattice(aim, sought);
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        aim->scores[cell] += aim->damaged[cell] * DAMAGED_WORTH;
    }
}

int battleship_aim_choose(const aim_t *aim, const chart_t *chart, random_t *random)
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

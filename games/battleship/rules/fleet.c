#include "games/battleship/rules/fleet.h"

#include <assert.h>

#include "kit/base/maths.h"

static const struct {
    const char *name;
    int length;
} ships[SHIPS] = {
    {"carrier", 5}, {"battleship", 4}, {"cruiser", 3}, {"submarine", 3}, {"destroyer", 2},
};

int battleship_ship_length(int ship)
{
    return ships[ship].length;
}

const char *battleship_ship_name(int ship)
{
    return ships[ship].name;
}

bool battleship_berth_fits(berth_t berth, int ship)
{
    const int first = berth_cell(berth, 0);
    const int along = berth_is_down(berth) ? cell_row(first) : cell_column(first);

    return berth < BERTHS && along + battleship_ship_length(ship) <= SEA_SIDE;
}

berth_t battleship_berth_over(int cell, int step, bool down, int ship)
{
    const int column = cell_column(cell);
    const int row = cell_row(cell);
    const int start =
        int_clamp((down ? row : column) - step, 0, SEA_SIDE - battleship_ship_length(ship));

    return berth_at(down ? cell_at(column, start) : cell_at(start, row), down);
}

cells_t battleship_berth_cells(berth_t berth, int ship)
{
    cells_t cells = {0};

    assert(battleship_berth_fits(berth, ship));
    for (int step = 0; step < battleship_ship_length(ship); step++) {
        cells_add(&cells, berth_cell(berth, step));
    }
    return cells;
}

bool battleship_fleet_is_legal(const fleet_t *fleet)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        if (!battleship_berth_fits(fleet->berths[ship], ship)) {
            return false;
        }
    }
    return battleship_cells_count(battleship_fleet_cells(fleet, NO_SHIP)) == FLEET_CELLS;
}

/* A clash starts the whole fleet again. Moving only the ship that clashed would favour the layouts
 * in which the first ships leave little room for the last. */
fleet_t battleship_fleet_random(random_t *random)
{
    fleet_t fleet;

    do {
        for (int ship = 0; ship < SHIPS; ship++) {
            do {
                fleet.berths[ship] = (berth_t)random_below(random, BERTHS);
            } while (!battleship_berth_fits(fleet.berths[ship], ship));
        }
    } while (!battleship_fleet_is_legal(&fleet));
    return fleet;
}

cells_t battleship_fleet_cells(const fleet_t *fleet, int except)
{
    cells_t cells = {0};

    for (int ship = 0; ship < SHIPS; ship++) {
        if (ship != except) {
            cells = cells_union(cells, battleship_berth_cells(fleet->berths[ship], ship));
        }
    }
    return cells;
}

int battleship_fleet_ship_at(const fleet_t *fleet, int cell)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        for (int step = 0; step < battleship_ship_length(ship); step++) {
            if (berth_cell(fleet->berths[ship], step) == cell) {
                return ship;
            }
        }
    }
    return NO_SHIP;
}

void battleship_fleet_pack(const fleet_t *fleet, pack_t *pack)
{
    pack_bytes(pack, fleet->berths, SHIPS);
}

void battleship_fleet_unpack(fleet_t *fleet, unpack_t *unpack)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        fleet->berths[ship] = (berth_t)unpack_number(unpack, 1, BERTHS - 1);
        unpack->failed |= !battleship_berth_fits(fleet->berths[ship], ship);
    }
}

answer_t battleship_fleet_answer(const fleet_t *fleet, cells_t earlier, int cell)
{
    const int ship = battleship_fleet_ship_at(fleet, cell);

    if (ship == NO_SHIP) {
        return (answer_t){SHOT_MISS, NO_SHIP};
    }
    cells_add(&earlier, cell);
    if (cells_within(battleship_berth_cells(fleet->berths[ship], ship), earlier)) {
        return (answer_t){SHOT_SUNK, ship};
    }
    return (answer_t){SHOT_HIT, NO_SHIP};
}

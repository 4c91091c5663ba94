/* fleet.h - the five ships, and where they may lie. Ships may touch but not overlap. */
#ifndef GAMES_BATTLESHIP_RULES_FLEET_H
#define GAMES_BATTLESHIP_RULES_FLEET_H

#include "games/battleship/rules/cells.h"
#include "kit/base/pack.h"
#include "kit/base/random.h"

/* Longest first. */
enum { SHIP_CARRIER, SHIP_BATTLESHIP, SHIP_CRUISER, SHIP_SUBMARINE, SHIP_DESTROYER, SHIPS };

enum { NO_SHIP = -1, SHIP_LENGTH_MAX = 5, FLEET_CELLS = 17, BERTHS = 2 * SEA_CELLS };

int battleship_ship_length(int ship);
/* In lower case. */
const char *battleship_ship_name(int ship);

/* Where a ship lies: its top left cell, plus SEA_CELLS if it runs down rather than across. */
typedef uint8_t berth_t;

static inline berth_t berth_at(int cell, bool down)
{
    return (berth_t)(down ? cell + SEA_CELLS : cell);
}

static inline bool berth_is_down(berth_t berth)
{
    return berth >= SEA_CELLS;
}

/* The cell that is `step` cells along the ship. */
static inline int berth_cell(berth_t berth, int step)
{
    return berth_is_down(berth) ? berth - SEA_CELLS + step * SEA_SIDE : berth + step;
}

/* Whether the whole ship is on the sea. */
bool battleship_berth_fits(berth_t berth, int ship);
/* The berth that puts `step` of the ship on `cell`, pushed back onto the sea if need be. */
berth_t battleship_berth_over(int cell, int step, bool down, int ship);
/* The berth must fit. */
cells_t battleship_berth_cells(berth_t berth, int ship);

typedef struct {
    berth_t berths[SHIPS];
} fleet_t;

bool battleship_fleet_is_legal(const fleet_t *fleet);
/* Every legal layout is equally likely, so there is no habit to learn. */
fleet_t battleship_fleet_random(random_t *random);

/* The cells of all ships but `except`, which may be NO_SHIP. */
cells_t battleship_fleet_cells(const fleet_t *fleet, int except);
/* The ship on this cell, or NO_SHIP. */
int battleship_fleet_ship_at(const fleet_t *fleet, int cell);

void battleship_fleet_pack(const fleet_t *fleet, pack_t *pack);
/* A ship that is off the sea fails `unpack`; overlaps are left to the caller. */
void battleship_fleet_unpack(fleet_t *fleet, unpack_t *unpack);

typedef enum { SHOT_MISS, SHOT_HIT, SHOT_SUNK } outcome_t;

/* All that a shot tells the one who fired it. */
typedef struct {
    outcome_t outcome;
    int sunk_ship; /* NO_SHIP unless the outcome is SHOT_SUNK */
} answer_t;

/* The answer to a shot at `cell`, after those in `earlier`. */
answer_t battleship_fleet_answer(const fleet_t *fleet, cells_t earlier, int cell);

#endif

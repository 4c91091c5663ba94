/* chart.h - all that the gun knows: the answers so far, and the berths that they leave each ship.
 */
#ifndef GAMES_BATTLESHIP_GUN_CHART_H
#define GAMES_BATTLESHIP_GUN_CHART_H

#include "games/battleship/rules/fleet.h"

enum {
    CHART_PLACES_MAX = 2 * SEA_SIDE * (SEA_SIDE - 1), /* the destroyer's, on an empty sea */
    CHANCE_BITS = 16,
    CHANCE_ONE = 1 << CHANCE_BITS,
};

/* How much the player is thought to like each berth, at least 1. Only the ratios matter. */
typedef struct {
    uint16_t weights[SHIPS][BERTHS];
} liking_t;

/* A berth that no answer has ruled out. */
typedef struct {
    cells_t cells;
    uint32_t chance; /* that the ship is here, out of CHANCE_ONE; a survey works it out */
    uint16_t liking;
    berth_t berth;
} place_t;

typedef struct {
    place_t places[CHART_PLACES_MAX];
    int count;
    bool sunk;
} chart_ship_t;

typedef struct {
    chart_ship_t ships[SHIPS];
    cells_t shots, hits;
} chart_t;

void battleship_chart_open(chart_t *chart);
/* Needed once, before the first survey. */
void battleship_chart_set_liking(chart_t *chart, const liking_t *liking);
/* The cell must be new. */
void battleship_chart_mark(chart_t *chart, int cell, answer_t answer);
bool battleship_chart_all_sunk(const chart_t *chart);

/* Whether any legal fleet would have given these answers. Exact, and not cut into slices: it is for
 * answers that come from outside the game. */
bool battleship_chart_is_possible(const chart_t *chart);

#endif

/* aim.h - picks a cell from a surveyed chart. The cell has never been shot at. */
#ifndef GAMES_BATTLESHIP_GUN_AIM_H
#define GAMES_BATTLESHIP_GUN_AIM_H

#include "games/battleship/gun/chart.h"

/* Working memory, too large for a stack. */
typedef struct {
    uint32_t damaged[SEA_CELLS];      /* the chance of a ship that has been hit */
    uint32_t whole[SHIPS][SEA_CELLS]; /* the chance of each ship, not yet hit */
    uint32_t scores[SEA_CELLS];
} aim_t;

/* Finishes a damaged ship well, but searches at random wherever a ship could be. */
int aim_roughly(aim_t *aim, const chart_t *chart, random_t *random);
/* Plays for the fewest shots in all. */
int aim_well(aim_t *aim, const chart_t *chart, random_t *random);

#endif

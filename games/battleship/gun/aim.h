/* aim.h - picks a cell from a surveyed chart. The cell has never been shot at. */
#ifndef GAMES_BATTLESHIP_GUN_AIM_H
#define GAMES_BATTLESHIP_GUN_AIM_H

#include "games/battleship/gun/chart.h"

typedef struct {
    uint32_t damaged[SEA_CELLS];      /* the chance of a ship that has been hit */
    uint32_t whole[SHIPS][SEA_CELLS]; /* the chance of each ship, not yet hit */
    uint32_t appeal[SEA_CELLS];       /* those of the whole ships, weighed and added */
    uint32_t scores[SEA_CELLS];
} aim_t;

/* Each of these is about a slice of work. This one comes first. */
void battleship_aim_add_up(aim_t *aim, const chart_t *chart);
/* Then either: finish a damaged ship well, but search anywhere that a ship could be; */
void battleship_aim_score_roughly(aim_t *aim);
/* or play for the fewest shots in all. */
void battleship_aim_score_well(aim_t *aim, const chart_t *chart);
/* Last, the cell with the best score. Ties go by chance. */
int battleship_aim_choose(const aim_t *aim, const chart_t *chart, random_t *random);

#endif

/* sighting.h - what one player has found out about the other's sea. It is made from answers alone,
 * so a picture drawn from it cannot give a fleet away. All zeros is a sea not yet fired on. */
#ifndef GAMES_BATTLESHIP_RULES_SIGHTING_H
#define GAMES_BATTLESHIP_RULES_SIGHTING_H

#include "games/battleship/rules/fleet.h"

typedef struct {
    bool sunk;
    bool located; /* where ships touch, the answers may leave a wreck's berth open for a while */
    berth_t berth;
    int last_cell;      /* the shot that sank it */
    cells_t hits_known; /* at that time */
} wreck_t;

typedef struct {
    cells_t shots, hits;
    wreck_t wrecks[SHIPS];
    int last_cell; /* this and the answer mean nothing before the first shot */
    answer_t last_answer;
} sighting_t;

void battleship_sighting_add(sighting_t *sighting, int cell, answer_t answer);

int battleship_sighting_sunk_count(const sighting_t *sighting);
/* The cells of the wrecks that are located. */
cells_t battleship_sighting_wreckage(const sighting_t *sighting);

#endif

/* study.h - turns a player's past fleets into a liking for each berth, a slice at a time.
 *
 * Each trait sorts the berths into kinds: by distance from the edge, say. The ships seen of each
 * kind are compared with the number that the liking so far expects. Only the part of the difference
 * that luck cannot explain is believed, so a player without habits is played as a stranger. */
#ifndef GAMES_BATTLESHIP_GUN_STUDY_H
#define GAMES_BATTLESHIP_GUN_STUDY_H

#include "games/battleship/gun/habits.h"

enum { STUDY_KINDS_MAX = SHIPS * BERTHS };

typedef struct {
    liking_t liking; /* 0 where a ship does not fit */
    uint32_t expected[STUDY_KINDS_MAX];
    uint8_t seen[STUDY_KINDS_MAX];
    uint32_t trust;
    int trait, stage;
} study_t;

/* Starts with every berth liked equally. */
void battleship_study_start(study_t *study);
/* One slice. True when `study->liking` is ready. */
bool battleship_study_continue(study_t *study, const habits_t *habits);

#endif

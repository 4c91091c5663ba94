/* habits.h - what the gun remembers of a player: where the ships lay in the last games. */
#ifndef GAMES_BATTLESHIP_GUN_HABITS_H
#define GAMES_BATTLESHIP_GUN_HABITS_H

#include "games/battleship/gun/chart.h"
#include "kit/base/pack.h"

enum {
    HABITS_GAMES_MAX = 32, /* older games are forgotten, so a player can change their ways */
    HABITS_PACKED_BYTES_MAX = 1 + HABITS_GAMES_MAX * SHIPS,
};

/* All zeros has seen nothing. */
typedef struct {
    fleet_t fleets[HABITS_GAMES_MAX]; /* newest first; guesses, so their ships may overlap */
    int count;
} habits_t;

/* Remembers a finished game from its surveyed chart. A ship whose berth the answers left open is
 * drawn by its chances: skipping it would teach the gun that ships lie where it looks first. */
void battleship_habits_add_game(habits_t *habits, const chart_t *chart, random_t *random);

void battleship_habits_pack(const habits_t *habits, pack_t *pack);
/* Impossible content fails `unpack`. */
void battleship_habits_unpack(habits_t *habits, unpack_t *unpack);

#endif

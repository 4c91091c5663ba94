/* words.h - phrases that several screens share. */
#ifndef GAMES_BATTLESHIP_SCREENS_WORDS_H
#define GAMES_BATTLESHIP_SCREENS_WORDS_H

#include "games/battleship/rules/match.h"

enum { WORDS_BYTES = 56 };

const char *battleship_say_player(int player);

/* Each writes to `out`, and returns it. */

/* Such as "B7: hit" or "B7: cruiser sunk"; nothing before the first shot. */
char *battleship_say_last_shot(const sighting_t *sighting, char out[WORDS_BYTES]);
/* A percentage, or a dash before the first shot. */
char *battleship_say_accuracy(uint32_t hits, uint32_t shots, char out[WORDS_BYTES]);
/* A number of shots, or a dash for 0. */
char *battleship_say_best(int shots, char out[WORDS_BYTES]);

#endif

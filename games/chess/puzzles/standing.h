/* standing.h - how the player stands with the puzzles in flash: the rating, the puzzles seen, and
 * the one that waits for an answer. Every change is stored at once, in one record, so neither
 * leaving nor cutting the power undoes a miss or gets rid of a hard puzzle. */
#ifndef CHESS_STANDING_H
#define CHESS_STANDING_H

#include "games/chess/puzzles/set.h"
#include "kit/io.h"

enum { STANDING_KEY = 8, STANDING_FIRST_RATING = 800 };

typedef struct {
    int rating;
    int tried, solved; /* of rated puzzles */
    int waiting;       /* the number, from 1, of a rated puzzle that is not answered; or 0 */
    uint8_t seen[SET_PUZZLES_MAX / 8];
} chess_standing_t;

/* A newcomer's, if there is none that can be read. */
void chess_standing_load(chess_standing_t *standing, const saves_t *saves);

/* How many puzzles that have all of `themes` the player has not seen. */
int chess_standing_fresh(const chess_standing_t *standing, unsigned themes);

/* The index of a puzzle near the player's rating: a fresh one, while there are any. Without
 * `themes` it is rated, and is dealt again and again until it is settled. */
int chess_standing_deal(chess_standing_t *standing, game_io_t *io, unsigned themes);

/* Rates the answer to the puzzle that waits, and returns the change. */
int chess_standing_settle(chess_standing_t *standing, const saves_t *saves, bool is_solved);

#endif

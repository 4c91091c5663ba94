/* set.h - the puzzles in flash, which `chess-lab puzzles-pack` writes. Numbers are low byte first.
 *
 *     2 bytes     how many puzzles there are
 *     4           a checksum of all that follows, which names this set
 *     64 x 13     for each square, the chances in 256 that it is empty or holds each piece
 *     3 each      heads: the size of the body (5 bits), the rating (7) and the themes (12)
 *     the rest    bodies
 *
 * A body is one long number that holds a series of choices (asymmetric numeral systems). Its low
 * byte tells which way the next choice went, and what that does not use of the byte goes back into
 * the number. So a likely choice costs only a fraction of a bit. */
#ifndef CHESS_PUZZLE_SET_H
#define CHESS_PUZZLE_SET_H

#include "games/chess/puzzles/puzzle.h"

enum {
    SET_PUZZLES_MAX = 1280,
    SET_CHANCES = 256,
    SET_CONTENTS = 1 + CHESS_PIECE_KINDS,
    SET_NAME_AT = 2,
    SET_CHANCES_AT = SET_NAME_AT + 4,
    SET_HEADS_AT = SET_CHANCES_AT + CHESS_SQUARES * SET_CONTENTS,
    SET_HEAD_BYTES = 3,
    SET_SIZE_BITS = 5,
    SET_RATING_BITS = 7,
    SET_RATING_STEP = 25,
    SET_BODY_BYTES_MAX = (1 << SET_SIZE_BITS) - 1
};

typedef struct {
    int body_bytes, rating;
    unsigned themes;
} chess_set_head_t;

/* The one that is built in. */
const uint8_t *chess_set(void);

int chess_set_count(const uint8_t *set);
uint32_t chess_set_name(const uint8_t *set);
chess_set_head_t chess_set_head(const uint8_t *set, int index);
void chess_set_unpack(const uint8_t *set, int index, chess_puzzle_t *puzzle);

/* A move is stored as the number of legal moves that are smaller numbers than itself. */
int chess_set_move_rank(const chess_move_t *moves, int count, chess_move_t move);

#endif

/* san.h - moves in Standard Algebraic Notation: written strictly, read as people write them. */
#ifndef CHESS_SAN_H
#define CHESS_SAN_H

#include "games/chess/rules/position.h"

enum { CHESS_SAN_SIZE = 8 }; /* "exd8=Q#" and its terminator */

typedef enum {
    CHESS_SAN_OK,
    CHESS_SAN_NOT_A_MOVE,
    CHESS_SAN_ILLEGAL,
    CHESS_SAN_AMBIGUOUS,
    CHESS_SAN_NO_PROMOTION, /* a pawn reaches the last rank, and no piece is named */
} chess_san_error_t;

/* Names a legal move, from the position before it, and returns `out`. */
const char *chess_san_write(const chess_position_t *position, chess_move_t move,
                            char out[CHESS_SAN_SIZE]);

/* Reads ASCII: Nf3, Ng1-f3, g1f3, 0-0, e8Q, exd6ep, with or without x, +, # and !?. */
chess_san_error_t chess_san_parse(const chess_position_t *position, const char *text,
                                  chess_move_t *move);

/* Whether `text` could name a move in some position. */
bool chess_san_looks_like_move(const char *text);

#endif

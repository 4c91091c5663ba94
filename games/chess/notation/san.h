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

enum { CHESS_SAN_ANY = -1 };

/* What a text says about a move, before its letters are given a meaning. */
typedef struct {
    char lead; /* the letter before the squares, unless that is a small one for a file; or 0 */
    char promotion;
    int8_t from_file, from_rank, to_file, to_rank; /* each may be CHESS_SAN_ANY */
    int8_t castle_step;                            /* the king's, in files, or 0 */
} chess_san_t;

/* Reads ASCII: Nf3, Ng1-f3, g1f3, 0-0, e8Q, ed, exd6ep, with or without x, +, #, !? and the N of a
 * novelty. False if it could name no move in any position. */
bool chess_san_read(const char *text, chess_san_t *san);

/* The one legal move that `san` names, when its letters are English. */
chess_san_error_t chess_san_find(const chess_position_t *position, chess_san_t san,
                                 chess_move_t *move);

/* Both in one. */
chess_san_error_t chess_san_parse(const chess_position_t *position, const char *text,
                                  chess_move_t *move);

#endif

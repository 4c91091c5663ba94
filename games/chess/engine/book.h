/* book.h - the opening book. `chess-lab book` makes its tables from tools/chess/openings.txt. */
#ifndef CHESS_BOOK_H
#define CHESS_BOOK_H

#include "games/chess/rules/position.h"

typedef struct {
    uint32_t key; /* the low half of the position's */
    chess_move_t move;
    uint16_t lines; /* how many openings play it, which is how likely it is to be chosen */
} book_entry_t;

enum { BOOK_NAME_BYTES = 32, BOOK_NAMED_PLIES = 24 };

/* The opening that the first `ply_count` moves play, such as "Sicilian, Najdorf": the last of their
 * positions that has a name, in whatever order it was reached. "" if none has. */
void chess_book_name(const chess_position_t *start, const chess_move_t *moves, int ply_count,
                     char out[BOOK_NAME_BYTES]);

/* A legal move, chosen by `seed`, or CHESS_NO_MOVE when the position is not in the book. */
chess_move_t chess_book_move(const chess_position_t *position, uint32_t seed);

#endif

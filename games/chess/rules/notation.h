/* notation.h - letters for pieces, names for squares, and moves as UCI writes them: e2e4, e7e8q. */
#ifndef CHESS_NOTATION_H
#define CHESS_NOTATION_H

#include "games/chess/rules/position.h"

enum { CHESS_MOVE_TEXT_SIZE = 6 };

/* As in FEN: PNBRQK for White, pnbrqk for Black. Any other letter gives CHESS_EMPTY. */
char chess_piece_letter(chess_piece_t piece);
chess_piece_t chess_piece_from_letter(char letter);

/* Writes two characters, and no terminator. */
void chess_square_write(int square, char out[2]);

/* The square that `text` begins with, in lower case, or CHESS_NO_SQUARE. */
int chess_square_parse(const char *text);

/* Returns `out`. CHESS_NO_MOVE is written 0000. */
const char *chess_move_write(chess_move_t move, char out[CHESS_MOVE_TEXT_SIZE]);

/* The legal move that the whole of `text` names, or CHESS_NO_MOVE. */
chess_move_t chess_move_parse(const chess_position_t *position, const char *text);

#endif

/* fen.h - positions as Forsyth-Edwards Notation. */
#ifndef CHESS_FEN_H
#define CHESS_FEN_H

#include "games/chess/rules/position.h"

#define CHESS_START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* Holds any FEN that we write, and its terminator. */
enum { CHESS_FEN_SIZE = 96 };

/* Reads a FEN and checks that the position is possible. White space may surround each field, and
 * the fields after the side to move may be left off. On an error *position is left alone.
 *
 * With `rest` NULL, nothing may follow the FEN. Otherwise *rest is set to what does, such as the
 * operations of an EPD line. */
chess_position_error_t chess_fen_parse(chess_position_t *position, const char *text,
                                       const char **rest);

/* Writes all six fields and returns `out`. The en-passant square appears only if it can be used. */
const char *chess_fen_write(const chess_position_t *position, char out[CHESS_FEN_SIZE]);

#endif

/* endings.h - what is known about the simplest endings, where a net sees no way to make progress.
 */
#ifndef CHESS_ENDINGS_H
#define CHESS_ENDINGS_H

#include "games/chess/rules/position.h"

/* A certain win scores at least this, and the net's opinion less. */
enum { ENDINGS_WON_CP = 2000 };

/* With more pieces than this, and no bare king, chess_endings_score() has nothing to say. */
enum { ENDINGS_FEW_PIECES = 4 };

CHESS_INLINE bool endings_may_apply(const chess_position_t *position)
{
    return position->piece_count <= ENDINGS_FEW_PIECES ||
           !bitboard_has_several(position->by_colour[CHESS_WHITE]) ||
           !bitboard_has_several(position->by_colour[CHESS_BLACK]);
}

/* Centipawns for the side to move: `net_cp`, unless the ending is a known one. */
int chess_endings_score(const chess_position_t *position, int net_cp);

#endif

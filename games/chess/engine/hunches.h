/* hunches.h - generates quiet moves, each with its promise: how likely it is to be good, going by
 * history and by what it attacks and escapes. */
#ifndef CHESS_HUNCHES_H
#define CHESS_HUNCHES_H

#include "games/chess/engine/history.h"

/* A move in the low half and its promise in the high half, so that one comparison sorts them. */
typedef int32_t ranked_move_t;

CHESS_INLINE ranked_move_t ranked_move(chess_move_t move, int promise)
{
    return promise * 65536 + move;
}

CHESS_INLINE int ranked_promise(ranked_move_t move)
{
    return move >> 16;
}

typedef struct {
    int16_t least;       /* moves that promise less may be left out */
    int16_t check_bonus; /* at most HUNCHES_MOST_CHECK_BONUS */
} hunches_wish_t;

enum { HUNCHES_ALL = INT16_MIN, HUNCHES_MOST_CHECK_BONUS = 20 * PROMISE_ONE };

/* Both append candidates at `out` and return the new end. The second is much quicker, but gives
 * only plain checks by pieces, and not when in check. */
ranked_move_t *chess_hunches_all(const chess_position_t *position, bitboard_t checkers,
                                 const history_t *history, hunches_wish_t wish, ranked_move_t *out);
ranked_move_t *chess_hunches_checks(const chess_position_t *position, const history_t *history,
                                    hunches_wish_t wish, ranked_move_t *out);

#endif

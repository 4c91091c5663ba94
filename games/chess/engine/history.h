/* history.h - what the search has lately learned about quiet moves, for guessing at the next. */
#ifndef CHESS_HISTORY_H
#define CHESS_HISTORY_H

#include "games/chess/rules/position.h"
#include "kit/base/maths.h"

/* A move's promise is the logarithm of its odds of being good, in these units. */
enum { PROMISE_ONE = 1024 };

enum {
    HISTORY_LIMIT = 16 * PROMISE_ONE,
    WORTH_PER_CP = 24,
    WORTH_LIMIT = 4096,
    WORTH_TEMPO_CP = 30, /* what a move that changes nothing seems to lose */
    WORTH_SURPRISE_CP = 150
};

typedef struct {
    /* How often a move to, or from, each square has been good: within HISTORY_LIMIT either way. */
    int16_t target[CHESS_SQUARES], origin[CHESS_SQUARES];
    int16_t worth[CHESS_SQUARES]; /* of standing there, going by the net's scores */
} piece_history_t;

typedef struct {
    piece_history_t by_piece[CHESS_PIECE_KINDS];
} history_t;

CHESS_INLINE int history_of_leaving(const piece_history_t *piece, int square)
{
    return (piece->origin[square] >> 5) - (piece->worth[square] >> 2);
}

CHESS_INLINE int history_of_reaching(const piece_history_t *piece, int square)
{
    return (piece->target[square] >> 4) + (piece->worth[square] >> 2);
}

CHESS_INLINE int history_promise(const history_t *history, const chess_position_t *position,
                                 chess_move_t move)
{
    const int from = chess_move_from(move);
    const piece_history_t *piece = &history->by_piece[position->board[from] - CHESS_FIRST_PIECE];
    return history_of_leaving(piece, from) + history_of_reaching(piece, chess_move_to(move));
}

/* Old results fade as new ones come in. */
CHESS_INLINE void history_reward(history_t *history, const chess_position_t *position,
                                 chess_move_t move, int bonus)
{
    const int from = chess_move_from(move);
    piece_history_t *piece = &history->by_piece[position->board[from] - CHESS_FIRST_PIECE];
    int16_t *target = &piece->target[chess_move_to(move)];
    int16_t *origin = &piece->origin[from];
    *target = (int16_t)(*target + bonus - *target * int_abs(bonus) / HISTORY_LIMIT);
    *origin = (int16_t)(*origin + bonus - *origin * int_abs(bonus) / HISTORY_LIMIT);
}

/* `move` has been made, and has changed the evaluation by `gain_cp` for its side. */
CHESS_INLINE void history_note_gain(history_t *history, const chess_position_t *position,
                                    chess_move_t move, int gain_cp)
{
    const int to = chess_move_to(move);
    int16_t *worth = history->by_piece[position->board[to] - CHESS_FIRST_PIECE].worth;
    int16_t *left = &worth[chess_move_from(move)];
    const int gain = int_clamp(gain_cp + WORTH_TEMPO_CP, -WORTH_SURPRISE_CP, WORTH_SURPRISE_CP);
    const int error = gain * WORTH_PER_CP - (worth[to] - *left);

    worth[to] = (int16_t)int_clamp(worth[to] + (error >> 3), -WORTH_LIMIT, WORTH_LIMIT - 1);
    *left = (int16_t)int_clamp(*left - (error >> 5), -WORTH_LIMIT, WORTH_LIMIT - 1);
}

#endif

/* picker.h - hands the search a position's candidate moves, likeliest first. It generates them in
 * stages, since the first move or two usually make the rest unnecessary. */
#ifndef CHESS_PICKER_H
#define CHESS_PICKER_H

#include "games/chess/rules/moves.h"

enum { HISTORY_LIMIT = 16384 };

/* How often each quiet move has lately been good, within HISTORY_LIMIT either way. */
typedef struct {
    int16_t by_target[CHESS_PIECE_KINDS][CHESS_SQUARES];
} history_t;

typedef enum {
    PICK_TABLE_MOVE,
    PICK_GENERATE_NOISY,
    PICK_GOOD_NOISY,
    PICK_KILLER,
    PICK_COUNTER,
    PICK_GENERATE_QUIET,
    PICK_QUIET,
    PICK_BAD_NOISY
} pick_stage_t;

/* A move in the low half and its priority in the high half, so that one comparison sorts them. */
typedef int32_t ranked_move_t;

typedef struct {
    bitboard_t checkers;
    /* Its part of the move stack, which must have room for CHESS_MAX_MOVES. Losing captures are
     * set aside from `begin` to `bad_end`. */
    ranked_move_t *begin, *bad_end, *next, *end;
    chess_move_t table_move; /* best when the position was last searched */
    chess_move_t killer;     /* refuted a sibling position; like `counter`, no promotion */
    chess_move_t counter;    /* refuted the opponent's last move elsewhere */
    uint8_t stage;           /* the pick_stage_t to go on from */
    bool skip_quiet;         /* the search may set this at any time */
} picker_t;

/* Goes back to the first move. The caller sets `checkers`, `begin` and the three moves. */
CHESS_INLINE void picker_rewind(picker_t *picker)
{
    picker->bad_end = picker->end = picker->begin;
    picker->stage = PICK_TABLE_MOVE;
    picker->skip_quiet = false;
}

/* Each candidate once, then CHESS_NO_MOVE. */
chess_move_t chess_picker_next(picker_t *picker, const chess_position_t *position,
                               const history_t *history);

/* Only the noisy candidates, less those that give a piece for a guarded pawn. */
chess_move_t chess_picker_next_noisy(picker_t *picker, const chess_position_t *position);

CHESS_INLINE int history_of(const history_t *history, const chess_position_t *position,
                            chess_move_t move)
{
    return history->by_target[position->board[chess_move_from(move)] - CHESS_FIRST_PIECE]
                             [chess_move_to(move)];
}

/* Old results fade as new ones come in. */
CHESS_INLINE void history_reward(history_t *history, const chess_position_t *position,
                                 chess_move_t move, int bonus)
{
    int16_t *entry = &history->by_target[position->board[chess_move_from(move)] - CHESS_FIRST_PIECE]
                                        [chess_move_to(move)];
    *entry = (int16_t)(*entry + bonus - *entry * (bonus < 0 ? -bonus : bonus) / HISTORY_LIMIT);
}

#endif

/* picker.h - hands the search a position's candidate moves, likeliest first. It generates them in
 * stages, since the first move or two usually make the rest unnecessary. */
#ifndef CHESS_PICKER_H
#define CHESS_PICKER_H

#include "games/chess/engine/hunches.h"
#include "games/chess/rules/moves.h"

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

/* Which quiet moves are still wanted. */
typedef enum { QUIETS_ALL, QUIETS_CHECKS, QUIETS_NONE } quiets_t;

typedef struct {
    bitboard_t checkers;
    /* Its part of the move stack, which must have room for CHESS_MAX_MOVES. Losing captures are
     * set aside from `begin` to `bad_end`. */
    ranked_move_t *begin, *bad_end, *next, *end;
    chess_move_t table_move; /* best when the position was last searched */
    chess_move_t killer;     /* refuted a sibling position; like `counter`, no promotion */
    chess_move_t counter;    /* refuted the opponent's last move elsewhere */
    uint8_t stage;           /* the pick_stage_t to go on from */
    /* The search may narrow these two at any time. */
    uint8_t quiets; /* a quiets_t */
    hunches_wish_t wish;
    int16_t promise; /* of the quiet move just given */
} picker_t;

/* Goes back to the first move. The caller sets `checkers`, `begin` and the three moves. */
CHESS_INLINE void picker_rewind(picker_t *picker)
{
    picker->bad_end = picker->end = picker->begin;
    picker->stage = PICK_TABLE_MOVE;
    picker->quiets = QUIETS_ALL;
    picker->wish = (hunches_wish_t){.least = HUNCHES_ALL};
}

/* Each candidate once, then CHESS_NO_MOVE. */
chess_move_t chess_picker_next(picker_t *picker, const chess_position_t *position,
                               const history_t *history);

/* Only the noisy candidates, less those that give a piece for a guarded pawn. */
chess_move_t chess_picker_next_noisy(picker_t *picker, const chess_position_t *position);

#endif

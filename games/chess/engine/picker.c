#include "games/chess/engine/picker.h"

#include "games/chess/engine/exchange.h"

enum { GUESS_PROMISE = 1500 };

CHESS_INLINE bitboard_t guarded_by_their_pawns(const chess_position_t *position)
{
    const chess_colour_t them = chess_opponent(position->side);
    return bitboard_pawn_attacks(them, chess_pieces(position, them, CHESS_PAWN));
}

/* The most valuable victim first, taken by the cheapest attacker. */
static void generate_noisy(picker_t *picker, const chess_position_t *position, bitboard_t spared)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const chess_move_t *end = chess_noisy_candidates(position, picker->checkers, spared, moves);
    ranked_move_t *out = picker->begin;

    for (const chess_move_t *move = moves; move < end; move++) {
        const int victim = position->board[chess_move_to(*move)];
        const int attacker = position->board[chess_move_from(*move)];
        *out++ = ranked_move(*move, (victim + chess_move_kind(*move)) * 8 - attacker);
    }
    picker->next = picker->begin;
    picker->end = out;
}

CHESS_INLINE void generate_quiet(picker_t *picker, const chess_position_t *position,
                                 const history_t *history)
{
    ranked_move_t *out = picker->next = picker->bad_end;
    picker->end = picker->quiets == QUIETS_ALL
                      ? chess_hunches_all(position, picker->checkers, history, picker->wish, out)
                  : picker->quiets == QUIETS_CHECKS
                      ? chess_hunches_checks(position, history, picker->wish, out)
                      : out;
}

/* Few moves are ever taken, so finding each is cheaper than sorting all. */
CHESS_INLINE ranked_move_t take_best(picker_t *picker)
{
    ranked_move_t *const end = picker->end;
    ranked_move_t best = *picker->next++;

    *end = INT32_MAX; /* ends the inner loop, which then needs only one test */
    for (ranked_move_t *other = picker->next;;) {
        ranked_move_t found;
        do {
            found = *other++;
        } while (found <= best);
        if (other > end) {
            return best;
        }
        other[-1] = best;
        best = found;
    }
}

CHESS_INLINE bool is_quiet_guess(const picker_t *picker, const chess_position_t *position,
                                 chess_move_t move)
{
    return move != CHESS_NO_MOVE && move != picker->table_move && picker->quiets == QUIETS_ALL &&
           chess_move_kind(move) < CHESS_MOVE_EN_PASSANT &&
           position->board[chess_move_to(move)] == CHESS_EMPTY &&
           chess_is_candidate(position, move);
}

CHESS_INLINE chess_move_t next_good_noisy(picker_t *picker, const chess_position_t *position)
{
    while (picker->next != picker->end) {
        const chess_move_t move = (chess_move_t)take_best(picker);
        if (move == picker->table_move) {
            continue;
        }
        if (chess_exchange_gains(position, move, 0)) {
            return move;
        }
        *picker->bad_end++ = move;
    }
    return CHESS_NO_MOVE;
}

CHESS_INLINE chess_move_t next_quiet(picker_t *picker)
{
    while (picker->quiets != QUIETS_NONE && picker->next != picker->end) {
        const ranked_move_t best = take_best(picker);
        const chess_move_t move = (chess_move_t)best;
        if (ranked_promise(best) < picker->wish.least) {
            break;
        }
        if (move != picker->table_move && (picker->quiets == QUIETS_CHECKS ||
                                           (move != picker->killer && move != picker->counter))) {
            picker->promise = (int16_t)ranked_promise(best);
            return move;
        }
    }
    return CHESS_NO_MOVE;
}

chess_move_t chess_picker_next(picker_t *picker, const chess_position_t *position,
                               const history_t *history)
{
    chess_move_t move;

    switch ((pick_stage_t)picker->stage) {
    case PICK_TABLE_MOVE:
        picker->stage = PICK_GENERATE_NOISY;
        if (picker->table_move != CHESS_NO_MOVE &&
            chess_is_candidate(position, picker->table_move)) {
            return picker->table_move;
        }
        __attribute__((fallthrough));
    case PICK_GENERATE_NOISY:
        generate_noisy(picker, position, 0);
        picker->stage = PICK_GOOD_NOISY;
        __attribute__((fallthrough));
    case PICK_GOOD_NOISY:
        move = next_good_noisy(picker, position);
        if (move != CHESS_NO_MOVE) {
            return move;
        }
        __attribute__((fallthrough));
    case PICK_KILLER:
        picker->stage = PICK_COUNTER;
        picker->promise = GUESS_PROMISE;
        if (is_quiet_guess(picker, position, picker->killer)) {
            return picker->killer;
        }
        __attribute__((fallthrough));
    case PICK_COUNTER:
        picker->stage = PICK_GENERATE_QUIET;
        if (picker->counter != picker->killer &&
            is_quiet_guess(picker, position, picker->counter)) {
            return picker->counter;
        }
        __attribute__((fallthrough));
    case PICK_GENERATE_QUIET:
        generate_quiet(picker, position, history);
        picker->stage = PICK_QUIET;
        __attribute__((fallthrough));
    case PICK_QUIET:
        move = next_quiet(picker);
        if (move != CHESS_NO_MOVE) {
            return move;
        }
        picker->stage = PICK_BAD_NOISY;
        picker->next = picker->begin;
        picker->end = picker->bad_end;
        __attribute__((fallthrough));
    case PICK_BAD_NOISY:
        break;
    }
    return picker->next != picker->end ? (chess_move_t)*picker->next++ : CHESS_NO_MOVE;
}

chess_move_t chess_picker_next_noisy(picker_t *picker, const chess_position_t *position)
{
    if (picker->stage == PICK_TABLE_MOVE) {
        const bitboard_t pawns = chess_pieces(position, chess_opponent(position->side), CHESS_PAWN);
        generate_noisy(picker, position, pawns & guarded_by_their_pawns(position));
        picker->stage = PICK_GOOD_NOISY;
    }
    return picker->next != picker->end ? (chess_move_t)take_best(picker) : CHESS_NO_MOVE;
}

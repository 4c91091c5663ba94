/* pruning.h - the search's gambles: which positions and moves are not worth a full look. Each saves
 * far more time than its rare mistakes cost. Inlined into search.c. */
#ifndef CHESS_PRUNING_H
#define CHESS_PRUNING_H

#include "games/chess/engine/endings.h"
#include "games/chess/engine/exchange.h"
#include "games/chess/engine/search.h"
#include "kit/base/maths.h"

/* A _DEPTH is the most at which a rule applies, a _FROM_DEPTH the least. */
enum {
    FAR_AHEAD_DEPTH = 7,
    FAR_AHEAD_CP = 22,
    FAR_AHEAD_CP_PER_PLY = 50,
    FAR_AHEAD_CP_PER_SQUARE = 8,
    FAR_AHEAD_IMPROVING_CP = 40,
    SIEGE_FROM_DEPTH = 2,
    PASS_FROM_DEPTH = 3,
    PASS_REDUCTION = 3,
    PASS_CP_PER_REDUCTION = 130,
    UNGUIDED_FROM_DEPTH = 5,
    SINGULAR_FROM_DEPTH = 6,
    SINGULAR_CP_PER_PLY = 2,
    SINGULAR_TWICE_CP = 25,
    SINGULAR_TWICE_PLIES = 8,
    MOVE_PRUNING_DEPTH = 8,
    SACRIFICE_FROM_DEPTH = 2,
    FUTILE_CAPTURE_CP = 85,
    FUTILE_CAPTURE_CP_PER_PLY = 60,
    QUIET_LOSS_CP_PER_PLY = -45,
    NOISY_LOSS_CP_PER_PLY = -95,
};

/* In units of promise: how much less a quiet move needs in order to be tried, or how much more. */
enum {
    HOPE = 2650,
    HOPE_PER_PLY = 1580,
    HOPE_IF_PRINCIPAL = 4000,
    HOPE_IF_IMPROVING = 500,
    HOPE_PER_CP = 185, /* above alpha, divided by one more than the depth */
    HOPE_LEAD_CP = 145,
    CHECK_LAG_32NDS = 8, /* a check is held back by only so much of the lag */
    CHECK_LAG_LIMIT = 5000,
    LATENESS_PER_32ND = 142, /* of the natural logarithm of the move's number */
    ONLY_CHECKS_FROM = 3000,
};

/* In 1024ths of a ply. */
enum {
    REDUCTION = 1500,
    REDUCTION_PER_LATENESS = 28, /* 64ths */
    REDUCTION_IF_CUTTING = 1280,
    REDUCTION_IF_PRINCIPAL = -1000,
    REDUCTION_AT_ROOT = -1100, /* or a quiet sacrifice would never be followed to its point */
    REDUCTION_IF_WORSENING = 800,
    REDUCTION_PER_PROMISE = -58, /* 64ths */
};

CHESS_INLINE int pruning_log_32nds(int number)
{
    static const uint8_t logs[32] = {0,  0,   22,  35,  44,  52,  57,  62,  67,  70, 74,
                                     77, 80,  82,  84,  87,  89,  91,  92,  94,  96, 97,
                                     99, 100, 102, 103, 104, 105, 107, 108, 109, 110};
    return logs[int_min(number, 31)];
}

/* Passing proves nothing with only pawns left, when having to move is often what loses. */
CHESS_INLINE bool pruning_has_pieces(const chess_position_t *position)
{
    return position->by_colour[position->side] &
           ~(position->by_type[CHESS_PAWN] | position->by_type[CHESS_KING]);
}

/* "Reverse futility": so far above beta that the remaining plies will not bring it down. */
CHESS_INLINE bool pruning_is_far_ahead(const node_t *node, int estimate)
{
    const int margin =
        FAR_AHEAD_CP +
        (FAR_AHEAD_CP_PER_PLY + FAR_AHEAD_CP_PER_SQUARE * node->depth) * node->depth -
        (node->improving ? FAR_AHEAD_IMPROVING_CP : 0);
    return node->depth <= FAR_AHEAD_DEPTH && estimate - margin >= node->beta;
}

/* Whether the other side's queen bears on a square beside the king, with help. Material says little
 * then, as mate may be a move away. */
static inline bool pruning_is_besieged(const chess_position_t *position)
{
    const chess_colour_t them = chess_opponent(position->side);
    const bitboard_t queens = chess_pieces(position, them, CHESS_QUEEN);
    if (queens == 0) {
        return false;
    }
    const int queen = bitboard_first(queens);
    const bitboard_t others = chess_occupied(position) ^ bitboard_of(queen);
    bitboard_t beside = chess_bitboard_attacks(CHESS_QUEEN, queen, others) &
                        chess_bitboard_views[position->king[position->side]].king;
    while (beside != 0) {
        if (chess_attackers(position, bitboard_pop(&beside), them, others) & others) {
            return true;
        }
    }
    return false;
}

/* "Null move": if we stay above beta even after passing, a real move will do so too. */
CHESS_INLINE bool pruning_may_pass(const node_t *node, const chess_position_t *position,
                                   int estimate)
{
    return node->depth >= PASS_FROM_DEPTH && estimate >= node->beta && node->eval >= node->beta &&
           node[-1].move != CHESS_NO_MOVE && pruning_has_pieces(position);
}

CHESS_INLINE int pruning_depth_after_pass(const node_t *node, int estimate)
{
    return node->depth - 1 - PASS_REDUCTION - node->depth / 4 -
           int_min((estimate - node->beta) / PASS_CP_PER_REDUCTION, 3);
}

/* "Late move reduction", in plies: it grows with the logarithms of the depth and of the move's
 * place in the order. */
CHESS_INLINE int pruning_reduction(const node_t *node, bool is_quiet, bool gives_check)
{
    if (node->depth < 3 || node->moves_seen <= 1 + node->is_principal) {
        return 0;
    }
    if (!is_quiet) {
        return node->picker.stage == PICK_BAD_NOISY && !gives_check;
    }
    const int lateness = pruning_log_32nds(node->depth) * pruning_log_32nds(node->moves_seen);
    const int promise =
        node->picker.promise -
        (gives_check && node->picker.stage == PICK_QUIET ? node->picker.wish.check_bonus : 0);
    const int reduction =
        REDUCTION + (lateness * REDUCTION_PER_LATENESS + promise * REDUCTION_PER_PROMISE) / 64 +
        node->expects_cutoff * REDUCTION_IF_CUTTING + node->is_principal * REDUCTION_IF_PRINCIPAL +
        !node->improving * REDUCTION_IF_WORSENING + (node->ply == 0) * REDUCTION_AT_ROOT;
    return int_clamp(reduction >> 10, 0, node->move_depth - 1);
}

/* The plies that the table's move gains or loses, once its rivals have been tried against a bound.
 */
CHESS_INLINE int pruning_singular_extension(const node_t *node, int rival_bound)
{
    if (node->best_score >= rival_bound) {
        return -(int)node->expects_cutoff;
    }
    return 1 + (!node->is_principal && node->ply < SINGULAR_TWICE_PLIES &&
                node->best_score < rival_bound - SINGULAR_TWICE_CP);
}

CHESS_INLINE bool pruning_may_skip_moves(const node_t *node)
{
    return node->depth <= MOVE_PRUNING_DEPTH && node->ply > 0 && node->alpha < ENDINGS_WON_CP;
}

/* Sets how likely a quiet move is to raise alpha here, whatever the move. A check can win however
 * far behind its side is, so it gets back most of what the lag takes. */
CHESS_INLINE void pruning_set_hope(node_t *node)
{
    const int lead_cp =
        node->picker.checkers != 0 ? 0 : int_min(node->eval - node->alpha, HOPE_LEAD_CP);
    const int lead = int_max(lead_cp * HOPE_PER_CP / (node->depth + 1), -HUNCHES_MOST_CHECK_BONUS);

    node->hope =
        (int16_t)(HOPE + HOPE_PER_PLY * node->depth + lead + node->improving * HOPE_IF_IMPROVING +
                  node->is_principal * HOPE_IF_PRINCIPAL);
    node->picker.wish.check_bonus =
        (int16_t)(lead < 0 ? -lead - int_min(-lead * CHECK_LAG_32NDS / 32, CHECK_LAG_LIMIT) : 0);
}

/* The promise that the next quiet move needs: the more have failed, the less likely it is to hold.
 */
CHESS_INLINE int pruning_least_promise(const node_t *node)
{
    return int_min(LATENESS_PER_32ND * pruning_log_32nds(node->moves_seen + 1) - node->hope,
                   INT16_MAX);
}

/* Whether the piece that `move` moves would itself give check. */
static inline bool pruning_checks(const chess_position_t *position, chess_move_t move)
{
    const int king = position->king[chess_opponent(position->side)];
    const int to = chess_move_to(move);
    return bitboard_in_sight(chess_piece_type(position->board[chess_move_from(move)]), to, king) &&
           (chess_bitboard_between(to, king) & chess_occupied(position)) == 0;
}

/* For a guess or a capture, whose promise is not known. */
CHESS_INLINE bool pruning_skips_move(const node_t *node, const chess_position_t *position,
                                     chess_move_t move, bool is_quiet)
{
    if (is_quiet) {
        return (node->picker.stage != PICK_QUIET || node->picker.checkers != 0) &&
               move != node->picker.table_move &&
               !chess_exchange_gains(position, move, QUIET_LOSS_CP_PER_PLY * node->depth);
    }
    const int victim_cp =
        chess_exchange_value[chess_piece_type(position->board[chess_move_to(move)])];
    const bool is_futile =
        node->picker.checkers == 0 && chess_move_kind(move) == CHESS_MOVE_PLAIN &&
        node->eval + victim_cp * 3 / 2 + FUTILE_CAPTURE_CP_PER_PLY * node->depth <= node->alpha &&
        position->piece_count > ENDINGS_FEW_PIECES + 2;
    if (!is_futile && (node->picker.stage != PICK_BAD_NOISY ||
                       chess_exchange_gains(position, move, NOISY_LOSS_CP_PER_PLY * node->depth))) {
        return false;
    }
    const bool check_would_save_it = is_futile || node->depth >= SACRIFICE_FROM_DEPTH;
    return !check_would_save_it || !pruning_checks(position, move);
}

/* At the horizon: a capture that loses material, or wins too little to matter. */
CHESS_INLINE bool pruning_skips_capture(const node_t *node, const chess_position_t *position,
                                        chess_move_t move)
{
    const int needed_cp = node->alpha - node->eval - FUTILE_CAPTURE_CP;
    const int victim_cp =
        chess_exchange_value[chess_piece_type(position->board[chess_move_to(move)])];
    if (chess_move_kind(move) != CHESS_MOVE_PLAIN) {
        return chess_move_promotion(move) != CHESS_NO_TYPE &&
               chess_move_promotion(move) != CHESS_QUEEN;
    }
    /* The net prices pieces above their textbook values, and the last ones most of all. */
    if (victim_cp * 3 / 2 < needed_cp && position->piece_count > ENDINGS_FEW_PIECES + 2) {
        return true;
    }
    return !chess_exchange_gains(position, move, needed_cp > 0);
}

#endif

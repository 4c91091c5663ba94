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
    FAR_AHEAD_CP_PER_PLY = 60,
    FAR_BEHIND_DEPTH = 3,
    FAR_BEHIND_CP_PER_PLY = 190,
    PASS_FROM_DEPTH = 3,
    PASS_REDUCTION = 3,
    PASS_CP_PER_REDUCTION = 130,
    UNGUIDED_FROM_DEPTH = 4,
    SINGULAR_FROM_DEPTH = 6,
    SINGULAR_CP_PER_PLY = 2,
    MOVE_PRUNING_DEPTH = 8,
    FUTILE_CP = 60,
    FUTILE_CP_PER_PLY = 60,
    FUTILE_CAPTURE_CP = 120,
    BAD_HISTORY_PER_PLY = -2500,
    QUIET_LOSS_CP_PER_PLY = -45,
    NOISY_LOSS_CP_PER_PLY = -95,
    HISTORY_PER_REDUCTION = 8192
};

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
        FAR_AHEAD_CP_PER_PLY * node->depth - (node->improving ? FAR_AHEAD_CP_PER_PLY * 3 / 4 : 0);
    return node->depth <= FAR_AHEAD_DEPTH && estimate - margin >= node->beta;
}

/* "Razoring": so far below alpha that only a capture could help. */
CHESS_INLINE bool pruning_is_far_behind(const node_t *node, int estimate)
{
    return node->depth <= FAR_BEHIND_DEPTH &&
           estimate + FAR_BEHIND_CP_PER_PLY * node->depth * node->depth < node->alpha &&
           node->alpha < ENDINGS_WON_CP;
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
CHESS_INLINE int pruning_lateness(const node_t *node)
{
    static const uint8_t log_32nds[32] = {0,  0,   22,  35,  44,  52,  57,  62,  67,  70, 74,
                                          77, 80,  82,  84,  87,  89,  91,  92,  94,  96, 97,
                                          99, 100, 102, 103, 104, 105, 107, 108, 109, 110};
    const int product =
        log_32nds[int_min(node->depth, 31)] * log_32nds[int_min(node->moves_seen, 31)];
    return (product * 7 / 16 + 800) / 1024;
}

CHESS_INLINE int pruning_reduction(const node_t *node, int history, bool is_quiet, bool gives_check)
{
    if (node->depth < 3 || node->moves_seen <= 1 + node->is_principal) {
        return 0;
    }
    if (!is_quiet) {
        return node->picker.stage == PICK_BAD_NOISY && !gives_check;
    }
    const bool is_guess = node->picker.stage < PICK_QUIET;
    const int reduction = pruning_lateness(node) + node->expects_cutoff + !node->improving -
                          node->is_principal - gives_check - is_guess -
                          history / HISTORY_PER_REDUCTION;
    return int_clamp(reduction, 0, node->move_depth - 1);
}

/* Whether to try no more quiet moves here: enough have failed, or none could make up the lag. */
CHESS_INLINE bool pruning_quiets_are_futile(const node_t *node)
{
    const int depth = (uint8_t)node->depth; /* at least 1 here */
    if (node->moves_seen >= (3 + depth * depth) >> !node->improving) {
        return true;
    }
    const int reduced_depth = int_max(depth - pruning_lateness(node), 0);
    return node->picker.checkers == 0 &&
           node->eval + FUTILE_CP + FUTILE_CP_PER_PLY * reduced_depth <= node->alpha;
}

CHESS_INLINE bool pruning_skips_move(const search_t *search, const node_t *node, chess_move_t move,
                                     bool is_quiet)
{
    const chess_position_t *position = &search->position;
    if (!is_quiet) {
        return node->picker.stage == PICK_BAD_NOISY &&
               !chess_exchange_gains(position, move, NOISY_LOSS_CP_PER_PLY * node->depth);
    }
    return (node->picker.stage == PICK_QUIET &&
            history_of(&search->lessons.history, position, move) <
                BAD_HISTORY_PER_PLY * node->depth) ||
           !chess_exchange_gains(position, move, QUIET_LOSS_CP_PER_PLY * node->depth);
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

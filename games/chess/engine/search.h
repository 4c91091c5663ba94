/* search.h - one alpha-beta search to a given depth, which can pause after any node.
 *
 * What would be the local variables of a recursive function are a node_t for each ply, and what
 * would be the place to return to is its `step`. */
#ifndef CHESS_SEARCH_H
#define CHESS_SEARCH_H

#include "games/chess/engine/levels.h"
#include "games/chess/engine/net.h"
#include "games/chess/engine/picker.h"
#include "games/chess/engine/transpositions.h"

enum {
    SEARCH_INFINITY = CHESS_MATE + 1,
    SEARCH_MAX_PLY = 48,
    SEARCH_MOVE_STACK = 1024,
    SEARCH_SUMS_KEPT = 10, /* plies of net sums; deeper lines reuse them in a ring */
    SEARCH_SCORES_KEPT = 1024,
    SEARCH_QUIETS_REMEMBERED = 10,
    SEARCH_PATTERN_BITS = 8
};

typedef enum {
    STEP_ENTER,
    STEP_AFTER_PASS,
    STEP_NEXT_MOVE,
    STEP_AFTER_MOVE,
    STEP_NEXT_CAPTURE,
    STEP_AFTER_CAPTURE
} step_t;

typedef struct {
    net_sums_t sums;
    const struct node *owner;
} kept_sums_t;

typedef struct node {
    picker_t picker;
    kept_sums_t *sums;
    chess_undo_t undo;
    int16_t alpha, beta;
    int16_t best_score; /* in the end, the node's result */
    int16_t eval;       /* the static evaluation; -SEARCH_INFINITY in check */
    int16_t hope;       /* see pruning_set_hope() */
    chess_move_t move;  /* being searched; CHESS_NO_MOVE for a pass */
    chess_move_t best_move;
    int8_t depth;       /* plies still to go; at 0, only captures */
    int8_t asked_depth; /* `depth` as the parent set it */
    int8_t move_depth;  /* what `move` gets when it is not reduced */
    uint8_t ply;
    uint8_t step;
    uint8_t moves_seen;
    uint8_t quiet_count;
    bool is_principal; /* its exact score matters, not just a bound */
    bool expects_cutoff;
    bool improving; /* the evaluation is better than two plies ago */

    /* While it tests whether the table's move is the only good one, the real bounds wait here. */
    bool testing_singular;
    int8_t table_move_extension;
    int8_t real_depth;
    int16_t real_alpha, real_beta;

    chess_move_t quiets[SEARCH_QUIETS_REMEMBERED]; /* those that were tried and failed */
} node_t;

typedef enum { PATTERN_PAWNS, PATTERN_WHITE_PIECES, PATTERN_BLACK_PIECES, PATTERN_KINDS } pattern_t;

/* What carries over from move to move, besides the table. */
typedef struct {
    history_t history;
    chess_move_t counters[CHESS_PIECE_KINDS][CHESS_SQUARES];
    /* By side to move and pattern: how far the net has lately been from the search's result. */
    int16_t corrections[2][PATTERN_KINDS][1 << SEARCH_PATTERN_BITS];
    uint32_t net_scores[SEARCH_SCORES_KEPT]; /* of the latest positions, by key */
} lessons_t;

typedef struct {
    chess_position_t position; /* of the current node */
    transpositions_t table;
    node_t *node;
    level_t level;
    uint32_t seed;
    int root_move_count;
    int ranked_count;   /* the first so many root moves already have their rank, and are left out */
    bool has_all_moves; /* the root's moves are all the legal ones */
    bool has_news;      /* `report` has changed */
    int keys_before_root;
    /* For finding repetitions: the low half of each key in the game, then in the current line. */
    uint32_t keys[CHESS_FIFTY_MOVES_PLIES + SEARCH_MAX_PLY];

    lessons_t lessons;
    chess_report_t report; /* the search updates the move, line and score */
    chess_move_t root_moves[CHESS_MAX_MOVES];
    /* The best line from each ply, ended by CHESS_NO_MOVE if short; columns are plies too. */
    chess_move_t lines[CHESS_MAX_LINE][CHESS_MAX_LINE];
    kept_sums_t sums[SEARCH_SUMS_KEPT];
    node_t nodes[SEARCH_MAX_PLY];
    ranked_move_t move_stack[SEARCH_MOVE_STACK];
} search_t;

/* Sets out from search->position, looking for a score between alpha and beta. */
void chess_search_begin(search_t *search, int depth, int alpha, int beta);

/* Visits nodes, counting *budget down, and returns true if it finished before that ran out. */
bool chess_search_run(search_t *search, int *budget);

static inline int search_result(const search_t *search)
{
    return search->nodes[0].best_score;
}

#endif

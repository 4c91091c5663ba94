/* Each step function does one stretch of a node's work and returns the node that goes on: itself, a
 * child that it has set up, or its parent once its own best_score is final. */
#include "games/chess/engine/search.h"

#include "games/chess/engine/judge.h"
#include "games/chess/engine/pruning.h"

#include <string.h>

enum {
    HISTORY_BONUS_PER_PLY = 530,
    HISTORY_BONUS_LIMIT = 2200,
    TABLE_TRUSTED_PLIES = 88 /* stored scores know nothing of an approaching fifty-move draw */
};

CHESS_INLINE node_t *leave(node_t *node, int score)
{
    node->best_score = (int16_t)score;
    return node->ply > 0 ? node - 1 : NULL;
}

/* Has the child search the position on the board. The bounds are from the parent's side. */
CHESS_INLINE node_t *descend(node_t *node, int depth, int alpha, int beta)
{
    node_t *child = node + 1;
    child->step = STEP_ENTER;
    child->depth = (int8_t)depth;
    child->alpha = (int16_t)-beta;
    child->beta = (int16_t)-alpha;
    child->picker.begin = node->picker.end;
    return child;
}

/* A child's sums follow from these. */
CHESS_INLINE void keep_sums_ready(search_t *search, const node_t *node)
{
    if (node->sums->owner != node) {
        judge_update_sums(search, node);
    }
}

CHESS_INLINE void make_move(search_t *search, node_t *node, chess_move_t move)
{
    keep_sums_ready(search, node);
    node->move = move;
    chess_make(&search->position, move, &node->undo);
    node[1].picker.checkers = chess_checkers_after(&search->position, move);
}

/* Where the reply to the move that led to `node` is remembered; NULL if no move did. */
CHESS_INLINE chess_move_t *counter_slot(search_t *search, const node_t *node)
{
    if (node->ply == 0 || node[-1].move == CHESS_NO_MOVE) {
        return NULL;
    }
    const int square = chess_move_to(node[-1].move);
    return &search->lessons.counters[search->position.board[square] - CHESS_FIRST_PIECE][square];
}

CHESS_INLINE bool is_overlooked(const search_t *search, const node_t *node, chess_move_t move)
{
    return search->level.oversight != 0 && node->ply > 0 && node->picker.checkers == 0 &&
           chess_level_overlooks(&search->level, search->seed, &search->position, move,
                                 node[-1].move);
}

CHESS_INLINE bound_t bound_of(const node_t *node)
{
    return node->best_score >= node->beta     ? BOUND_LOWER
           : node->best_move != CHESS_NO_MOVE ? BOUND_EXACT
                                              : BOUND_UPPER;
}

CHESS_INLINE node_t *store_and_leave(search_t *search, node_t *node)
{
    transpositions_store(&search->table, search->position.key, node->best_move,
                         transpositions_shift_mate(node->best_score, node->ply), node->depth,
                         bound_of(node));
    return leave(node, node->best_score);
}

static void record_line(search_t *search, const node_t *node)
{
    chess_move_t *line = search->lines[node->ply];
    line[node->ply] = node->move;
    for (int ply = node->ply + 1; ply < CHESS_MAX_LINE; ply++) {
        line[ply] = search->lines[node->ply + 1][ply];
    }
    if (node->ply == 0) {
        chess_report_t *report = &search->report;
        search->has_news = true;
        report->move = node->move;
        report->score = node->best_score;
        memcpy(report->line, line, sizeof report->line);
        report->line_length = 1;
        while (report->line_length < CHESS_MAX_LINE && line[report->line_length] != CHESS_NO_MOVE) {
            report->line_length++;
        }
    }
}

/* ---- Past the horizon: captures only, until the position is quiet enough to judge ---- */

CHESS_INLINE node_t *next_capture(search_t *search, node_t *node)
{
    const chess_position_t *position = &search->position;
    const bool in_check = node->picker.checkers != 0;

    for (;;) {
        const chess_move_t move =
            in_check ? chess_picker_next(&node->picker, position, &search->lessons.history)
                     : chess_picker_next_noisy(&node->picker, position);
        if (move == CHESS_NO_MOVE) {
            return store_and_leave(search, node);
        }
        if ((in_check || !pruning_skips_capture(node, position, move)) &&
            !is_overlooked(search, node, move) &&
            chess_candidate_is_legal(position, move, in_check)) {
            make_move(search, node, move);
            node->step = STEP_AFTER_CAPTURE;
            return descend(node, 0, node->alpha, node->beta);
        }
    }
}

CHESS_INLINE node_t *after_capture(search_t *search, node_t *node)
{
    const int score = -node[1].best_score;

    chess_unmake(&search->position, node->move, &node->undo);
    node->best_score = (int16_t)int_max(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = (int16_t)score;
        node->best_move = node->move;
        if (node->is_principal && node->ply < CHESS_MAX_LINE) {
            record_line(search, node);
        }
        if (score >= node->beta) {
            return store_and_leave(search, node);
        }
    }
    if (node->best_score > -CHESS_MATE_BOUND) {
        node->picker.quiets = QUIETS_NONE; /* one escape from check is enough */
    }
    node->step = STEP_NEXT_CAPTURE;
    return node;
}

CHESS_INLINE node_t *begin_captures(node_t *node, int estimate)
{
    /* Nobody has to capture, so the position is worth at least what it is now. */
    node->best_score = (int16_t)int_max(estimate, node->ply - CHESS_MATE);
    if (node->best_score >= node->beta) {
        return leave(node, node->best_score);
    }
    node->alpha = (int16_t)int_max(node->alpha, node->best_score);
    node->depth = 0;
    node->picker.counter = CHESS_NO_MOVE;
    picker_rewind(&node->picker);
    node->step = STEP_NEXT_CAPTURE;
    return node;
}

/* ---- The loop over a node's moves ---- */

CHESS_INLINE node_t *begin_moves(node_t *node)
{
    picker_rewind(&node->picker);
    node->best_score = -SEARCH_INFINITY;
    node->best_move = CHESS_NO_MOVE;
    node->moves_seen = 0;
    node->quiet_count = 0;
    if (pruning_may_skip_moves(node)) {
        pruning_set_hope(node);
    }
    node->step = STEP_NEXT_MOVE;
    return node;
}

/* A shallow search of all but the table's move: if none comes close, that move is "singular" and
 * deserves an extra ply. */
static node_t *begin_singular_test(node_t *node, int table_score)
{
    node->testing_singular = true;
    node->real_depth = node->depth;
    node->real_alpha = node->alpha;
    node->real_beta = node->beta;
    node->beta = (int16_t)(table_score - SINGULAR_CP_PER_PLY * node->depth);
    node->alpha = (int16_t)(node->beta - 1);
    node->depth = (int8_t)((node->depth - 1) / 2);
    return begin_moves(node);
}

static node_t *end_singular_test(node_t *node)
{
    const int rival_bound = node->beta;
    const bool has_rival = node->best_score >= rival_bound;

    if (has_rival && rival_bound >= node->real_beta && !node->is_principal) {
        return leave(node, rival_bound); /* two moves are good enough, so one will hold */
    }
    node->testing_singular = false;
    node->table_move_extension = (int8_t)pruning_singular_extension(node, rival_bound);
    node->depth = node->real_depth;
    node->alpha = node->real_alpha;
    node->beta = node->real_beta;
    return begin_moves(node);
}

static node_t *end_moves(search_t *search, node_t *node)
{
    if (node->testing_singular) {
        return end_singular_test(node);
    }
    if (node->best_score == -SEARCH_INFINITY) {
        return leave(node, node->picker.checkers != 0 ? node->ply - CHESS_MATE : 0);
    }
    if (node->ply == 0 && (!search->has_all_moves || search->ranked_count > 0)) {
        return leave(node, node->best_score); /* not the position's worth, so not to be kept */
    }
    const int error_cp = node->best_score - node->eval;
    const bool error_is_proven = bound_of(node) & (error_cp > 0 ? BOUND_LOWER : BOUND_UPPER);
    if (error_is_proven && node->picker.checkers == 0 &&
        (node->best_move == CHESS_NO_MOVE || !chess_is_noisy(&search->position, node->best_move))) {
        judge_learn(search, error_cp, node->depth);
    }
    return store_and_leave(search, node);
}

static bool is_root_move(const search_t *search, chess_move_t move)
{
    for (int i = search->ranked_count; i < search->root_move_count; i++) {
        if (search->root_moves[i] == move) {
            return true;
        }
    }
    return false;
}

CHESS_INLINE bool is_worth_trying(search_t *search, node_t *node, chess_move_t move, bool is_quiet)
{
    if (node->ply == 0) {
        return is_root_move(search, move);
    }
    if (node->testing_singular && move == node->picker.table_move) {
        return false;
    }
    /* Nothing is skipped until some move is known to avoid mate. */
    if (node->best_score > -CHESS_MATE_BOUND &&
        (is_overlooked(search, node, move) ||
         (node->depth <= MOVE_PRUNING_DEPTH &&
          pruning_skips_move(node, &search->position, move, is_quiet)))) {
        return false;
    }
    return chess_candidate_is_legal(&search->position, move, node->picker.checkers != 0);
}

CHESS_INLINE node_t *try_move(search_t *search, node_t *node, chess_move_t move, bool is_quiet)
{
    const int extension = move == node->picker.table_move ? node->table_move_extension : 0;

    make_move(search, node, move);
    node->moves_seen++;
    node->move_depth = (int8_t)(node->depth - 1 + extension);
    node->step = STEP_AFTER_MOVE;

    if (node->moves_seen == 1) {
        node[1].expects_cutoff = !node->is_principal && !node->expects_cutoff;
        return descend(node, node->move_depth, node->alpha, node->beta);
    }
    /* Later moves are expected to be worse, which a narrow, shallow search can confirm. */
    const int reduction = pruning_reduction(node, is_quiet, node[1].picker.checkers != 0);
    node[1].expects_cutoff = reduction > 0 || !node->expects_cutoff;
    return descend(node, node->move_depth - reduction, node->alpha, node->alpha + 1);
}

/* Tells the picker which quiet moves are still worth having. Far behind, only checks are, and the
 * rest are taken to leave things as they stand. */
CHESS_INLINE void narrow_quiets(const search_t *search, node_t *node)
{
    const int least = pruning_least_promise(node);
    const bool in_check = node->picker.checkers != 0;

    if (node->best_score > -CHESS_MATE_BOUND) {
        node->picker.wish.least = (int16_t)least;
    }
    /* With only pawns, having no move may be stalemate. */
    if (least >= ONLY_CHECKS_FROM && node->picker.stage <= PICK_KILLER && !in_check &&
        node->eval < node->alpha &&
        (node->best_score > -CHESS_MATE_BOUND || pruning_has_pieces(&search->position))) {
        node->picker.wish.least = (int16_t)least;
        node->picker.quiets = QUIETS_CHECKS;
        node->best_score = (int16_t)int_max(node->best_score, int_min(node->eval, node->alpha));
    }
}

CHESS_INLINE node_t *next_move(search_t *search, node_t *node)
{
    if (pruning_may_skip_moves(node)) {
        narrow_quiets(search, node);
    }
    for (;;) {
        const chess_move_t move =
            chess_picker_next(&node->picker, &search->position, &search->lessons.history);
        if (move == CHESS_NO_MOVE) {
            return end_moves(search, node);
        }
        const bool is_quiet = !chess_is_noisy(&search->position, move);
        if (is_worth_trying(search, node, move, is_quiet)) {
            return try_move(search, node, move, is_quiet);
        }
    }
}

static void reward_quiet_cutoff(search_t *search, node_t *node)
{
    const int bonus = int_min(HISTORY_BONUS_PER_PLY * node->depth - HISTORY_BONUS_PER_PLY / 2,
                              HISTORY_BONUS_LIMIT);
    history_reward(&search->lessons.history, &search->position, node->move, bonus);
    for (int i = 0; i < node->quiet_count; i++) {
        history_reward(&search->lessons.history, &search->position, node->quiets[i], -bonus);
    }
    if (chess_move_promotion(node->move) == CHESS_NO_TYPE) {
        chess_move_t *counter = counter_slot(search, node);
        node->picker.killer = node->move;
        if (counter != NULL) {
            *counter = node->move;
        }
    }
}

CHESS_INLINE node_t *after_move(search_t *search, node_t *node)
{
    const int score = -node[1].best_score;

    /* A move that surprises is searched again: to its full depth, then for its exact score. */
    if (score > node->alpha && node[1].asked_depth < node->move_depth) {
        node[1].expects_cutoff = !node->expects_cutoff;
        return descend(node, node->move_depth, node->alpha, node->alpha + 1);
    }
    if (score > node->alpha && !node[1].is_principal && node->beta - node->alpha > 1) {
        node[1].expects_cutoff = false;
        return descend(node, node->move_depth, node->alpha, node->beta);
    }
    chess_unmake(&search->position, node->move, &node->undo);
    const bool is_quiet = !chess_is_noisy(&search->position, node->move);

    node->best_score = (int16_t)int_max(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = (int16_t)score;
        node->best_move = node->move;
        if (node->is_principal && !node->testing_singular && node->ply < CHESS_MAX_LINE) {
            record_line(search, node);
        }
        if (score >= node->beta) {
            if (is_quiet) {
                reward_quiet_cutoff(search, node);
            }
            return end_moves(search, node);
        }
    } else if (is_quiet && node->quiet_count < SEARCH_QUIETS_REMEMBERED) {
        node->quiets[node->quiet_count++] = node->move;
    }
    node->step = STEP_NEXT_MOVE;
    return node;
}

/* ---- Arriving at a node, and the ways to be done with it before trying any move ---- */

static node_t *choose_move_loop(search_t *search, node_t *node)
{
    const chess_move_t *counter = counter_slot(search, node);
    node->picker.counter = counter != NULL ? *counter : CHESS_NO_MOVE;
    node->testing_singular = false;
    node->table_move_extension = 0;
    node[1].picker.killer = CHESS_NO_MOVE;

    if (node->ply == 0) {
        node->picker.table_move = search->report.move;
    } else if (node->picker.table_move == CHESS_NO_MOVE) {
        /* With no move to start from, a shallower search is the cheapest way to get one. */
        node->depth = (int8_t)(node->depth - (node->depth >= UNGUIDED_FROM_DEPTH));
    } else if (node->depth >= SINGULAR_FROM_DEPTH && node->ply < 2 * search->nodes[0].depth) {
        const transposition_entry_t *entry =
            transpositions_find(&search->table, search->position.key);
        if (entry != NULL && (transpositions_bound(entry) & BOUND_LOWER) &&
            entry->depth + 3 >= node->depth && int_abs(entry->score) < ENDINGS_WON_CP) {
            return begin_singular_test(node, entry->score);
        }
    }
    return begin_moves(node);
}

CHESS_INLINE node_t *after_pass(search_t *search, node_t *node)
{
    const int score = -node[1].best_score;

    chess_unmake_pass(&search->position, &node->undo);
    if (score >= node->beta) {
        return leave(node, score > CHESS_MATE_BOUND ? node->beta : score);
    }
    return choose_move_loop(search, node);
}

CHESS_INLINE node_t *try_shortcuts(search_t *search, node_t *node, int estimate)
{
    node->improving = node->picker.checkers == 0 && (node->ply < 2 || node->eval > node[-2].eval);
    if (node->is_principal || node->picker.checkers != 0 ||
        int_abs(node->beta) >= CHESS_MATE_BOUND) {
        return choose_move_loop(search, node);
    }
    const bool is_far_ahead = pruning_is_far_ahead(node, estimate) && node->beta > -ENDINGS_WON_CP;
    const bool may_pass = pruning_may_pass(node, &search->position, estimate);
    const bool is_besieged = (is_far_ahead || may_pass) && node->depth >= SIEGE_FROM_DEPTH &&
                             pruning_is_besieged(&search->position);
    if (is_far_ahead && !is_besieged) {
        return leave(node, estimate < ENDINGS_WON_CP ? (estimate + node->beta) / 2 : node->beta);
    }
    if (may_pass || (is_far_ahead && node[-1].move != CHESS_NO_MOVE)) {
        keep_sums_ready(search, node);
        chess_make_pass(&search->position, &node->undo);
        node->move = CHESS_NO_MOVE;
        node->picker.end = node->picker.begin;
        node->step = STEP_AFTER_PASS;
        node[1].picker.checkers = 0;
        node[1].expects_cutoff = !node->expects_cutoff;
        return descend(node, int_max(pruning_depth_after_pass(node, estimate), is_besieged),
                       node->beta - 1, node->beta);
    }
    return choose_move_loop(search, node);
}

CHESS_INLINE bool is_out_of_room(const search_t *search, const node_t *node)
{
    return node->ply == SEARCH_MAX_PLY - 1 ||
           node->picker.begin > &search->move_stack[SEARCH_MOVE_STACK - CHESS_MAX_MOVES];
}

/* Notes the new position, and says whether it is a draw. */
CHESS_INLINE bool arrive(search_t *search, node_t *node)
{
    const int ply = node->ply;
    node->asked_depth = node->depth;
    node->is_principal = node->beta - node->alpha > 1;
    search->keys[search->keys_before_root + ply] = (uint32_t)search->position.key;
    if (ply < CHESS_MAX_LINE) {
        search->lines[ply][ply] = CHESS_NO_MOVE;
    }
    return ply > 0 && judge_is_draw(search, ply);
}

/* Sets the static evaluation, and returns the best guess at the node's worth without a search. */
CHESS_INLINE int appraise(search_t *search, node_t *node, bound_t bound, int known)
{
    node->sums->owner = NULL;
    if (node->picker.checkers != 0) {
        node->eval = -SEARCH_INFINITY;
        return node->eval;
    }
    node->eval = (int16_t)judge_node(search, node);
    if (node->ply > 0 && node[-1].move != CHESS_NO_MOVE && node[-1].undo.captured == CHESS_EMPTY &&
        node[-1].picker.checkers == 0) {
        history_note_gain(&search->lessons.history, &search->position, node[-1].move,
                          -node->eval - node[-1].eval);
    }
    /* A principal node must show the moves behind its score. */
    const bool knows_better =
        (bound & (known > node->eval ? BOUND_LOWER : BOUND_UPPER)) && !node->is_principal;
    return knows_better ? known : node->eval;
}

CHESS_INLINE node_t *enter(search_t *search, node_t *node)
{
    const bool in_check = node->picker.checkers != 0;
    if (arrive(search, node)) {
        return leave(node, 0);
    }
    if (node->alpha >= CHESS_MATE - node->ply) {
        return leave(node, node->alpha); /* a quicker mate is already known */
    }
    if (in_check && node->ply > 0 && node[-1].depth > 0 && node->depth < CHESS_MAX_DEPTH) {
        node->depth = (int8_t)(int_max(node->depth, 0) + 1);
    }
    const transposition_entry_t *entry = transpositions_find(&search->table, search->position.key);
    const bound_t bound = entry != NULL ? transpositions_bound(entry) : BOUND_NONE;
    const int known = entry != NULL ? transpositions_shift_mate(entry->score, -node->ply) : 0;
    if ((bound & (known >= node->beta ? BOUND_LOWER : BOUND_UPPER)) && !node->is_principal &&
        entry->depth >= node->depth && search->position.halfmove_clock < TABLE_TRUSTED_PLIES) {
        return leave(node, known);
    }
    node->picker.table_move = entry != NULL ? entry->move : CHESS_NO_MOVE;
    node->best_move = CHESS_NO_MOVE;

    const int estimate = appraise(search, node, bound, known);
    if (is_out_of_room(search, node)) {
        return leave(node, in_check ? 0 : estimate);
    }
    return node->depth <= 0 ? begin_captures(node, estimate)
                            : try_shortcuts(search, node, estimate);
}

void chess_search_begin(search_t *search, int depth, int alpha, int beta)
{
    node_t *root = &search->nodes[0];
    for (int ply = 0; ply < SEARCH_MAX_PLY; ply++) {
        search->nodes[ply].ply = (uint8_t)ply;
        search->nodes[ply].sums = &search->sums[ply % SEARCH_SUMS_KEPT];
    }
    root->step = STEP_ENTER;
    root->depth = (int8_t)depth;
    root->alpha = (int16_t)alpha;
    root->beta = (int16_t)beta;
    root->expects_cutoff = false;
    root->picker.checkers = chess_checkers(&search->position);
    root->picker.begin = search->move_stack;
    search->node = root;
}

bool chess_search_run(search_t *search, int *budget)
{
    node_t *node = search->node;

    while (node != NULL) {
        switch ((step_t)node->step) {
        case STEP_ENTER:
            if (*budget == 0) {
                search->node = node;
                return false;
            }
            --*budget;
            node = enter(search, node);
            break;
        case STEP_AFTER_PASS:
            node = after_pass(search, node);
            break;
        case STEP_NEXT_MOVE:
            node = next_move(search, node);
            break;
        case STEP_AFTER_MOVE:
            node = after_move(search, node);
            break;
        case STEP_NEXT_CAPTURE:
            node = next_capture(search, node);
            break;
        case STEP_AFTER_CAPTURE:
            node = after_capture(search, node);
            break;
        }
    }
    return true;
}

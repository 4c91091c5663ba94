/* The game itself shows where each played move led, so the engine looks only for the best other
 * move, the rival. A position is worth the better of the two, and scores flow back from the end. */
#include <string.h>

#include "games/chess/review/entry.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

enum {
    NODES_A_PLY = 14500,
    GLANCE_NODES = 12000,
    EXPLAIN_NODES = 8000,
    TRY_NODES = 30000,
    NO_RIVAL = -CHESS_MATE,
};

static uint32_t fingerprint_of(const chess_match_t *match)
{
    uint32_t hash = (uint32_t)chess_match_start(match)->key + match->ending;

    for (int ply = 0; ply < match->ply_count; ply++) {
        hash = (hash ^ match->moves[ply]) * 0x01000193u;
    }
    return hash;
}

void chess_review_begin(chess_review_t *review, const chess_match_t *match)
{
    memset(review, 0, sizeof *review);
    review->match = match;
    review->fingerprint = fingerprint_of(match);
    review->ply_count = match->ply_count;
    review->first_known = match->ply_count + 1;
    review->accuracy[CHESS_WHITE] = review->accuracy[CHESS_BLACK] = CHESS_REVIEW_NO_ACCURACY;
}

bool chess_review_is_of(const chess_review_t *review, const chess_match_t *match)
{
    return review->match == match && review->ply_count == match->ply_count &&
           review->fingerprint == fingerprint_of(match);
}

void chess_review_yield(chess_review_t *review)
{
    review->engine = NULL;
    review->has_started = false;
}

static uint32_t budget_of(const chess_review_t *review)
{
    return (uint32_t)(review->ply_count + 1) * NODES_A_PLY;
}

int chess_review_progress(const chess_review_t *review)
{
    return chess_review_is_done(review)
               ? CHESS_REVIEW_PROGRESS_DONE
               : int_min(
                     (int)(review->nodes_spent / (budget_of(review) / CHESS_REVIEW_PROGRESS_DONE)),
                     CHESS_REVIEW_PROGRESS_DONE - 1);
}

static void choose(chess_review_t *review)
{
    review->step = REVIEW_SEARCH;
    review->is_explaining = review->first_known == 0;
    review->ply = review->first_known - 1;
    if (review->is_explaining) {
        do {
            review->ply++;
        } while (review->ply < review->ply_count &&
                 (review->entries[review->ply].is_explained ||
                  chess_review_mark(review, review->ply) == MARK_NONE));
        review->step = review->ply < review->ply_count ? REVIEW_SEARCH : REVIEW_DONE;
    }
}

/* Searches the position after `move`, or else every move of position `ply` but the played one.
 * False if there is none. */
static bool start_search(chess_review_t *review, int ply, chess_move_t move, uint32_t nodes)
{
    const chess_match_t *match = review->match;
    chess_move_t moves[CHESS_MAX_MOVES];
    chess_limits_t limits = {.nodes = nodes, .only_moves = moves};
    chess_moment_t moment;

    chess_match_recall(match, ply, &moment);
    const int first =
        int_max(ply - int_min(moment.position.halfmove_clock, CHESS_FIFTY_MOVES_PLIES), 0);
    chess_match_recall(match, first, &moment);
    chess_engine_set_position(review->engine, &moment.position);
    for (int i = first; i < ply; i++) {
        chess_engine_play(review->engine, match->moves[i]);
    }
    if (move != CHESS_NO_MOVE) {
        chess_engine_play(review->engine, move);
    } else if (ply < review->ply_count) {
        const int count = chess_legal_moves(chess_engine_position(review->engine), moves);
        for (int i = 0; i < count; i++) {
            if (moves[i] != match->moves[ply]) {
                moves[limits.only_move_count++] = moves[i];
            }
        }
        if (limits.only_move_count == 0) {
            return false;
        }
    }
    chess_engine_start(review->engine, &limits);
    return true;
}

/* One slice of that search. Returns its report once it has ended. */
static const chess_report_t *search(chess_review_t *review, void *memory, int ply,
                                    chess_move_t move, uint32_t nodes)
{
    static const chess_report_t no_rival = {.score = NO_RIVAL};

    if (review->engine == NULL) {
        review->engine = chess_engine_init(memory, CHESS_REVIEW_ENGINE_BYTES);
        return NULL;
    }
    if (!review->has_started) {
        review->has_started = true;
        return start_search(review, ply, move, nodes) ? NULL : &no_rival;
    }
    return chess_engine_think(review->engine, 0) ? chess_engine_report(review->engine) : NULL;
}

static chess_trade_t trade_since(const chess_review_t *review, int ply,
                                 const chess_report_t *report)
{
    chess_moment_t moment;

    chess_match_recall(review->match, ply, &moment);
    return chess_trade_of_line(&moment.position, chess_engine_position(review->engine), report);
}

static void take_reply(const chess_review_t *review, int ply, const chess_report_t *report,
                       chess_review_entry_t *entry)
{
    const chess_trade_t trade = trade_since(review, ply, report);

    entry->is_explained = true;
    entry->reply_prize = trade.prize & 7u;
    entry->reply_price = trade.price & 7u;
}

static void take_rival(chess_review_t *review, const chess_report_t *report)
{
    const chess_match_t *match = review->match;
    chess_review_entry_t *entry = &review->entries[review->ply];
    const chess_trade_t trade = trade_since(review, review->ply, report);
    const bool is_drawn = review->ply == review->ply_count && match->ending >= MATCH_STALEMATE &&
                          match->ending <= MATCH_REPETITION;

    entry->effort++;
    entry->rival = is_drawn ? CHESS_NO_MOVE : report->move;
    entry->score = entry->rival_score = (int16_t)(is_drawn ? 0 : report->score);
    entry->rival_prize = trade.prize & 7u;
    entry->rival_price = trade.price & 7u;
    review->first_known = int_min(review->first_known, review->ply);
    for (int ply = int_min(review->ply, review->ply_count - 1); ply >= review->first_known; ply--) {
        entry = &review->entries[ply];
        entry->score = (int16_t)int_max(entry->rival_score, review_score_of_move(entry[1].score));
    }
}

void chess_review_try(chess_review_t *review, int ply, chess_move_t move)
{
    chess_review_yield(review);
    review->offered_ply = ply;
    review->offered = move;
    if (move == review->match->moves[ply]) {
        chess_review_note(review, ply, &review->verdict);
        review->offered = CHESS_NO_MOVE;
    }
}

static void judge_offer(chess_review_t *review, void *memory)
{
    const int ply = review->offered_ply;
    const chess_report_t *report = search(review, memory, ply, review->offered, TRY_NODES);

    if (report == NULL) {
        return;
    }
    chess_review_entry_t entry = review->entries[ply];
    chess_review_note_t *note = &review->verdict;
    const chess_move_t best = chess_review_best(review, ply);
    const int score = review->offered == best ? entry.score : review_score_of_move(report->score);

    take_reply(review, ply, report, &entry);
    entry.score = (int16_t)(review->offered == best ? NO_RIVAL : entry.score);
    chess_review_judge(&entry, report->score, report->move == CHESS_NO_MOVE, note);
    note->score = chess_match_side_at(review->match, ply) == CHESS_WHITE ? score : -score;
    note->better = score < entry.score ? best : CHESS_NO_MOVE;
    note->reply = report->move;
    review->offered = CHESS_NO_MOVE;
    chess_review_yield(review);
}

static void go_on_searching(chess_review_t *review, void *memory)
{
    const int ply = review->ply;
    const chess_report_t *report =
        review->is_explaining
            ? search(review, memory, ply, review->match->moves[ply], EXPLAIN_NODES)
            : search(review, memory, ply, CHESS_NO_MOVE, GLANCE_NODES);

    if (report == NULL) {
        return;
    }
    if (review->is_explaining) {
        take_reply(review, ply, report, &review->entries[ply]);
    } else {
        take_rival(review, report);
    }
    review->nodes_spent += (uint32_t)report->nodes;
    review->step = review->first_known == 0 ? REVIEW_TALLY : REVIEW_CHOOSE;
    chess_review_yield(review);
}

bool chess_review_think(chess_review_t *review, void *memory)
{
    if (review->offered != CHESS_NO_MOVE) {
        judge_offer(review, memory);
    } else if (review->step == REVIEW_CHOOSE) {
        choose(review);
    } else if (review->step == REVIEW_SEARCH) {
        go_on_searching(review, memory);
    } else if (review->step == REVIEW_TALLY) {
        review->step = chess_review_tally(review) ? REVIEW_CHOOSE : REVIEW_TALLY;
    } else {
        return false;
    }
    return true;
}

/* A review glances at every position, and spends the rest of its nodes on a thorough look at those
 * whose marks are most in doubt. docs/internals/chess-review.md gives the reasons. */
#include <string.h>

#include "games/chess/review/entry.h"
#include "kit/base/maths.h"

enum {
    USUAL_POSITIONS = 2 * 40 + 1,
    USUAL_SECONDS = 24, /* of the 30 allowed: short searches cost more a node, and ticks go on */
    NODES_A_POSITION = USUAL_SECONDS * CHESS_F407_NODES_A_SECOND / USUAL_POSITIONS,
    GLANCE_NODES = NODES_A_POSITION / 4,
    THOROUGH_NODES = 2 * NODES_A_POSITION,
    OVERRUN = 3, /* how many times its share a look may take to finish a depth */
    OFFER_NODES_MAX = CHESS_F407_NODES_A_SECOND * 5 / 6,

    CHANCES_AN_UNREST = 600,
    DOUBT_AN_UNREST = 10,
    PLIES_A_SLICE = 200,
};

_Static_assert(GLANCE_NODES <= NODES_A_POSITION / OVERRUN, "the glances alone fit the budget");

void chess_review_begin(chess_review_t *review, const chess_match_t *match)
{
    memset(review, 0, sizeof *review);
    review->match = match;
    review->ply_count = review->ply = match->ply_count;
    review->first_known = match->ply_count + 1;
    review->accuracy[CHESS_WHITE] = review->accuracy[CHESS_BLACK] = CHESS_REVIEW_NO_ACCURACY;
}

void chess_review_yield(chess_review_t *review)
{
    review->look = (chess_look_t){0};
}

/* A short game may take up to twice as long over each move. */
static uint32_t budget_of(const chess_review_t *review)
{
    const int positions = review->ply_count + 1;

    return (uint32_t)int_max(positions, int_min(2 * positions, USUAL_POSITIONS)) * NODES_A_POSITION;
}

int chess_review_progress(const chess_review_t *review)
{
    const uint32_t step_nodes = budget_of(review) / CHESS_REVIEW_PROGRESS_DONE;

    return chess_review_is_done(review)
               ? CHESS_REVIEW_PROGRESS_DONE
               : int_min((int)(review->nodes_spent / step_nodes), CHESS_REVIEW_PROGRESS_DONE - 1);
}

/* What the last look found. The move that led to its position was made at `origin_ply`. */
static chess_review_entry_t entry_of_look(const chess_review_t *review, int origin_ply)
{
    enum { UNREST_MAX = (1 << CHESS_REVIEW_UNREST_BITS) - 1, TRADE_MAX = (1 << TRADE_BITS) - 1 };
    const chess_look_t *look = &review->look;
    const chess_position_t *position = chess_engine_position(look->engine);
    const chess_report_t *report = &look->report;
    chess_moment_t origin;

    chess_match_recall(review->match, origin_ply, &origin);
    return (chess_review_entry_t){
        .score = (int16_t)look->score,
        .look_score = (int16_t)look->score,
        .best = report->move,
        .gain = chess_trade_of_line(position, position, report) & TRADE_MAX,
        .punishment = chess_trade_of_line(&origin.position, position, report) & TRADE_MAX,
        .unrest = (unsigned)int_min(look->unrest / CHANCES_AN_UNREST, UNREST_MAX) & UNREST_MAX,
        .is_thorough = review->first_known == 0};
}

static int without_mate(int score)
{
    return int_clamp(score, -LOOK_CP_MAX, LOOK_CP_MAX);
}

/* The look at the next position is a second opinion of the played move, from a ply further on. A
 * score is a mate only where the looks have proved one. */
static int with_hindsight(const chess_review_entry_t *entry, chess_move_t move)
{
    const int own = entry->look_score, played = review_score_of_move(entry[1].score);
    const int both = int_abs(own) > CHESS_MATE_BOUND ? own : (own + without_mate(played)) / 2;

    if (played > own) {
        return played > CHESS_MATE_BOUND ? played : both;
    }
    if (move != entry->best) {
        return own;
    }
    /* A move is not marked when no better one is known. */
    return chess_review_mark_between(both, played) == MARK_NONE ? both : without_mate(played);
}

/* Passes what the latest look found back through the game, for as long as it changes anything. */
static void settle(chess_review_t *review)
{
    for (int ply = int_min(review->ply, review->ply_count - 1); ply >= review->first_known; ply--) {
        chess_review_entry_t *entry = &review->entries[ply];
        const int score = with_hindsight(entry, review->match->moves[ply]);

        if (score == entry->score && ply < review->ply) {
            return;
        }
        entry->score = (int16_t)score;
    }
}

static bool is_drawn_by_rule(const chess_match_t *match)
{
    return match->ending >= MATCH_STALEMATE && match->ending <= MATCH_REPETITION;
}

static void go_on_looking(chess_review_t *review, void *memory)
{
    const chess_match_t *match = review->match;
    const int share = review->first_known == 0 ? THOROUGH_NODES : GLANCE_NODES;
    const int left = (int)(budget_of(review) - review->nodes_spent);
    const chess_look_order_t order = {.ply = review->ply,
                                      .enough_nodes = (uint32_t)share,
                                      .most_nodes = (uint32_t)int_min(OVERRUN * share, left)};
    chess_review_entry_t *entry = &review->entries[review->ply];

    if (!chess_look_think(&review->look, match, &order, memory)) {
        return;
    }
    *entry = entry_of_look(review, int_max(review->ply - 1, 0));
    if (review->ply == review->ply_count && is_drawn_by_rule(match)) {
        *entry = (chess_review_entry_t){.best = entry->best, .is_thorough = true};
    }
    review->nodes_spent += (uint32_t)chess_engine_report(review->look.engine)->nodes;
    review->first_known = int_min(review->first_known, review->ply);
    chess_review_yield(review);
    settle(review);
    review->step = review->first_known == 0 ? REVIEW_TALLY : REVIEW_LOOK;
    review->ply--;
}

/* How likely another look is to mend a move's mark: most where a serious one is won or lost. */
static int doubt_of_move(const chess_review_t *review, int ply)
{
    enum { STEP = CHANCES_WON / 20, PEAK = 7 };
    static const uint8_t by_chances_lost[] = {0, 60, 100, 70, 50, 50, 50, 100, 80, 60, 40, 20, 10};

    if (ply < 0 || ply == review->ply_count) {
        return 0;
    }
    const chess_review_entry_t *entry = &review->entries[ply];
    const int lost = chess_chances(entry[0].look_score) + chess_chances(entry[1].score);
    /* The two looks contradict each other, however large the difference. */
    const bool is_odd = lost < 0 || entry->best == review->match->moves[ply];

    return by_chances_lost[int_min(int_abs(lost) / STEP,
                                   is_odd ? PEAK : COUNT_OF(by_chances_lost) - 1)];
}

static void go_on_choosing(chess_review_t *review)
{
    const int end = int_min(review->scanned + PLIES_A_SLICE, review->ply_count + 1);

    for (int ply = review->scanned; ply < end; ply++) {
        const chess_review_entry_t *entry = &review->entries[ply];
        const int doubt = doubt_of_move(review, ply - 1) + doubt_of_move(review, ply) +
                          entry->unrest * DOUBT_AN_UNREST;

        if (!entry->is_thorough && doubt > review->doubt) {
            review->doubt = doubt;
            review->ply = ply;
        }
    }
    review->scanned = end;
    if (end > review->ply_count) {
        const bool can_pay = review->nodes_spent + THOROUGH_NODES <= budget_of(review);

        review->step = review->doubt > 0 && can_pay ? REVIEW_LOOK : REVIEW_DONE;
        review->scanned = review->doubt = 0;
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
    const chess_look_order_t order = {.ply = review->offered_ply,
                                      .move = review->offered,
                                      .enough_nodes = OFFER_NODES_MAX / 2,
                                      .most_nodes = OFFER_NODES_MAX};

    if (!chess_look_think(&review->look, review->match, &order, memory)) {
        return;
    }
    const chess_review_entry_t after = entry_of_look(review, order.ply);
    chess_review_entry_t before = review->entries[order.ply];

    if (order.move == before.best) { /* the review's own advice is never faulted */
        before.score = (int16_t)review_score_of_move(after.score);
    }
    chess_review_judge(&before, &after, chess_match_side_at(review->match, order.ply), order.move,
                       &review->verdict);
    review->offered = CHESS_NO_MOVE;
    chess_review_yield(review);
}

bool chess_review_think(chess_review_t *review, void *memory)
{
    if (review->offered != CHESS_NO_MOVE) {
        judge_offer(review, memory);
    } else if (review->step == REVIEW_LOOK) {
        go_on_looking(review, memory);
    } else if (review->step == REVIEW_TALLY) {
        review->step = chess_review_tally(review) ? REVIEW_CHOOSE : REVIEW_TALLY;
    } else if (review->step == REVIEW_CHOOSE) {
        go_on_choosing(review);
    } else {
        return false;
    }
    return true;
}

/* The engine deepens its search one ply at a time until a limit is reached. Each iteration is cheap
 * next to the following one, and tells it which moves to try first. */
#include "games/chess/engine/engine.h"

#include "games/chess/engine/book.h"
#include "games/chess/engine/judge.h"
#include "games/chess/engine/timing.h"

#include <assert.h>
#include <string.h>

enum {
    SLICE_NODES = 40,
    MOST_SURPRISES = 1,
    WINDOW_FROM_DEPTH = 4,
    WINDOW_CP = 14 /* an iteration first assumes that the score will move less than this */
};

struct chess_engine {
    search_t search;
    chess_position_t position;
    bool thinking, pondering;
    timing_t timing;
    uint64_t node_limit;
    int depth_limit;

    int ranks, report_count;
    chess_report_t reports[CHESS_MAX_RANKS];

    int finished_depth;
    int alpha, beta, window_cp, good_surprises;
    chess_move_t previous_move;
    int stable_iterations;
};

_Static_assert(sizeof(chess_engine_t) <= CHESS_ENGINE_STATE_BYTES, "the table lies right after");

chess_engine_t *chess_engine_init(void *memory, size_t bytes)
{
    assert(bytes >= CHESS_ENGINE_MIN_BYTES && (uintptr_t)memory % _Alignof(chess_engine_t) == 0);
    chess_engine_t *engine = memset(memory, 0, sizeof(chess_engine_t));
    engine->search.table =
        (transpositions_t){.buckets = (void *)((char *)memory + CHESS_ENGINE_STATE_BYTES),
                           .bucket_count = (uint32_t)((bytes - CHESS_ENGINE_STATE_BYTES) /
                                                      sizeof(transposition_bucket_t))};
    chess_position_start(&engine->position);
    chess_engine_new_game(engine);
    return engine;
}

void chess_engine_new_game(chess_engine_t *engine)
{
    search_t *search = &engine->search;
    engine->thinking = false;
    search->table.age = 0;
    memset(search->table.buckets, 0, search->table.bucket_count * sizeof(transposition_bucket_t));
    memset(&search->lessons, 0, sizeof search->lessons);
    memset(search->nodes, 0, sizeof search->nodes);
}

void chess_engine_set_position(chess_engine_t *engine, const chess_position_t *position)
{
    engine->thinking = false;
    engine->position = *position;
    engine->search.keys_before_root = 0;
}

void chess_engine_play(chess_engine_t *engine, chess_move_t move)
{
    search_t *search = &engine->search;
    assert(chess_is_legal(&engine->position, move));

    if (search->keys_before_root == CHESS_FIFTY_MOVES_PLIES) {
        search->keys_before_root--;
        memmove(search->keys, search->keys + 1,
                (size_t)search->keys_before_root * sizeof search->keys[0]);
    }
    search->keys[search->keys_before_root++] = (uint32_t)engine->position.key;
    chess_play(&engine->position, move);
    if (engine->position.halfmove_clock == 0) {
        search->keys_before_root = 0;
    }
    engine->thinking = false;
}

const chess_position_t *chess_engine_position(const chess_engine_t *engine)
{
    return &engine->position;
}

/* Looks for the best of the moves that have no rank yet at this depth. */
static void begin_rank(chess_engine_t *engine)
{
    search_t *search = &engine->search;
    const int rank = search->ranked_count;

    if (rank < engine->report_count) {
        search->report = engine->reports[rank];
    }
    const int score = search->report.score;
    const bool narrow =
        engine->finished_depth + 1 >= WINDOW_FROM_DEPTH && int_abs(score) < ENDINGS_WON_CP;

    engine->good_surprises = 0;
    engine->window_cp = WINDOW_CP + search->level.misjudging_cp;
    engine->alpha = narrow ? score - engine->window_cp : -SEARCH_INFINITY;
    engine->beta = narrow ? score + engine->window_cp : SEARCH_INFINITY;
    chess_search_begin(search, engine->finished_depth + 1, engine->alpha, engine->beta);
}

static void begin_iteration(chess_engine_t *engine)
{
    engine->previous_move = engine->reports[0].move;
    engine->search.ranked_count = 0;
    begin_rank(engine);
}

static void widen_window(chess_engine_t *engine, int score)
{
    engine->window_cp = int_min(2 * engine->window_cp, SEARCH_INFINITY);
    if (score <= engine->alpha) {
        engine->good_surprises = 0;
        engine->alpha = int_max(score - engine->window_cp, -SEARCH_INFINITY);
    } else {
        engine->beta = int_min(score + engine->window_cp, SEARCH_INFINITY);
        engine->good_surprises +=
            engine->good_surprises < MOST_SURPRISES && int_abs(score) < ENDINGS_WON_CP;
    }
    /* A move that is better than expected will be played anyway, so its score can be rougher. */
    chess_search_begin(&engine->search, engine->finished_depth + 1 - engine->good_surprises,
                       engine->alpha, engine->beta);
}

/* Gives the search's find the rank `rank`. Those from there to its former rank move down. */
static void place_report(chess_engine_t *engine, int rank)
{
    const chess_report_t *found = &engine->search.report;
    int former = rank;

    while (former < engine->report_count && engine->reports[former].move != found->move) {
        former++;
    }
    /* A move that has not been searched to the end even once is not worth keeping. */
    former = engine->reports[0].depth == 0 ? 0 : int_min(former, engine->ranks - 1);
    engine->report_count = int_max(engine->report_count, former + 1);
    for (; former > rank; former--) {
        engine->reports[former] = engine->reports[former - 1];
    }
    engine->reports[rank] = *found;
}

/* With a clock running, there is no point in confirming the only move or a mate well in sight. */
static bool is_obvious(const chess_engine_t *engine)
{
    return (engine->timing.target_ms != TIMING_NO_LIMIT && engine->search.root_move_count == 1) ||
           (engine->timing.limit_ms != TIMING_NO_LIMIT &&
            engine->finished_depth > 2 * (CHESS_MATE - int_abs(engine->reports[0].score)) + 4);
}

static void end_iteration(chess_engine_t *engine, uint32_t elapsed_ms)
{
    engine->finished_depth++;
    engine->stable_iterations =
        engine->reports[0].move == engine->previous_move ? engine->stable_iterations + 1 : 0;
    if (engine->finished_depth >= engine->depth_limit || is_obvious(engine) ||
        (!engine->pondering &&
         chess_timing_is_enough(&engine->timing, elapsed_ms, engine->stable_iterations))) {
        engine->thinking = false;
    } else {
        begin_iteration(engine);
    }
}

static void end_rank(chess_engine_t *engine, uint32_t elapsed_ms)
{
    search_t *search = &engine->search;
    chess_move_t *const ranked = &search->root_moves[search->ranked_count];
    chess_move_t *found = ranked;
    int rank = search->ranked_count;

    /* A search with fewer moves can come out higher than the one before it. */
    while (rank > 0 && engine->reports[rank - 1].score < search->report.score) {
        rank--;
    }
    search->report.depth = engine->finished_depth + 1;
    place_report(engine, rank);
    while (*found != search->report.move) {
        found++;
    }
    *found = *ranked;
    *ranked = search->report.move;
    if (++search->ranked_count < engine->ranks) {
        begin_rank(engine);
    } else {
        end_iteration(engine, elapsed_ms);
    }
}

/* The lowest of three limits, where 0 means none for the first two. */
static uint64_t tightest(uint64_t first, uint64_t second, uint64_t ceiling)
{
    const uint64_t limit = first != 0 && first < ceiling ? first : ceiling;
    return second != 0 && second < limit ? second : limit;
}

static void adopt_limits(chess_engine_t *engine, const chess_limits_t *limits)
{
    search_t *search = &engine->search;
    const level_t level =
        chess_level_numbered(limits->level != 0 ? limits->level : CHESS_MAX_LEVEL);

    search->level = chess_level_when_ahead(level, chess_engine_evaluate(&engine->position));
    search->seed = limits->seed;
    search->table.salt = level.oversight != 0 || level.misjudging_cp != 0 ? ~limits->seed : 0;
    engine->timing = chess_timing_plan(limits);
    engine->node_limit = tightest(limits->nodes, level.nodes, UINT64_MAX);
    engine->depth_limit = (int)tightest((uint64_t)limits->depth, level.depth, CHESS_MAX_DEPTH);
    engine->pondering = limits->ponder;
}

static bool is_allowed(const chess_limits_t *limits, chess_move_t move)
{
    bool is_named = limits->only_move_count == 0;
    for (int i = 0; i < limits->only_move_count; i++) {
        is_named = is_named || limits->only_moves[i] == move;
    }
    return is_named && move != limits->without_move;
}

static void list_root_moves(chess_engine_t *engine, const chess_limits_t *limits)
{
    search_t *search = &engine->search;
    const int legal_count = chess_legal_moves(&engine->position, search->root_moves);

    search->root_move_count = 0;
    for (int i = 0; i < legal_count; i++) {
        if (is_allowed(limits, search->root_moves[i])) {
            search->root_moves[search->root_move_count++] = search->root_moves[i];
        }
    }
    search->has_all_moves = search->root_move_count == legal_count;
    engine->ranks = int_min(int_clamp(limits->ranks, 1, CHESS_MAX_RANKS), search->root_move_count);
}

void chess_engine_start(chess_engine_t *engine, const chess_limits_t *limits)
{
    search_t *search = &engine->search;
    const chess_position_t *position = &engine->position;

    adopt_limits(engine, limits);
    list_root_moves(engine, limits);
    engine->thinking = false;
    engine->report_count = 1;
    engine->finished_depth = 0;
    if (search->root_move_count == 0) {
        const bool is_lost = chess_in_check(position) || !search->has_all_moves;
        engine->reports[0] = (chess_report_t){.score = is_lost ? -CHESS_MATE : 0};
        return;
    }
    const bool use_book = limits->use_book && search->has_all_moves && engine->ranks == 1;
    const chess_move_t known = use_book ? chess_book_move(position, limits->seed) : CHESS_NO_MOVE;
    const chess_move_t first = known != CHESS_NO_MOVE ? known : search->root_moves[0];
    engine->reports[0] = (chess_report_t){.move = first,
                                          .score = chess_engine_evaluate(position),
                                          .from_book = known != CHESS_NO_MOVE,
                                          .line_length = 1,
                                          .line = {first}};
    if (known == CHESS_NO_MOVE) {
        search->position = *position;
        search->table.age += TRANSPOSITIONS_AGE_STEP;
        engine->stable_iterations = 0;
        engine->thinking = true;
        begin_iteration(engine);
    }
}

bool chess_engine_think(chess_engine_t *engine, uint32_t elapsed_ms)
{
    if (!engine->thinking) {
        return true;
    }
    search_t *search = &engine->search;
    const uint64_t nodes_before = engine->reports[0].nodes;
    const int allowed = (int)tightest(engine->node_limit - nodes_before, 0, SLICE_NODES);
    int budget = allowed;
    const bool finished = chess_search_run(search, &budget);

    if (search->has_news && search->ranked_count == 0) {
        place_report(engine, 0);
    }
    search->has_news = false;
    if (finished) {
        const int score = search_result(search);
        if (score <= engine->alpha || score >= engine->beta) {
            widen_window(engine, score);
        } else {
            end_rank(engine, elapsed_ms);
        }
    }
    engine->reports[0].nodes = nodes_before + (uint64_t)(allowed - budget);
    if (engine->reports[0].nodes == engine->node_limit ||
        (elapsed_ms >= engine->timing.limit_ms && !engine->pondering)) {
        engine->thinking = false;
    }
    return !engine->thinking;
}

void chess_engine_ponder_hit(chess_engine_t *engine, uint32_t pondered_ms)
{
    if (engine->pondering) {
        engine->pondering = false;
        chess_timing_credit(&engine->timing, pondered_ms);
    }
}

void chess_engine_stop(chess_engine_t *engine)
{
    engine->thinking = false;
}

const chess_report_t *chess_engine_report(const chess_engine_t *engine)
{
    return &engine->reports[0];
}

const chess_report_t *chess_engine_ranked(const chess_engine_t *engine, int rank)
{
    return rank < engine->report_count ? &engine->reports[rank] : NULL;
}

int chess_engine_depth(const chess_engine_t *engine)
{
    return engine->finished_depth;
}

chess_move_t chess_engine_expected_reply(const chess_engine_t *engine)
{
    const chess_report_t *report = &engine->reports[0];
    if (report->line_length != 1) {
        return report->line[1];
    }
    /* A move that has only just proved best has no line yet. */
    chess_position_t after = engine->position;
    chess_play(&after, report->move);
    const transposition_entry_t *entry = transpositions_find(&engine->search.table, after.key);
    return entry != NULL && chess_is_legal(&after, entry->move) ? entry->move : CHESS_NO_MOVE;
}

int chess_engine_evaluate(const chess_position_t *position)
{
    net_sums_t sums;
    chess_net_sum(&sums, position);
    return judge_position(judge_by_net(&sums, position), position);
}

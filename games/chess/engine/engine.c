/* The engine deepens its search one ply at a time until a limit is reached. Each iteration is cheap
 * next to the following one, and tells it which moves to try first. */
#include "games/chess/engine/engine.h"

#include "games/chess/engine/book.h"
#include "games/chess/engine/judge.h"
#include "games/chess/engine/timing.h"

#include <assert.h>
#include <string.h>

enum {
    SLICE_NODES = 48,
    WINDOW_FROM_DEPTH = 4,
    WINDOW_CP = 18 /* an iteration first assumes that the score will move less than this */
};

struct chess_engine {
    search_t search;
    chess_position_t position;
    bool thinking;
    timing_t timing;
    uint64_t node_limit;
    int depth_limit;

    int alpha, beta, window_cp;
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

static void begin_iteration(chess_engine_t *engine)
{
    const chess_report_t *report = &engine->search.report;
    const bool narrow =
        report->depth + 1 >= WINDOW_FROM_DEPTH && int_abs(report->score) < ENDINGS_WON_CP;

    engine->window_cp = WINDOW_CP + engine->search.level.misjudging_cp;
    engine->alpha = narrow ? report->score - engine->window_cp : -SEARCH_INFINITY;
    engine->beta = narrow ? report->score + engine->window_cp : SEARCH_INFINITY;
    engine->previous_move = report->move;
    chess_search_begin(&engine->search, report->depth + 1, engine->alpha, engine->beta);
}

static void widen_window(chess_engine_t *engine, int score)
{
    engine->window_cp = int_min(2 * engine->window_cp, SEARCH_INFINITY);
    if (score <= engine->alpha) {
        engine->alpha = int_max(score - engine->window_cp, -SEARCH_INFINITY);
    } else {
        engine->beta = int_min(score + engine->window_cp, SEARCH_INFINITY);
    }
    chess_search_begin(&engine->search, engine->search.report.depth + 1, engine->alpha,
                       engine->beta);
}

/* With a clock running, there is no point in confirming the only move or a mate well in sight. */
static bool is_obvious(const chess_engine_t *engine)
{
    const chess_report_t *report = &engine->search.report;
    return (engine->timing.target_ms != TIMING_NO_LIMIT && engine->search.root_move_count == 1) ||
           (engine->timing.limit_ms != TIMING_NO_LIMIT &&
            report->depth > 2 * (CHESS_MATE - int_abs(report->score)) + 4);
}

static void end_iteration(chess_engine_t *engine, uint32_t elapsed_ms)
{
    chess_report_t *report = &engine->search.report;
    report->depth++;
    engine->stable_iterations =
        report->move == engine->previous_move ? engine->stable_iterations + 1 : 0;
    if (report->depth >= engine->depth_limit || is_obvious(engine) ||
        chess_timing_is_enough(&engine->timing, elapsed_ms, engine->stable_iterations)) {
        engine->thinking = false;
    } else {
        begin_iteration(engine);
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

    search->root_move_count = chess_legal_moves(&engine->position, search->root_moves);
    if (limits->only_move_count > 0) {
        assert(limits->only_move_count <= search->root_move_count);
        search->root_move_count = limits->only_move_count;
        for (int i = 0; i < limits->only_move_count; i++) {
            assert(chess_is_legal(&engine->position, limits->only_moves[i]));
            search->root_moves[i] = limits->only_moves[i];
        }
    }
}

void chess_engine_start(chess_engine_t *engine, const chess_limits_t *limits)
{
    search_t *search = &engine->search;
    const chess_position_t *position = &engine->position;

    adopt_limits(engine, limits);
    engine->thinking = false;
    if (search->root_move_count == 0) {
        search->report = (chess_report_t){.score = chess_in_check(position) ? -CHESS_MATE : 0};
        return;
    }
    const bool use_book = limits->use_book && limits->only_move_count == 0;
    const chess_move_t known = use_book ? chess_book_move(position, limits->seed) : CHESS_NO_MOVE;
    const chess_move_t first = known != CHESS_NO_MOVE ? known : search->root_moves[0];
    search->report = (chess_report_t){.move = first,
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
    chess_report_t *report = &engine->search.report;
    const int allowed = (int)tightest(engine->node_limit - report->nodes, 0, SLICE_NODES);
    int budget = allowed;

    if (chess_search_run(&engine->search, &budget)) {
        const int score = search_result(&engine->search);
        if (score <= engine->alpha || score >= engine->beta) {
            widen_window(engine, score);
        } else {
            end_iteration(engine, elapsed_ms);
        }
    }
    report->nodes += (uint64_t)(allowed - budget);
    if (report->nodes == engine->node_limit || elapsed_ms >= engine->timing.limit_ms) {
        engine->thinking = false;
    }
    return !engine->thinking;
}

void chess_engine_stop(chess_engine_t *engine)
{
    engine->thinking = false;
}

const chess_report_t *chess_engine_report(const chess_engine_t *engine)
{
    return &engine->search.report;
}

int chess_engine_evaluate(const chess_position_t *position)
{
    net_sums_t sums;
    chess_net_sum(&sums, position);
    return judge_position(&sums, position);
}

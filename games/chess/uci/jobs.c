#include "games/chess/rules/notation.h"
#include "games/chess/uci/state.h"
#include "kit/base/maths.h"

#include <assert.h>

enum {
    COUNT_TEXT_SIZE = 24,
    MS_PER_SECOND = 1000,
    LINK_MOVES_RESERVED = 10,    /* the clock must also pay for hearing this many later moves */
    MATE_SEARCH_EXTRA_PLIES = 8, /* reductions can hide a mate for some iterations */
    UNSTATED_MOVE_MS = 1000,     /* for a `go` whose limit is missing or cannot be read */
    PERFT_PLIES_PER_SLICE = 2,
    BENCH_DEPTH = 9
};

/* Openings, middlegames and endings in about their usual shares. */
static const char *const bench_positions[] = {
    "r1bqk2r/2ppbppp/p1n2n2/1p2p3/4P3/1B3N2/PPPP1PPP/RNBQR1K1 b kq - 1 7",
    "r2q1rk1/pp1nbppp/2p1pn2/3p1b2/2PP4/1PN1PN2/PB2BPPP/R2Q1RK1 b - - 4 9",
    "2rq1rk1/pp2ppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2b1/1K1R3R w - - 0 15",
    "r4rk1/1bq2ppp/p2bpn2/1p6/3N4/P1NBP3/1P2QPPP/2RR2K1 w - - 2 18",
    "3r2k1/p4pp1/1p2q2p/2p5/2PnQ3/1P4P1/P4PBP/4R1K1 b - - 3 27",
    "8/5pk1/1r2p1p1/p2pP2p/P2P1P1P/2R3P1/5K2/8 w - - 6 41",
    "8/3n1k2/1p2p1p1/p2pP3/P2P1KP1/1P1B4/8/8 w - - 1 48",
    "8/8/1p3k2/p1p4p/P1P2K1P/1P6/8/8 b - - 0 55",
};

/* The kit's formats stop at 32 bits. */
static const char *count_text(uint64_t count, char out[COUNT_TEXT_SIZE])
{
    const uint32_t billion = 1000000000;
    const unsigned high = (unsigned)(count / billion);
    const unsigned low = (unsigned)(count % billion);
    return high > 0 ? text_format(out, COUNT_TEXT_SIZE, "%u%09u", high, low)
                    : text_format(out, COUNT_TEXT_SIZE, "%u", low);
}

static unsigned per_second(uint64_t nodes, uint32_t elapsed_ms)
{
    return (unsigned)(nodes * MS_PER_SECOND / (elapsed_ms > 0 ? elapsed_ms : 1));
}

/* ---- go ---- */

static void tell_rank(const chess_uci_t *uci, int rank)
{
    const text_sink_t *out = &uci->setup.out;
    const chess_report_t *report = chess_engine_ranked(uci->engine, rank);
    const uint64_t nodes = chess_engine_report(uci->engine)->nodes;
    const bool is_mate = int_abs(report->score) > CHESS_MATE_BOUND;
    char text[COUNT_TEXT_SIZE];

    text_print(out, "info depth %d", report->depth);
    if (uci->ranks > 1) {
        text_print(out, " multipv %d", rank + 1);
    }
    text_print(out, " score %s %d nodes %s nps %u time %u%s", is_mate ? "mate" : "cp",
               is_mate ? chess_score_mate_in(report->score) : report->score,
               count_text(nodes, text), per_second(nodes, uci->job.elapsed_ms),
               (unsigned)uci->job.elapsed_ms, report->line_length > 0 ? " pv" : "");
    for (int i = 0; i < report->line_length; i++) {
        text_print(out, " %s", chess_move_write(report->line[i], text));
    }
    text_print(out, "\n");
}

static void tell_progress(chess_uci_t *uci)
{
    for (int rank = 0; chess_engine_ranked(uci->engine, rank) != NULL; rank++) {
        tell_rank(uci, rank);
    }
    uci->job.search.depth_told = chess_engine_depth(uci->engine);
}

static void tell_move(const chess_uci_t *uci, chess_move_t move)
{
    const chess_move_t reply = move != CHESS_NO_MOVE && uci->may_ponder
                                   ? chess_engine_expected_reply(uci->engine)
                                   : CHESS_NO_MOVE;
    char text[CHESS_MOVE_TEXT_SIZE];

    text_print(&uci->setup.out, "bestmove %s", chess_move_write(move, text));
    if (reply != CHESS_NO_MOVE) {
        text_print(&uci->setup.out, " ponder %s", chess_move_write(reply, text));
    }
    text_print(&uci->setup.out, "\n");
}

void chess_uci_job_drop(chess_uci_t *uci)
{
    chess_engine_stop(uci->engine);
    if (uci->job.kind == JOB_BENCH) {
        uci->engine = chess_engine_init(uci->engine, uci->engine_bytes);
    }
    uci->job.kind = JOB_NONE;
}

void chess_uci_job_stop(chess_uci_t *uci)
{
    if (uci->job.kind == JOB_SEARCH) {
        tell_progress(uci);
        tell_move(uci, chess_engine_report(uci->engine)->move);
    } else if (uci->job.kind != JOB_NONE) {
        text_print(&uci->setup.out, "info string stopped before the count was done\n");
    }
    if (uci->job.kind == JOB_PERFT) {
        tell_move(uci, CHESS_NO_MOVE);
    }
    chess_uci_job_drop(uci);
}

bool chess_uci_job_is_endless(const chess_uci_t *uci)
{
    const uci_job_t *job = &uci->job;
    return job->kind == JOB_SEARCH &&
           (job->search.unlimited || job->search.infinite || job->search.pondering);
}

void chess_uci_ponder_hit(chess_uci_t *uci)
{
    uci_job_t *job = &uci->job;
    if (job->kind == JOB_SEARCH && job->search.pondering) {
        /* `movetime` counts from now, as the program that asks for it expects. */
        chess_engine_ponder_hit(uci->engine, job->search.has_move_time ? 0 : job->elapsed_ms);
        job->search.pondering = false;
        job->elapsed_ms = 0;
        job->clock_started = false;
    }
}

static bool work_on_search(chess_uci_t *uci)
{
    const uci_job_t *job = &uci->job;
    const chess_report_t *report = chess_engine_report(uci->engine);
    const uint64_t nodes_before = report->nodes;
    const bool finished = chess_engine_think(uci->engine, job->elapsed_ms);
    const int mate_in = chess_score_mate_in(report->score);
    const bool is_deeper = chess_engine_depth(uci->engine) != job->search.depth_told;
    const bool found_mate =
        mate_in > 0 && mate_in <= job->search.mate_in && (uci->ranks == 1 || is_deeper);

    if ((finished || found_mate) && !job->search.infinite && !job->search.pondering) {
        chess_uci_job_stop(uci);
    } else if (is_deeper) {
        tell_progress(uci);
    } else if (finished && report->nodes == nodes_before) {
        return false; /* only waiting for `stop` */
    }
    return true;
}

/* On a serial port, the clock has been running while this move's commands came in. */
static void allow_for_link(const chess_uci_t *uci, chess_limits_t *limits)
{
    if (uci->setup.link_bytes_per_second > 0 && limits->clock_ms > 0) {
        const uint64_t link_ms =
            (uint64_t)uci->bytes_since_go * MS_PER_SECOND / uci->setup.link_bytes_per_second;
        const uint64_t reserve_ms = link_ms * LINK_MOVES_RESERVED;
        limits->clock_ms =
            limits->clock_ms > reserve_ms ? (uint32_t)(limits->clock_ms - reserve_ms) : 1;
        limits->increment_ms =
            limits->increment_ms > link_ms ? (uint32_t)(limits->increment_ms - link_ms) : 0;
    }
}

static bool is_unlimited(const chess_limits_t *limits)
{
    return limits->level == CHESS_MAX_LEVEL && limits->depth == 0 && limits->nodes == 0 &&
           limits->move_time_ms == 0 && limits->clock_ms == 0;
}

static chess_limits_t requested_limits(const chess_uci_t *uci)
{
    const int64_t *numbers = uci->request.go.numbers;
    const int side = uci->game.last.side;
    chess_limits_t limits = {.level = uci->level,
                             .seed = uci->seed,
                             .ranks = uci->ranks,
                             .ponder = uci->request.go.ponder,
                             .only_moves = uci->request.go.moves,
                             .only_move_count = uci->request.go.move_count};
    if (!uci->request.go.infinite) {
        const int mate_depth =
            numbers[GO_MATE] > 0 ? 2 * (int)numbers[GO_MATE] + MATE_SEARCH_EXTRA_PLIES : 0;
        limits.use_book = uci->own_book;
        limits.depth = numbers[GO_DEPTH] > 0 ? (int)numbers[GO_DEPTH] : mate_depth;
        limits.nodes = (uint64_t)numbers[GO_NODES];
        limits.move_time_ms = (uint32_t)numbers[GO_MOVETIME];
        limits.clock_ms = (uint32_t)numbers[GO_WTIME + side];
        limits.increment_ms = (uint32_t)numbers[GO_WINC + side];
        limits.moves_to_go = (int)numbers[GO_MOVESTOGO];
        allow_for_link(uci, &limits);
        if (uci->request.go.wants_limit && is_unlimited(&limits)) {
            limits.move_time_ms = UNSTATED_MOVE_MS;
        }
    }
    return limits;
}

static void begin_search(chess_uci_t *uci)
{
    const chess_limits_t limits = requested_limits(uci);

    chess_engine_set_position(uci->engine, &uci->game.first);
    for (int i = 0; i < uci->game.move_count; i++) {
        chess_engine_play(uci->engine, uci->game.moves[i]);
    }
    chess_engine_start(uci->engine, &limits);
    uci->seed++;
    uci->job = (uci_job_t){.kind = JOB_SEARCH,
                           .search = {.mate_in = (int)uci->request.go.numbers[GO_MATE],
                                      .unlimited = is_unlimited(&limits),
                                      .infinite = uci->request.go.infinite,
                                      .pondering = limits.ponder,
                                      .has_move_time = limits.move_time_ms > 0}};
}

void chess_uci_begin_go(chess_uci_t *uci)
{
    const int perft_depth = (int)uci->request.go.numbers[GO_PERFT];

    if (uci->game_is_lost) {
        chess_uci_refuse(uci, "no position: the last one was refused", "");
    }
    if (uci->request.refused || (uci->request.go.names_moves && uci->request.go.move_count == 0)) {
        tell_move(uci, CHESS_NO_MOVE);
    } else if (perft_depth > 0) {
        uci->job = (uci_job_t){.kind = JOB_PERFT, .perft = {.depth = perft_depth}};
    } else {
        begin_search(uci);
    }
    uci->bytes_since_go = 0;
}

/* ---- go perft: an odometer over the upper plies, with the last two counted in one go ---- */

static uint32_t count_paths(const chess_position_t *position, int plies)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    chess_move_t replies[CHESS_MAX_MOVES];
    const int count = plies > 0 ? chess_legal_moves(position, moves) : 1;
    if (plies < PERFT_PLIES_PER_SLICE) {
        return (uint32_t)count;
    }
    uint32_t total = 0;
    for (int i = 0; i < count; i++) {
        chess_position_t after = *position;
        chess_play(&after, moves[i]);
        total += (uint32_t)chess_legal_moves(&after, replies);
    }
    return total;
}

static void tell_perft_branch(chess_uci_t *uci)
{
    uci_job_t *job = &uci->job;
    char move[CHESS_MOVE_TEXT_SIZE];
    char count[COUNT_TEXT_SIZE];
    text_print(&uci->setup.out, "%s: %s\n", chess_move_write(job->perft.moves[0], move),
               count_text(job->nodes - job->perft.nodes_told, count));
    job->perft.nodes_told = job->nodes;
}

static void work_on_perft(chess_uci_t *uci)
{
    uci_job_t *job = &uci->job;
    const int ply = job->perft.ply;
    chess_position_t position = uci->game.last;
    chess_move_t moves[CHESS_MAX_MOVES];

    for (int i = 0; i < ply; i++) {
        chess_play(&position, job->perft.moves[i]);
    }
    if (job->perft.tried[ply] < chess_legal_moves(&position, moves)) {
        job->perft.moves[ply] = moves[job->perft.tried[ply]++];
        const int plies_left = job->perft.depth - ply - 1;
        if (plies_left > PERFT_PLIES_PER_SLICE) {
            job->perft.tried[++job->perft.ply] = 0;
            return;
        }
        chess_play(&position, job->perft.moves[ply]);
        job->nodes += count_paths(&position, plies_left);
    } else {
        job->perft.ply--;
    }
    if (job->perft.ply == 0) {
        tell_perft_branch(uci);
    } else if (job->perft.ply < 0) {
        char count[COUNT_TEXT_SIZE];
        text_print(&uci->setup.out, "\nNodes searched: %s\n", count_text(job->nodes, count));
        job->kind = JOB_NONE;
    }
}

/* ---- bench: the same searches and table everywhere, so the node count is a signature ---- */

static void begin_bench_position(chess_uci_t *uci)
{
    chess_position_t position;
    const chess_position_error_t error =
        chess_fen_parse(&position, bench_positions[uci->job.bench_position], NULL);
    assert(error == CHESS_POSITION_OK);
    chess_engine_set_position(uci->engine, &position);
    chess_engine_start(uci->engine, &(chess_limits_t){.depth = BENCH_DEPTH});
}

void chess_uci_begin_bench(chess_uci_t *uci)
{
    const size_t bytes = BOARD_ARENA_BYTES_MIN - CHESS_ARENA_RESERVED_BYTES;
    if (uci->engine_bytes < bytes) {
        chess_uci_refuse(uci, "not enough memory for ", "bench");
        return;
    }
    uci->engine = chess_engine_init(uci->engine, bytes);
    uci->job = (uci_job_t){.kind = JOB_BENCH, .bench_position = 0};
    begin_bench_position(uci);
}

static void work_on_bench(chess_uci_t *uci)
{
    uci_job_t *job = &uci->job;
    char count[COUNT_TEXT_SIZE];

    if (!chess_engine_think(uci->engine, 0)) {
        return;
    }
    job->nodes += chess_engine_report(uci->engine)->nodes;
    if (++job->bench_position < COUNT_OF(bench_positions)) {
        begin_bench_position(uci);
        return;
    }
    text_print(&uci->setup.out, "%s nodes %u nps\n", count_text(job->nodes, count),
               per_second(job->nodes, job->elapsed_ms));
    chess_uci_job_drop(uci);
}

bool chess_uci_job_work(chess_uci_t *uci, uint32_t now_ms)
{
    uci_job_t *job = &uci->job;
    if (job->kind == JOB_NONE) {
        return false;
    }
    if (!job->clock_started) {
        job->clock_started = true;
        job->started_ms = now_ms;
    }
    job->elapsed_ms = now_ms - job->started_ms;

    if (job->kind == JOB_SEARCH) {
        return work_on_search(uci);
    }
    if (job->kind == JOB_PERFT) {
        work_on_perft(uci);
    } else {
        work_on_bench(uci);
    }
    return true;
}

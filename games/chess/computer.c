#include "games/chess/computer.h"

#include "kit/base/maths.h"

enum {
    HINT_MS = 1000,
    JUDGEMENT_NODES = 6000,
    PAUSE_TICKS = 30,      /* an instant reply is hard to follow */
    PAUSES_IN_CLOCK = 120, /* a pause takes no more than this share of the time left */

    LOSING_CP = -120,
    LEVEL_CP = 25,
    LATE_MOVE_NUMBER = 30, /* from here on, a level game is not worth playing out */
};

static uint32_t ticks_to_ms(uint32_t ticks)
{
    return (uint32_t)((uint64_t)ticks * 1000 / TICKS_PER_SECOND);
}

void chess_computer_forget(chess_computer_t *computer)
{
    computer->engine = NULL;
    computer->job = JOB_NONE;
}

void chess_computer_ask(chess_computer_t *computer, chess_job_t job, int ply, uint32_t seed)
{
    computer->job = job;
    computer->ply = ply;
    computer->seed = seed;
    computer->ticks = 0;
    computer->begun = computer->done = false;
}

static chess_limits_t limits_of(const chess_computer_t *computer, const chess_match_t *match)
{
    chess_limits_t limits = {.seed = computer->seed};

    if (computer->job == JOB_MOVE) {
        limits.level = match->terms.level;
        limits.use_book = true;
        if (chess_match_is_timed(match)) {
            limits.clock_ms = ticks_to_ms(match->clock_ticks[match->now.position.side]);
            limits.increment_ms = match->terms.increment_s * 1000u;
        } else {
            limits.move_time_ms = CHESS_UNTIMED_MOVE_MS;
        }
    } else if (computer->job == JOB_HINT) {
        limits.move_time_ms = HINT_MS;
    } else {
        limits.nodes = JUDGEMENT_NODES;
    }
    return limits;
}

static void begin(chess_computer_t *computer, const chess_match_t *match)
{
    const int first = int_max(computer->ply - CHESS_FIFTY_MOVES_PLIES, 0);
    const chess_limits_t limits = limits_of(computer, match);
    chess_moment_t moment;

    if (computer->engine == NULL) {
        computer->engine = chess_engine_init(computer->memory, computer->bytes);
    }
    chess_match_recall(match, first, &moment);
    chess_engine_set_position(computer->engine, &moment.position);
    for (int ply = first; ply < computer->ply; ply++) {
        chess_engine_play(computer->engine, match->moves[ply]);
    }
    chess_engine_start(computer->engine, &limits);
    computer->begun = true;
}

bool chess_computer_think(chess_computer_t *computer, const chess_match_t *match)
{
    if (computer->job == JOB_NONE || computer->done) {
        return false;
    }
    if (computer->begun) {
        computer->done = chess_engine_think(computer->engine, ticks_to_ms(computer->ticks));
    } else {
        begin(computer, match);
    }
    return true;
}

static bool move_is_due(chess_computer_t *computer, const chess_match_t *match)
{
    const uint32_t left_ticks = match->clock_ticks[match->now.position.side];
    const bool timed = chess_match_is_timed(match);

    /* Even if it was given no slice to think in, it moves before its flag can fall. */
    if (timed && left_ticks <= 1) {
        if (!computer->begun) {
            begin(computer, match);
        }
        chess_engine_stop(computer->engine);
        return true;
    }
    return computer->done && (computer->ticks >= PAUSE_TICKS ||
                              (timed && computer->ticks >= left_ticks / PAUSES_IN_CLOCK));
}

chess_job_t chess_computer_tick(chess_computer_t *computer, const chess_match_t *match)
{
    const chess_job_t job = computer->job;

    if (job == JOB_MOVE ? move_is_due(computer, match) : computer->done) {
        computer->job = JOB_NONE;
        return job;
    }
    computer->ticks++;
    return JOB_NONE;
}

chess_move_t chess_computer_move(const chess_computer_t *computer)
{
    return chess_engine_report(computer->engine)->move;
}

int chess_computer_score(const chess_computer_t *computer)
{
    const int score = chess_engine_report(computer->engine)->score;

    return chess_engine_position(computer->engine)->side == CHESS_WHITE ? score : -score;
}

bool chess_computer_accepts_draw(const chess_computer_t *computer, const chess_match_t *match)
{
    const int score = chess_computer_score(computer);
    const int own_score = match->terms.computer == CHESS_WHITE ? score : -score;
    const bool is_late = match->now.position.move_number >= LATE_MOVE_NUMBER;

    return own_score <= (is_late ? LEVEL_CP : LOSING_CP);
}

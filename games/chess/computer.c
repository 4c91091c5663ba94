#include "games/chess/computer.h"

#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

enum {
    HINT_MS = 1000,
    JUDGEMENT_NODES = 6000,
    PAUSE_TICKS = 30,      /* an instant reply is hard to follow */
    PAUSES_IN_CLOCK = 120, /* a pause takes no more than this share of the time left */

    PONDER_TICKS_MAX = 60 * TICKS_PER_SECOND, /* then the console may sleep */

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
    computer->review = NULL;
    computer->expected = CHESS_NO_MOVE;
    computer->job = JOB_NONE;
}

void chess_computer_see_change(chess_computer_t *computer)
{
    computer->job = JOB_NONE;
    computer->expected = CHESS_NO_MOVE;
    if (computer->review != NULL) {
        chess_computer_forget(computer);
    }
}

static size_t review_bytes(const chess_computer_t *computer)
{
    return computer->review != NULL ? CHESS_REVIEW_BYTES : 0;
}

static void *engine_memory(const chess_computer_t *computer)
{
    return (uint8_t *)computer->memory + review_bytes(computer);
}

void chess_computer_open_review(chess_computer_t *computer, const chess_match_t *match)
{
    computer->job = JOB_NONE;
    if (computer->review == NULL) {
        computer->engine = NULL;
        computer->review = computer->memory;
        chess_review_begin(computer->review, match);
    }
}

bool chess_computer_review(chess_computer_t *computer)
{
    if (computer->job != JOB_NONE ||
        !chess_review_think(computer->review, engine_memory(computer))) {
        return false;
    }
    computer->engine = NULL;
    return true;
}

void chess_computer_ask(chess_computer_t *computer, chess_job_t job, int ply, uint32_t seed)
{
    if (job == JOB_MOVE && computer->review != NULL) {
        chess_computer_forget(computer); /* it plays with all of its table */
    }
    computer->job = job;
    computer->ply = ply;
    computer->seed = seed;
    computer->ticks = 0;
    computer->begun = computer->done = false;
}

static chess_limits_t limits_of(const chess_computer_t *computer, const chess_match_t *match)
{
    chess_limits_t limits = {.seed = computer->seed};

    if (computer->job == JOB_MOVE || computer->job == JOB_PONDER) {
        limits.ponder = computer->job == JOB_PONDER;
        limits.level = match->terms.level;
        limits.use_book = true;
        if (chess_match_is_timed(match)) {
            limits.clock_ms = ticks_to_ms(match->clock_ticks[match->terms.computer]);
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

    if (computer->review != NULL) {
        chess_review_yield(computer->review);
    }
    if (computer->engine == NULL) {
        computer->engine =
            chess_engine_init(engine_memory(computer), computer->bytes - review_bytes(computer));
    }
    chess_match_recall(match, first, &moment);
    chess_engine_set_position(computer->engine, &moment.position);
    for (int ply = first; ply < computer->ply; ply++) {
        chess_engine_play(computer->engine, match->moves[ply]);
    }
    if (limits.ponder) {
        chess_engine_play(computer->engine, computer->expected);
    }
    chess_engine_start(computer->engine, &limits);
    computer->begun = true;
}

bool chess_computer_think(chess_computer_t *computer, const chess_match_t *match)
{
    if (computer->job == JOB_NONE || computer->done ||
        (computer->job == JOB_PONDER && computer->ticks >= PONDER_TICKS_MAX)) {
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

    if (job == JOB_MOVE ? move_is_due(computer, match) : job != JOB_PONDER && computer->done) {
        computer->job = JOB_NONE;
        return job;
    }
    computer->ticks++;
    return JOB_NONE;
}

bool chess_computer_would_ponder(const chess_computer_t *computer, const chess_match_t *match)
{
    return computer->expected != CHESS_NO_MOVE && computer->review == NULL &&
           match->terms.level == CHESS_MAX_LEVEL && !chess_match_is_over(match) &&
           match->terms.computer == chess_opponent(match->now.position.side) &&
           chess_is_legal(&match->now.position, computer->expected);
}

bool chess_computer_foresees(const chess_computer_t *computer, chess_move_t move)
{
    return computer->job == JOB_PONDER && computer->begun && move == computer->expected;
}

void chess_computer_think_on(chess_computer_t *computer)
{
    const uint32_t ticks = computer->ticks < PONDER_TICKS_MAX ? computer->ticks : PONDER_TICKS_MAX;

    chess_engine_ponder_hit(computer->engine, ticks_to_ms(ticks));
    computer->job = JOB_MOVE;
    computer->ply++;
    computer->ticks = 0;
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

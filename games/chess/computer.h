/* computer.h - the engine's jobs in a game, one at a time: its move, a hint, or a judgement. */
#ifndef CHESS_COMPUTER_H
#define CHESS_COMPUTER_H

#include "games/chess/engine/engine.h"
#include "games/chess/match/match.h"

typedef enum {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_GAUGE, /* for the evaluation bar */
    JOB_OFFER, /* weighs the offer of a draw */
} chess_job_t;

typedef struct {
    void *memory;
    size_t bytes;
    chess_engine_t *engine; /* NULL until it is next needed */

    chess_job_t job;
    int ply; /* of the position to think about */
    uint32_t seed;
    uint32_t ticks;
    bool begun, done;
} chess_computer_t;

/* Drops the job and all that was learned. Until the next job, its memory is free for other uses. */
void chess_computer_forget(chess_computer_t *computer);

/* Replaces the job. The plies up to `ply` must not change while it lasts. */
void chess_computer_ask(chess_computer_t *computer, chess_job_t job, int ply, uint32_t seed);

/* One slice; false when there is nothing to do. */
bool chess_computer_think(chess_computer_t *computer, const chess_match_t *match);

/* Call once a tick, before the clock runs. Returns the job that has just ended, else JOB_NONE. */
chess_job_t chess_computer_tick(chess_computer_t *computer, const chess_match_t *match);

/* Of the job that has ended. The score is White's. */
chess_move_t chess_computer_move(const chess_computer_t *computer);
int chess_computer_score(const chess_computer_t *computer);
bool chess_computer_accepts_draw(const chess_computer_t *computer, const chess_match_t *match);

#endif

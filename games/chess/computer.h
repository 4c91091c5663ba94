/* computer.h - the engine's jobs in a game, one at a time: its move, a hint, or a judgement.
 * It also keeps the game's review, which shares the engine's memory. */
#ifndef CHESS_COMPUTER_H
#define CHESS_COMPUTER_H

#include "games/chess/engine/engine.h"
#include "games/chess/review/review.h"

typedef enum {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_GAUGE,  /* for the evaluation bar */
    JOB_OFFER,  /* weighs the offer of a draw */
    JOB_PONDER, /* its next move, should the player reply as it expects; it never ends */
} chess_job_t;

typedef struct {
    void *memory;
    size_t bytes;
    chess_engine_t *engine; /* NULL until it is next needed */
    chess_review_t *review; /* or NULL */
    chess_move_t expected;  /* the player's likeliest reply, or CHESS_NO_MOVE */

    chess_job_t job;
    int ply; /* of the position to think about */
    uint32_t seed;
    uint32_t ticks;
    bool begun, done;
} chess_computer_t;

/* Drops the job, the review and all that was learned. Until the next job, its memory is free for
 * other uses. */
void chess_computer_forget(chess_computer_t *computer);
/* The game has changed: drops the job and the review. */
void chess_computer_see_change(chess_computer_t *computer);

/* Replaces the job. The plies up to `ply` must not change while it lasts. */
void chess_computer_ask(chess_computer_t *computer, chess_job_t job, int ply, uint32_t seed);

/* One slice; false when there is nothing to do. */
bool chess_computer_think(chess_computer_t *computer, const chess_match_t *match);

/* Call once a tick, before the clock runs. Returns the job that has just ended, else JOB_NONE. */
chess_job_t chess_computer_tick(chess_computer_t *computer, const chess_match_t *match);

/* Level 10 thinks on the player's time. If it foresees the move that is then played, it can think
 * on with all that it has found. */
bool chess_computer_would_ponder(const chess_computer_t *computer, const chess_match_t *match);
bool chess_computer_foresees(const chess_computer_t *computer, chess_move_t move);
void chess_computer_think_on(chess_computer_t *computer);

/* Drops the job, and begins a review unless it has one. */
void chess_computer_open_review(chess_computer_t *computer, const chess_match_t *match);
/* One slice of that; false when it is done, or must wait for a job. */
bool chess_computer_review(chess_computer_t *computer);

/* Of the job that has ended. The score is White's. */
chess_move_t chess_computer_move(const chess_computer_t *computer);
int chess_computer_score(const chess_computer_t *computer);
bool chess_computer_accepts_draw(const chess_computer_t *computer, const chess_match_t *match);

#endif

/* timing.h - how much of the clock one move may have. */
#ifndef CHESS_TIMING_H
#define CHESS_TIMING_H

#include "games/chess/engine/engine.h"

#define TIMING_NO_LIMIT UINT32_MAX

typedef struct {
    uint32_t target_ms; /* begin no new iteration after about this long */
    uint32_t limit_ms;  /* stop, whatever the search is doing */
    uint32_t move_ms;   /* the fixed time asked for, which limit_ms already keeps to */
} timing_t;

timing_t chess_timing_plan(const chess_limits_t *limits);

/* Counts thought on the opponent's time towards the move's share, but not against the clock. */
void chess_timing_credit(timing_t *timing, uint32_t pondered_ms);

/* Asked between iterations. A move that has stayed best for many of them needs less time. */
bool chess_timing_is_enough(const timing_t *timing, uint32_t elapsed_ms, int stable_iterations);

#endif

#include "games/chess/engine/timing.h"

#include "kit/base/maths.h"

enum {
    EXPECTED_MOVES = 30,
    RESERVE_MS = 150, /* never spent: a board can be busy painting its screen for 60 ms */
    OVERRUN_FACTOR = 4
};

static uint32_t shorter(uint64_t a_ms, uint32_t b_ms)
{
    return a_ms < b_ms ? (uint32_t)a_ms : b_ms;
}

timing_t chess_timing_plan(const chess_limits_t *limits)
{
    timing_t timing = {TIMING_NO_LIMIT, TIMING_NO_LIMIT, TIMING_NO_LIMIT};

    if (limits->clock_ms > 0) {
        const uint32_t usable_ms = limits->clock_ms - shorter(RESERVE_MS, limits->clock_ms);
        const int moves = limits->moves_to_go > 0 ? int_min(limits->moves_to_go + 1, EXPECTED_MOVES)
                                                  : EXPECTED_MOVES;
        const uint64_t share_ms =
            (uint64_t)(usable_ms / (uint32_t)moves) + limits->increment_ms / 2;
        timing.limit_ms = shorter(share_ms * OVERRUN_FACTOR, usable_ms / 2);
        timing.target_ms = shorter(share_ms, timing.limit_ms);
    }
    if (limits->move_time_ms > 0) {
        timing.move_ms = limits->move_time_ms;
        timing.limit_ms = shorter(limits->move_time_ms, timing.limit_ms);
    }
    return timing;
}

void chess_timing_credit(timing_t *timing, uint32_t pondered_ms)
{
    if (timing->target_ms != TIMING_NO_LIMIT) {
        const uint64_t most_ms = (uint64_t)timing->target_ms * OVERRUN_FACTOR;
        timing->limit_ms =
            shorter(most_ms > pondered_ms ? most_ms - pondered_ms : 0, timing->limit_ms);
        timing->target_ms -= shorter(pondered_ms, timing->target_ms);
    }
    if (timing->move_ms != TIMING_NO_LIMIT) {
        timing->move_ms -= shorter(pondered_ms, timing->move_ms);
        timing->limit_ms = shorter(timing->move_ms, timing->limit_ms);
    }
}

bool chess_timing_is_enough(const timing_t *timing, uint32_t elapsed_ms, int stable_iterations)
{
    static const uint8_t percent_by_stability[] = {150, 120, 100, 85, 75, 65};
    const int percent =
        percent_by_stability[int_min(stable_iterations, COUNT_OF(percent_by_stability) - 1)];
    return timing->target_ms != TIMING_NO_LIMIT &&
           (uint64_t)elapsed_ms * 100 >= (uint64_t)timing->target_ms * (uint64_t)percent;
}

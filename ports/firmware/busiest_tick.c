#include "ports/firmware/busiest_tick.h"

#include "drivers/cortex/timebase.h"
#include "kit/base/text.h"

enum { WHOLE_PERCENT = 100, DETAIL_BYTES = 64 };

static const game_t *last_game;
static uint32_t most_cycles;

void busiest_tick_note(const game_t *game, uint32_t cycles)
{
    if (game != last_game || cycles > most_cycles) {
        last_game = game;
        most_cycles = cycles;
    }
}

self_test_result_t busiest_tick_check(void *estimates)
{
    static char detail[DETAIL_BYTES];
    if (last_game == NULL) {
        return (self_test_result_t){.verdict = SELF_TEST_ABSENT, .detail = "play a game first"};
    }
    const uint32_t percent = most_cycles / (timebase_core_hz() / TICKS_PER_SECOND / WHOLE_PERCENT);
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, detail, sizeof detail);
    text_print(&out, "%u%%", (unsigned)percent);
    for (const tick_estimate_t *estimate = estimates; estimate->game_id != NULL; estimate++) {
        if (text_equal(estimate->game_id, last_game->id)) {
            text_print(&out, ", estimate %u-%u%%", estimate->best, estimate->worst);
        }
    }
    text_print(&out, ", in %s", last_game->title);
    return (self_test_result_t){.verdict =
                                    percent < WHOLE_PERCENT ? SELF_TEST_PASSED : SELF_TEST_FAILED,
                                .detail = detail,
                                .cycles = most_cycles};
}

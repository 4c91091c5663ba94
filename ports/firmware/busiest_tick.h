/* busiest_tick.h - the busiest tick of play in the game that was played last, which the self-test
 * gives beside our estimate for it. For the main loop only. */
#ifndef PORTS_FIRMWARE_BUSIEST_TICK_H
#define PORTS_FIRMWARE_BUSIEST_TICK_H

#include "devices/self_test.h"
#include "kit/game.h"

/* In percent of a tick's 16.7 ms, as `make bench` estimates them and checks that they still hold.
 */
typedef struct {
    const char *game_id;
    uint8_t best, worst;
} tick_estimate_t;

void busiest_tick_note(const game_t *game, uint32_t cycles);

/* The `run` of a self_test_t, whose context is a list of estimates that ends with {0}. It fails if
 * that tick was not over in time for the next. */
self_test_result_t busiest_tick_check(void *estimates);

#endif

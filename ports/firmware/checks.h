/* checks.h - the self-tests that boards have in common. Each is the `run` of a self_test_t. */
#ifndef PORTS_FIRMWARE_CHECKS_H
#define PORTS_FIRMWARE_CHECKS_H

#include <stdbool.h>

#include "devices/self_test.h"

/* The context of check_clock. */
typedef struct {
    bool crystal; /* false if the board fell back to its internal oscillator */
    bool at_full_speed;
} clock_state_t;

/* The context of check_ram: memory whose contents are put back afterwards. */
typedef struct {
    void *start;
    uint32_t bytes;
} ram_block_t;

self_test_result_t check_clock(void *clock_state);
self_test_result_t check_ram(void *ram_block);
self_test_result_t check_rng(void *unused);
/* Reads the whole save area, and changes nothing. */
self_test_result_t check_flash(void *flash);

/* The result of a check that began when timebase_cycles() was `start_cycles`. */
self_test_result_t check_result(bool passed, const char *detail, uint32_t value,
                                uint32_t start_cycles);

#endif

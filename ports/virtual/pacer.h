/* pacer.h - 60 ticks a second from any clock, however often the monitor refreshes. */
#ifndef PORTS_VIRTUAL_PACER_H
#define PORTS_VIRTUAL_PACER_H

#include <stdint.h>

/* After a longer gap, as when the computer slept, the lost time is not made up. */
enum { PACER_CATCH_UP_TICKS_MAX = 15 };

typedef struct {
    uint64_t start_us;
    uint64_t ticks; /* counted off since then */
} pacer_t;

pacer_t pacer_start(uint64_t now_us);

/* Counts off the ticks that are due, and returns how many. */
int pacer_take_ticks(pacer_t *pacer, uint64_t now_us);

uint64_t pacer_next_tick_us(const pacer_t *pacer);

#endif

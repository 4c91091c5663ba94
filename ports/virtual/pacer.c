#include "ports/virtual/pacer.h"

#include "kit/board.h"

enum { US_PER_SECOND = 1000000 };

pacer_t pacer_start(uint64_t now_us)
{
    return (pacer_t){.start_us = now_us};
}

int pacer_take_ticks(pacer_t *pacer, uint64_t now_us)
{
    const uint64_t passed = (now_us - pacer->start_us) * TICKS_PER_SECOND / US_PER_SECOND;
    const uint64_t due = passed - pacer->ticks;

    pacer->ticks = passed;
    return due < PACER_CATCH_UP_TICKS_MAX ? (int)due : PACER_CATCH_UP_TICKS_MAX;
}

uint64_t pacer_next_tick_us(const pacer_t *pacer)
{
    return pacer->start_us +
           ((pacer->ticks + 1) * US_PER_SECOND + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

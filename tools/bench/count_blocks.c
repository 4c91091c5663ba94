/* The hook that cortex_m4.py gives to Unicorn. One written in Python is a hundred times slower. */
#include <stdint.h>

typedef struct {
    const uint16_t *flash; /* a copy, from the address `start` on */
    uint64_t *counts;      /* instructions run, by the halfword that their block starts at */
    uint64_t start, total, limit;
    int (*stop)(void *engine);
} tally_t;

void count_block(void *engine, uint64_t address, uint32_t bytes, tally_t *tally);

void count_block(void *engine, uint64_t address, uint32_t bytes, tally_t *tally)
{
    enum { FIRST_WIDE_OPCODE = 0xE800 }; /* Armv7-M reference manual, A5.1 */
    uint64_t count = 0;

    address -= tally->start;
    for (uint64_t at = address / 2; at < (address + bytes) / 2; count++) {
        at += tally->flash[at] >= FIRST_WIDE_OPCODE ? 2 : 1;
    }
    tally->counts[address / 2] += count;
    tally->total += count;
    if (tally->total > tally->limit) {
        tally->stop(engine);
    }
}

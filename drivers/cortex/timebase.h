/* timebase.h - time, from a SysTick beat each millisecond, and waits that all have a deadline.
 * wait_* spin, and work anywhere. sleep_* stop the core until an interrupt comes, so they need
 * interrupts unmasked and a caller below PRIORITY_DEVICE. */
#ifndef DRIVERS_CORTEX_TIMEBASE_H
#define DRIVERS_CORTEX_TIMEBASE_H

#include <stdbool.h>
#include <stdint.h>

#include "drivers/cortex/register.h"

enum { MS_PER_SECOND = 1000, US_PER_MS = 1000, HZ_PER_MHZ = 1000000 };

/* Call first of all, and again when the core's clock has changed. */
void timebase_start(uint32_t core_hz);

/* The SysTick handler calls this. */
void timebase_beat(void);

uint32_t timebase_core_hz(void);

/* These wrap round: compare differences. */
uint32_t timebase_ms(void);
uint32_t timebase_cycles(void);
uint32_t timebase_cycles_awake(void);

/* Since the start. */
uint32_t timebase_ms_asleep(void);

typedef struct {
    uint32_t start_ms, length_ms;
} deadline_t;

deadline_t deadline_in_ms(uint32_t length_ms);
bool deadline_passed(deadline_t deadline);

void wait_us(uint32_t duration_us);

/* Until the bits `mask` of a register equal `wanted`. False if time ran out. */
bool wait_for(const reg_t *reg, uint32_t mask, uint32_t wanted, uint32_t timeout_us);

/* Until the next interrupt, which is at most a millisecond away. To miss none, mask interrupts,
 * see that there is nothing to do, call this, and unmask. */
void sleep_once(void);

/* At least this long. */
void sleep_ms(uint32_t duration_ms);

/* As wait_for, looking again after each interrupt. `reg` may be a word that a handler writes. */
bool sleep_for(const reg_t *reg, uint32_t mask, uint32_t wanted, uint32_t timeout_ms);

#endif

#include "drivers/cortex/timebase.h"

#include "drivers/cortex/core.h"

static volatile uint32_t now_ms;
static uint32_t cycles_per_ms;
static uint32_t ms_asleep, cycles_asleep; /* the cycles are those short of a millisecond */

void timebase_start(uint32_t core_hz)
{
    cycles_per_ms = core_hz / MS_PER_SECOND;
    SysTick_Config(cycles_per_ms);
    NVIC_SetPriority(SysTick_IRQn, PRIORITY_TIME);
}

void timebase_beat(void)
{
    now_ms++;
}

uint32_t timebase_core_hz(void)
{
    return cycles_per_ms * MS_PER_SECOND;
}

uint32_t timebase_ms(void)
{
    return now_ms;
}

/* SysTick serves as the cycle counter: the debug unit's own stops in sleep, and some probes switch
 * it off as they detach. */
static uint32_t cycles_while_masked(void)
{
    bool beat_waits = false;
    uint32_t left = 0;
    /* If a beat falls between the two readings, they do not belong together. */
    do {
        beat_waits = SCB->ICSR & SCB_ICSR_PENDSTSET_Msk;
        left = SysTick->VAL;
    } while (!beat_waits && (SCB->ICSR & SCB_ICSR_PENDSTSET_Msk));
    return (now_ms + beat_waits) * cycles_per_ms + (left == 0 ? 0 : cycles_per_ms - left);
}

uint32_t timebase_cycles(void)
{
    const uint32_t masked = core_mask();
    const uint32_t cycles = cycles_while_masked();
    core_unmask(masked);
    return cycles;
}

uint32_t timebase_cycles_awake(void)
{
    const uint32_t masked = core_mask();
    const uint32_t awake = cycles_while_masked() - ms_asleep * cycles_per_ms - cycles_asleep;
    core_unmask(masked);
    return awake;
}

uint32_t timebase_ms_asleep(void)
{
    return ms_asleep;
}

deadline_t deadline_in_ms(uint32_t length_ms)
{
    return (deadline_t){now_ms, length_ms};
}

bool deadline_passed(deadline_t deadline)
{
    return now_ms - deadline.start_ms > deadline.length_ms;
}

/* Follows SysTick's counter and not its interrupt, so it runs even with interrupts masked. */
typedef struct {
    uint32_t reading;
    uint32_t cycles_left;
} countdown_t;

static countdown_t countdown_start(uint32_t duration_us)
{
    return (countdown_t){SysTick->VAL, duration_us * (cycles_per_ms / US_PER_MS)};
}

static bool countdown_ended(countdown_t *countdown)
{
    const uint32_t reading = SysTick->VAL;
    const uint32_t passed = (countdown->reading + cycles_per_ms - reading) % cycles_per_ms;
    countdown->reading = reading;
    countdown->cycles_left -= passed < countdown->cycles_left ? passed : countdown->cycles_left;
    return countdown->cycles_left == 0;
}

void wait_us(uint32_t duration_us)
{
    countdown_t countdown = countdown_start(duration_us);
    while (!countdown_ended(&countdown)) {
    }
}

bool wait_for(const reg_t *reg, uint32_t mask, uint32_t wanted, uint32_t timeout_us)
{
    if ((*reg & mask) == wanted) {
        return true;
    }
    countdown_t countdown = countdown_start(timeout_us);
    for (;;) {
        /* The time is read first, so that an interrupt in between cannot fake a timeout. */
        const bool late = countdown_ended(&countdown);
        if ((*reg & mask) == wanted) {
            return true;
        }
        if (late) {
            return false;
        }
    }
}

void sleep_once(void)
{
    /* A masked interrupt still ends WFI, and its handler's time is then not counted as sleep. */
    const uint32_t masked = core_mask();
    const uint32_t start = cycles_while_masked();
    __DSB();
    /* With its clock kept running for a probe, a waking core can run what it has fetched beyond
     * WFI out of turn. ST's errata ask for three NOPs there, or for some chips an ISB. */
    __asm volatile("wfi\n nop\n nop\n nop\n isb" ::: "memory");
    cycles_asleep += cycles_while_masked() - start;
    ms_asleep += cycles_asleep / cycles_per_ms;
    cycles_asleep %= cycles_per_ms;
    core_unmask(masked);
}

void sleep_ms(uint32_t duration_ms)
{
    const deadline_t deadline = deadline_in_ms(duration_ms);
    while (!deadline_passed(deadline)) {
        sleep_once();
    }
}

bool sleep_for(const reg_t *reg, uint32_t mask, uint32_t wanted, uint32_t timeout_ms)
{
    const deadline_t deadline = deadline_in_ms(timeout_ms);
    for (;;) {
        const uint32_t masked = core_mask();
        const bool arrived = (*reg & mask) == wanted;
        if (arrived || deadline_passed(deadline)) {
            core_unmask(masked);
            return arrived;
        }
        sleep_once();
        core_unmask(masked);
    }
}

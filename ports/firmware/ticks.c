#include "ports/firmware/ticks.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "ports/firmware/crash.h"
#include "ports/firmware/hardware.h"

/* A power of two; 4.3 s, which is twice the slowest flash erase. */
enum { QUEUE_RECORDS = 256 };

volatile firmware_progress_t firmware_progress;

static input_record_t queue[QUEUE_RECORDS];
static volatile bool started;
static uint32_t lost;

void ticks_start(void)
{
    NVIC_SetPriority(PendSV_IRQn, PRIORITY_INPUT);
    started = true;
}

const input_record_t *ticks_next(void)
{
    return &queue[firmware_progress.updated % QUEUE_RECORDS];
}

uint32_t ticks_lost(void)
{
    return lost;
}

__attribute__((used)) static void count_millisecond(const exception_frame_t *interrupted)
{
    /* Ticks come 16 or 17 ms apart, and exactly 60 to the second. */
    static int owed = MS_PER_SECOND - TICKS_PER_SECOND;
    timebase_beat();
    crash_note_place(interrupted);
    owed += started ? TICKS_PER_SECOND : 0;
    if (owed >= MS_PER_SECOND) {
        owed -= MS_PER_SECOND;
        /* Sampling may wait for a bus, so it is left to the least urgent exception. */
        SCB->ICSR = SCB_ICSR_PENDSVSET_Msk;
    }
}

__attribute__((naked)) void ticks_millisecond(void)
{
    __asm volatile("mrs r0, msp\n"
                   "b count_millisecond");
}

void ticks_sample(void)
{
    const uint32_t sampled = firmware_progress.sampled;
    if (sampled - firmware_progress.updated == QUEUE_RECORDS) {
        lost++;
        return;
    }
    input_record_t *record = &queue[sampled % QUEUE_RECORDS];
    *record = (input_record_t){0};
    hardware_sample(record);
    firmware_progress.sampled = sampled + 1;
}

#include "ports/firmware/ticks.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "kit/input/filter.h"
#include "ports/firmware/hardware.h"

/* A power of two; 4.3 s, which is twice the slowest flash erase. */
enum { QUEUE_RECORDS = 256 };

/* A touch takes two samples to be believed. */
enum { WARM_UP_TICKS = 2 };

volatile firmware_progress_t firmware_progress;

static input_record_t queue[QUEUE_RECORDS];
static volatile bool started;
static uint32_t lost;
static int warm_up_left = WARM_UP_TICKS;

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

void ticks_millisecond(const exception_frame_t *interrupted)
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

static bool unless_left_over(uint8_t *ticks_to_be_up, bool down)
{
    if (down && (warm_up_left > 0 || *ticks_to_be_up > 0)) {
        *ticks_to_be_up = INPUT_RELEASE_TICKS;
    } else if (*ticks_to_be_up > 0) {
        --*ticks_to_be_up;
    }
    return down && *ticks_to_be_up == 0;
}

/* What is held through a reset does nothing until it has been let go. It would otherwise dismiss a
 * crash report, or skip the calibration that it asked for. */
static void drop_left_overs(input_record_t *record)
{
    static uint8_t a, b, menu, touch;
    record->a = unless_left_over(&a, record->a);
    record->b = unless_left_over(&b, record->b);
    record->menu = unless_left_over(&menu, record->menu);
    if (!unless_left_over(&touch, record->touch != RECORD_TOUCH_NONE)) {
        record->touch = RECORD_TOUCH_NONE;
    }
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
    drop_left_overs(record);
    if (warm_up_left > 0) {
        warm_up_left--;
    } else {
        firmware_progress.sampled = sampled + 1;
    }
}

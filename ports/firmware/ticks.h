/* ticks.h - the 60 Hz tick. An interrupt samples the controls and queues the record, so no tick
 * is lost while the main loop is held up. */
#ifndef PORTS_FIRMWARE_TICKS_H
#define PORTS_FIRMWARE_TICKS_H

#include "devices/input_record.h"
#include "ports/firmware/crash.h"

/* Counts of ticks, for a debugger or the emulator to follow. */
typedef struct {
    uint32_t sampled; /* whose input has been queued */
    uint32_t updated; /* that the console has been given */
    uint32_t shown;   /* the last one whose picture is on the panel */
} firmware_progress_t;

extern volatile firmware_progress_t firmware_progress;

void ticks_start(void);

/* The record of the oldest tick that is not yet `updated`. There must be one. */
const input_record_t *ticks_next(void);

/* Those that found the queue full. */
uint32_t ticks_lost(void);

/* The handlers of SysTick and PendSV. */
void ticks_millisecond(const exception_frame_t *interrupted);
void ticks_sample(void);

#endif

/* crash.h - what happens when the firmware goes wrong. A fault, a failed assertion, a stack
 * overflow or the watchdog restarts the board, and leaves a report in RAM that lasts until the next
 * crash or until the power goes. docs/boards/debugging.md tells how to read one. */
#ifndef PORTS_FIRMWARE_CRASH_H
#define PORTS_FIRMWARE_CRASH_H

#include "kit/game.h"

/* What the core pushes as it takes an exception. */
typedef struct {
    uint32_t r0, r1, r2, r3, r12, lr, pc, psr;
} exception_frame_t;

/* Turns on the fault exceptions and the stack's guard. Call it once the board has set up its part
 * of the MPU. `game` is where the running game is kept. Returns whether a crash caused this start.
 */
bool crash_start(bool watchdog_fired, const game_t *const *game);

/* NULL if there has been no crash. */
const char *crash_report(void);
const game_t *crash_game(void);

/* A watchdog reset gives no warning, so this notes what is running, every millisecond. */
void crash_note_place(const exception_frame_t *interrupted);

/* The handler of every exception that should never happen. */
void crash_exception(void);

#endif

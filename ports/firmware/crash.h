/* crash.h - what happens when the firmware goes wrong. A fault, a failed assertion, a stack
 * overflow or the watchdog restarts the board, and leaves a report in RAM that lasts until the next
 * crash or until the power goes. docs/boards/debugging.md tells how to read one. */
#ifndef PORTS_FIRMWARE_CRASH_H
#define PORTS_FIRMWARE_CRASH_H

#include "console/cart/format.h"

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

/* Lets a report name this cartridge, whose code starts with `game`, and give places in it. */
void crash_note_cartridge(const cart_header_t *header, const game_t *game);

/* A loop that writes saves or reads the card feeds the watchdog. So the main loop says when it
 * calls the game and when it has stopped doing so, and a cartridge that takes half a minute is
 * ended. */
void crash_note_calling(bool calling);

/* What a failed assertion comes to, in the firmware or in a cartridge. */
_Noreturn void discade_assertion_failed(const char *file, int line);

/* The handler of every exception that should never happen. */
void crash_exception(void);

#endif

/* serial.h - the shell's commands for cartridges, which docs/making-games/formats.md describes. The
 * console says which bytes of the file it wants, so a line that is lost is simply asked for again.
 * Each command sends its own answer, but `part`, which has none. */
#ifndef CONSOLE_CART_SERIAL_H
#define CONSOLE_CART_SERIAL_H

#include "console/cart/install.h"

enum { CART_SERIAL_PART_BYTES = 96, CART_SERIAL_WINDOW_BYTES = 32 * CART_SERIAL_PART_BYTES };

#define CART_SERIAL_PART "part"
#define CART_SERIAL_NOT_INSTALLED "not installed: "
#define CART_SERIAL_NOT_REMOVED "not removed: "
#define CART_SERIAL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* All zeros is idle. */
typedef struct {
    enum { CART_SERIAL_IDLE, CART_SERIAL_HEADER, CART_SERIAL_BODY, CART_SERIAL_DONE } stage;
    bool was_calibrating;
    uint32_t size, received;
    uint32_t quiet_ticks;
    const char *cause; /* of the last failure, for a sender that missed it */
    uint8_t first_bytes[CART_HEADER_BYTES];
} cart_serial_t;

void cart_serial_install(cart_serial_t *serial, console_t *console, const char *argument);
void cart_serial_part(cart_serial_t *serial, console_t *console, const char *argument);

/* Call it once a tick. It gives up on a sender that has died. */
void cart_serial_tick(cart_serial_t *serial, console_t *console);

void cart_serial_list(const console_t *console);
void cart_serial_remove(console_t *console, const char *argument);

#endif

/* startup.h - from reset to the main loop. */
#ifndef PORTS_FIRMWARE_STARTUP_H
#define PORTS_FIRMWARE_STARTUP_H

#include <stddef.h>

void startup_reset(void);

/* The most that the stack has held so far. */
size_t startup_stack_used_bytes(void);

#endif

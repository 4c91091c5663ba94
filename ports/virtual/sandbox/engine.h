/* engine.h - runs one module of WebAssembly at a time. Each port defines these functions, by
 * passing them on to engine.js. */
#ifndef PORTS_VIRTUAL_SANDBOX_ENGINE_H
#define PORTS_VIRTUAL_SANDBOX_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* After one of these the module is gone, and the cause has been given to log_write_line. */
enum { ENGINE_TRAPPED = -1, ENGINE_TOO_SLOW = -2, ENGINE_UNFIT = -3, ENGINE_MISSING = -4 };

/* Takes the place of any other module, and runs its constructors. Returns 0, or a failure. */
int32_t sandbox_engine_start(const uint8_t *module, size_t size);
void sandbox_engine_stop(void);

/* Returns the module's answer, or a failure. Its requests go to sandbox_serve meanwhile. */
int32_t sandbox_engine_enter(uint32_t entry, uint32_t argument);

typedef enum { ENGINE_READ, ENGINE_WRITE } engine_way_t;

/* From or to the module's memory. False, with nothing copied, unless all of it is in there. */
bool sandbox_engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way);

/* For the port to call. An answer below 0 ends the module. */
int32_t sandbox_serve(uint32_t request, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

#endif

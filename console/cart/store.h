/* store.h - where a port keeps cartridges: flash on a board, files on a desktop, a browser's
 * storage. The console checks each file, leaves any running game and unloads the runner before it
 * changes anything here. A function that can fail returns NULL, or a sentence for the player. */
#ifndef CONSOLE_CART_STORE_H
#define CONSOLE_CART_STORE_H

#include "console/cart/format.h"

/* What a cartridge takes in a board's flash, besides its first wasm_at bytes. */
enum { CART_STORE_ENTRY_BYTES = 2 * CART_ALIGN };

/* For work that takes seconds, to call between its steps. */
typedef struct console console_t;
typedef struct {
    console_t *console;
    void (*go_on)(console_t *console);
} cart_patience_t;

typedef struct {
    void *context;

    /* Cartridges are numbered from 0, in any order, and anew after each change. `bytes` gives what
     * cart_runner_t.load takes, and is called very often. */
    int (*count)(void *context);
    const uint8_t *(*bytes)(void *context, int index);
    const char *(*remove)(void *context, int index);

    /* Installing. After `begin`, `write` gets the file's bytes in order, in multiples of CART_ALIGN
     * until its last. `finish` keeps the cartridge, in place of any that is the same game. A
     * `begin` drops whatever was left unfinished. */
    const char *(*begin)(void *context, const cart_header_t *header);
    const char *(*write)(void *context, const uint8_t *data, uint32_t size);
    const char *(*finish)(void *context);

    /* Optional: the file that a recording names for this cartridge, in place of "<id>.cart". */
    const char *(*path)(void *context, int index);

    /* Only a board has these two, and it is written only a file's first wasm_at bytes. `recover` is
     * called each time the console starts, and `room` gives the bytes that are left. */
    void (*recover)(void *context, save_log_t *log, cart_patience_t patience);
    uint32_t (*room)(void *context);
} cart_store_t;

#endif

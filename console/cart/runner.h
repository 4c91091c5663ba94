/* runner.h - how a port turns a cartridge into a game. A board runs the Thumb code where it lies in
 * flash; the desktop and the page run the WebAssembly in a sandbox. The launcher needs no runner,
 * as the header has all that it shows. */
#ifndef CONSOLE_CART_RUNNER_H
#define CONSOLE_CART_RUNNER_H

#include "console/cart/format.h"

typedef struct {
    void *context;

    /* On a board, the address that native.h relocates globals to. 0 in a sandbox. */
    uint32_t globals_top;

    /* Whether this runner has the code and the memory for the game; cart_check_board comes first.
     */
    cart_status_t (*check)(void *context, const cart_header_t *header);

    /* Call it just before each start of the game, once the last game has been left. `cartridge` is
     * its first byte: on a board in flash and relocated, in a sandbox that of the whole file. It
     * must stay there until another is loaded, or `unload`; `header` need not. The game's globals
     * keep their values if it was the last one loaded, as they would in a built-in game.
     * Returns NULL if the game cannot run, and then `fault` says why. */
    const game_t *(*load)(void *context, const cart_header_t *header, const uint8_t *cartridge);

    /* Call it when the console starts, and before any cartridge is moved, replaced or removed. */
    void (*unload)(void *context);

    /* NULL, or a report that names the loaded game, which has failed: its functions now do nothing,
     * and the console must leave it. A board has no such function, as it restarts instead. */
    const char *(*fault)(void *context);
} cart_runner_t;

#endif

/* store.h - where a port keeps cartridges: flash on a board, files on a desktop, a browser's storage.
 * The console checks each file, leaves any running game, and then calls these. A function that can
 * fail returns NULL, or the cause, in lower case and without a full stop. */
#ifndef CONSOLE_CART_STORE_H
#define CONSOLE_CART_STORE_H

#include "kit/game.h"

/* What the launcher shows of a cartridge. It points into the store, until that next changes. */
typedef struct {
    const char *id, *author, *title, *tagline; /* never NULL */
    sprite_t icon;                             /* `rows` is NULL if there is none */
    color_t color;
    uint32_t checksum; /* of the whole file, which tells one version from another */
    uint32_t bytes;    /* of room that it takes */
} cart_label_t;

#define CART_STORE_UNLIMITED UINT32_MAX

typedef struct {
    void *context;

    /* Cartridges are numbered from 0, in any order, and anew after each change. No two have the
     * same id. `label` is called very often, so it must be quick. */
    int (*count)(void *context);
    cart_label_t (*label)(void *context, int index);
    /* The bytes that are left, or CART_STORE_UNLIMITED. */
    uint32_t (*room)(void *context);

    /* Readies a cartridge for a fresh start. Its table lasts until the next `load` or change. */
    const char *(*load)(void *context, int index, const game_t **game);
    const char *(*remove)(void *context, int index);

    /* Installing. `begin` gets the file's header, and sets `*wanted` to how much of the file it
     * needs. `write` then gets that many bytes in order, from the file's first. `finish` keeps the
     * cartridge, in place of any with its id. A `begin` drops whatever was left unfinished. */
    const char *(*begin)(void *context, const void *header, uint32_t *wanted);
    const char *(*write)(void *context, const void *data, uint32_t size);
    const char *(*finish)(void *context);
} cart_store_t;

#endif

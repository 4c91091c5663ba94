/* memory_store.h - installed cartridges, as whole files on the heap. A function that can fail
 * returns NULL, or a sentence for the player. */
#ifndef PORTS_VIRTUAL_MEMORY_STORE_H
#define PORTS_VIRTUAL_MEMORY_STORE_H

#include "console/cart/store.h"

enum { MEMORY_STORE_CARTRIDGES_MAX = 1024 };

/* Makes the console's changes outlast the program. If it fails, nothing changes. */
typedef struct {
    const char *folder; /* what a recording puts before a cartridge's name */
    const char *(*keep)(const char *name, const uint8_t *bytes, uint32_t size);
    const char *(*forget)(const char *name, const uint8_t *bytes);
} memory_keeper_t;

typedef struct {
    uint8_t *bytes;
    uint32_t size;
    /* "<identity>/<id>.cart", which a game's versions share. */
    char name[2 * CART_IDENTITY_BYTES + sizeof "/.cart" + CART_ID_BYTES];
    char *path; /* for a recording; or NULL */
} memory_cartridge_t;

typedef struct {
    cart_store_t store;
    const memory_keeper_t *keeper; /* or NULL */
    memory_cartridge_t items[MEMORY_STORE_CARTRIDGES_MAX];
    int count;
    memory_cartridge_t draft;
    uint32_t draft_written;
} memory_store_t;

/* For a store that is all zeros. */
const cart_store_t *memory_store_open(memory_store_t *memory);

/* The rest tell neither the keeper nor the console, so no cartridge may be loaded meanwhile. */

/* Reads a file as the draft. The code of one that was checked when it was installed is checked
 * again only when it is started, so that a large store opens quickly. */
const char *memory_store_read(memory_store_t *memory, const files_t *files, const char *path,
                              bool was_checked, cart_header_t *header);

/* Takes the draft in, in place of any that is the same game. `path` may be NULL. */
void memory_store_shelve(memory_store_t *memory, const char *path);

void memory_store_take_out(memory_store_t *memory, const char *name);
void memory_store_empty(memory_store_t *memory);

#endif

/* store.h - cartridges in a board's flash, where their code runs in place. They are packed from the
 * top down, away from the image. docs/internals/cartridges.md gives the bytes, and why a power cut
 * leaves each cartridge whole or absent. Not for interrupts. */
#ifndef CONSOLE_CART_FLASH_STORE_H
#define CONSOLE_CART_FLASH_STORE_H

#include "console/cart/native.h"
#include "console/cart/store.h"
#include "kit/storage/save_log.h"

typedef struct {
    /* A whole number of blocks, each the size of half the saves. There may be none. */
    const flash_t *flash;
    const uint8_t *bytes; /* where the processor sees it */
    cart_place_t place;   /* the same address as code is relocated to, and that of the globals */
    uint16_t *index;      /* a place for each cartridge that it can hold */
    int index_count;
    void (*before_erasing)(void); /* optional: waits until no interrupt reads a cartridge */
} flash_store_config_t;

/* The fields are private. */
typedef struct {
    cart_store_t store;
    flash_store_config_t config;
    save_log_t *log;
    cart_patience_t patience;
    int count;
    uint32_t free_bytes;
    uint32_t end;       /* the address under the last cartridge */
    uint32_t new_bytes; /* of the cartridge that is being installed, with its entry */
    uint32_t next;      /* the address of its next piece */
    cart_mover_t mover;
} flash_store_t;

/* Touches no flash. The result points into `store`. */
const cart_store_t *flash_store_init(flash_store_t *store, const flash_store_config_t *config);

#endif

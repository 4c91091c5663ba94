/* chain.h - the bytes of the cartridges' flash. Private to this folder. Places are addresses, as
 * the bottom of the area moves when the image grows. */
#ifndef CONSOLE_CART_FLASH_CHAIN_H
#define CONSOLE_CART_FLASH_CHAIN_H

#include "console/cart/flash/store.h"

/* An entry lies over its cartridge. Its parts count down from its top, and are each written once.
 * The last has a cache line to itself, so that tearing it cannot hide the seal. */
enum {
    CHAIN_WORD_BYTES = 16,
    CHAIN_SEAL_UNDER = CART_STORE_ENTRY_BYTES,
    CHAIN_BEGUN_UNDER = CHAIN_SEAL_UNDER - CHAIN_WORD_BYTES,
    CHAIN_REMOVED_UNDER = CART_ALIGN,
    CHAIN_PIECE_BYTES = CART_HEADER_BYTES,
};

/* A cartridge and its entry. */
typedef struct {
    uint32_t top, bytes;
} chain_link_t;

static inline uint32_t chain_bottom(const flash_store_t *store)
{
    return store->config.place.address;
}

static inline uint32_t chain_top(const flash_store_t *store)
{
    return chain_bottom(store) + store->config.flash->size_bytes;
}

static inline const uint8_t *chain_bytes(const flash_store_t *store, uint32_t address)
{
    return store->config.bytes + (address - chain_bottom(store));
}

static inline cart_place_t chain_place(const flash_store_t *store, uint32_t address)
{
    return (cart_place_t){address, store->config.place.globals_top};
}

/* These two take offsets, and any flash. Blank words are not programmed, and the rest read back. */
bool cart_chain_program(const flash_t *flash, uint32_t offset, const void *data, uint32_t size);
bool cart_chain_is_blank(const flash_t *flash, uint32_t offset, uint32_t size);

bool cart_chain_read(const flash_store_t *store, uint32_t address, void *out, uint32_t size);

/* Spoils a blank word. True if it is no longer blank, even if it is torn. */
bool cart_chain_mark(const flash_store_t *store, uint32_t address);

/* The word that makes a link count. It holds only at its own place. */
void cart_chain_make_seal(const flash_store_t *store, chain_link_t link,
                          uint32_t seal[CHAIN_WORD_BYTES / sizeof(uint32_t)]);

/* Whether all of the link's cartridge can be read, and has its checksums. */
bool cart_chain_is_whole(const flash_store_t *store, chain_link_t link);

/* Moves `link` on to the next that is sealed, whole and not removed; to find the first, start with
 * no bytes at the top. False at the end of the chain, where `link` then is. */
bool cart_chain_next(const flash_store_t *store, chain_link_t *link);

#endif

/* native.h - fits a cartridge's Thumb code to its place, while it is written to flash.
 *
 * Some words of the code point into the cartridge, and some at its globals. The relocations say
 * which. They come before the code and are stored with it, so that it can be moved again. */
#ifndef CONSOLE_CART_NATIVE_H
#define CONSOLE_CART_NATIVE_H

#include "console/cart/format.h"

/* Where a cartridge is meant to run. As a file, it has zeros for both. */
typedef struct {
    uint32_t address;     /* of its header; a multiple of CART_ALIGN */
    uint32_t globals_top; /* see cart_runner_t */
} cart_place_t;

/* The fields are private. */
typedef struct {
    const uint8_t *cartridge;
    uint32_t code_at;
    uint32_t next_relocation;
    uint32_t last_word; /* the place that the relocations so far have reached */
    uint32_t done;
    cart_place_t shift;
} cart_mover_t;

/* Starts at the cartridge's first byte. The relocations are read from `cartridge`, but not before
 * the first piece of code comes: so it may be the flash that the pieces are being written to.
 * Moving to zeros gives the file's bytes back, to check native_crc by. */
cart_mover_t cart_mover_start(const cart_header_t *header, const uint8_t *cartridge,
                              cart_place_t from, cart_place_t to);

/* Changes the next `size` bytes, which is a multiple of 4. A piece may reach from the relocations
 * into the code, provided that the pieces before it can be read at `cartridge`. */
void cart_relocate(cart_mover_t *mover, uint8_t *piece, uint32_t size);

#endif

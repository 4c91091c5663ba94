/* made_cart.h - cartridges for tests that never run them. */
#ifndef TESTS_CART_NATIVE_MADE_CART_H
#define TESTS_CART_NATIVE_MADE_CART_H

#include "console/cart/format.h"

/* Zero is a default for each field. */
typedef struct {
    const char *id, *title;
    const uint8_t *wasm;
    uint32_t wasm_bytes;
    uint32_t state_bytes, globals_bytes;
    uint32_t code_bytes; /* a multiple of CART_ALIGN */
    uint16_t kit_version, needs;
    uint8_t identity; /* every byte of it */
    uint8_t version;  /* changes the code */
} made_cart_t;

/* Writes the file, and returns its size. The code is noise, but for its first two words: one points
 * at the code itself, and one at the lowest of the globals. */
size_t made_cart_write(const made_cart_t *cart, uint8_t *out, size_t capacity);

/* Makes the header's checksum good again, after a change to the header. */
void made_cart_seal(uint8_t *file);

#endif

/* pixels.h - what the drawing functions share. Sixteen pixels fill a word, from its low end. */
#ifndef WASM4_MACHINE_PIXELS_H
#define WASM4_MACHINE_PIXELS_H

#include "wasm4/machine/memory.h"

#define WASM4_LOW_BITS 0x55555555u /* of every pixel */

/* A draw colour, as a word full of pixels. `mask` is zeros if it is transparent, and else ones. */
typedef struct {
    uint32_t pixels, mask;
} wasm4_ink_t;

/* `index` is 0 for what the documentation calls colour 1. */
static inline wasm4_ink_t wasm4_ink(const uint8_t *memory, int index)
{
    const uint32_t color = wasm4_word_at(memory + WASM4_DRAW_COLORS) >> 4 * index & 15;

    return (wasm4_ink_t){((color - 1) & 3) * WASM4_LOW_BITS, color != 0 ? UINT32_MAX : 0};
}

/* Bits from `ones` where `choice` has ones, and from `zeros` elsewhere. */
static inline uint32_t wasm4_pick(uint32_t choice, uint32_t ones, uint32_t zeros)
{
    return zeros ^ ((zeros ^ ones) & choice);
}

static inline void wasm4_paint_word(uint8_t *at, uint32_t pixels, uint32_t mask)
{
    wasm4_set_word(at, wasm4_pick(mask, pixels, wasm4_word_at(at)));
}

/* The point must be on the screen. An x past the end of a row goes on in the next. */
static inline void wasm4_paint_point(uint8_t *memory, int x, int y, uint32_t pixels)
{
    uint8_t *at = memory + WASM4_FRAMEBUFFER + y * WASM4_ROW_BYTES + (x >> 2);

    *at = (uint8_t)wasm4_pick(3u << 2 * (x & 3), pixels, *at);
}

static inline bool wasm4_is_on_screen(int coordinate)
{
    return (unsigned)coordinate < WASM4_SIDE;
}

/* A game's numbers may overflow, and then wrap round. */
static inline int wasm4_sum(int a, int b)
{
    return (int)((unsigned)a + (unsigned)b);
}

#endif

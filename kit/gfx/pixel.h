/* pixel.h - mixing RGB565 pixels.
 *
 * Spread over a word as 00000GGGGGG00000RRRRR000000BBBBB, each channel has five free bits above
 * it. So one multiplication by a weight from 0 to 32 scales all three. */
#ifndef KIT_GFX_PIXEL_H
#define KIT_GFX_PIXEL_H

#include <stdint.h>

enum { WEIGHT_BITS = 5, WEIGHT_FULL = 1 << WEIGHT_BITS };

#define SPREAD_MASK 0x07E0F81Fu
#define SPREAD_HALF 0x02008010u /* added before dividing by WEIGHT_FULL, to round */

/* From an alpha of 0 to 255. */
static inline int weight_of_alpha(int alpha)
{
    return (alpha + 4) >> 3;
}

/* One weight applied to another. */
static inline int weight_scaled(int weight, int by)
{
    return (weight * by + WEIGHT_FULL / 2) >> WEIGHT_BITS;
}

static inline uint32_t pixel_spread(uint32_t pixel)
{
    return (pixel | pixel << 16) & SPREAD_MASK;
}

static inline uint16_t pixel_gather(uint32_t spread)
{
    spread &= SPREAD_MASK;
    return (uint16_t)(spread | spread >> 16);
}

/* A colour, already spread, laid over a pixel. */
static inline uint16_t pixel_blend(uint32_t below, uint32_t spread, uint32_t weight)
{
    const uint32_t base = pixel_spread(below);
    return pixel_gather(base + (((spread - base) * weight + SPREAD_HALF) >> WEIGHT_BITS));
}

static inline uint16_t pixel_dimmed(uint32_t pixel, uint32_t weight)
{
    return pixel_gather((pixel_spread(pixel) * weight + SPREAD_HALF) >> WEIGHT_BITS);
}

/* Two neighbouring pixels, at any even address. */
static inline uint32_t pair_load(const void *at)
{
    uint32_t pair;
    __builtin_memcpy(&pair, at, sizeof pair);
    return pair;
}

static inline uint32_t pair_swapped(uint32_t pair)
{
    return pair >> 16 | pair << 16;
}

static inline void pair_store(uint16_t *at, uint32_t pair)
{
    __builtin_memcpy(at, &pair, sizeof pair);
}

#endif

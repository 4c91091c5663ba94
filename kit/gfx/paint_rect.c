/* Fills, scrims and gradients. These touch the most pixels, so they work on several at once. */
#include "kit/gfx/paint.h"

enum { SHORT_RUN_PX = 8, MEDIUM_RUN_PX = 16, LONG_RUN_PX = 64 };
enum { BOTH_PIXELS = 0x10001, CHANNEL_MAX = 0x3F };

static inline bool is_word_aligned(const uint16_t *pixels)
{
    return ((uintptr_t)pixels & 2) == 0;
}

/* Stores `count` pixels, a multiple of eight, from a word-aligned address; returns the next. */
static inline uint16_t *store_chunk(uint16_t *pixels, uint32_t pair, int count)
{
#ifdef __thumb2__
#pragma GCC unroll 16
    for (int i = 0; i < count; i += 4) {
        /* Four pixels and the step in one instruction, which GCC does not think of. */
        __asm__ volatile("strd %1, %1, [%0], #8" : "+r"(pixels) : "r"(pair) : "memory");
    }
#else
    typedef uint32_t eight_pixels_t __attribute__((vector_size(16), aligned(4), may_alias));
    for (const uint16_t *end = pixels + count; pixels != end; pixels += 8) {
        *(eight_pixels_t *)(void *)pixels = (eight_pixels_t){pair, pair, pair, pair};
    }
#endif
    return pixels;
}

static inline uint16_t *word_below(uint16_t *pixels)
{
    return (uint16_t *)((char *)pixels - ((uintptr_t)pixels & 3));
}

/* Fills more than `chunk` + 1 pixels with the two of `pair` in turn, the low one first in each
 * word. Storing some of them twice is quicker than counting out the remainder. */
static inline __attribute__((always_inline)) void fill_run(uint16_t *first, uint16_t *end,
                                                           uint32_t pair, int chunk)
{
    uint16_t *at = word_below(first + 1);
    uint16_t *last = word_below(end) - chunk;

    *first = (uint16_t)(pair >> 16);
    end[-1] = (uint16_t)pair;
    do {
        at = store_chunk(at, pair, chunk);
    } while (at < last);
    store_chunk(last, pair, chunk);
}

static inline __attribute__((always_inline)) void fill_rows(uint16_t *pixels, int stride, int width,
                                                            int height, uint32_t pair, int chunk)
{
    for (; height > 0; height--, pixels += stride) {
        fill_run(pixels, pixels + width, pair, chunk);
    }
}

static void fill_block(uint16_t *pixels, int stride, int width, int height, uint32_t pair)
{
    if (width > 2 * LONG_RUN_PX) {
        fill_rows(pixels, stride, width, height, pair, LONG_RUN_PX);
    } else if (width > MEDIUM_RUN_PX + 1) {
        fill_rows(pixels, stride, width, height, pair, MEDIUM_RUN_PX);
    } else if (width > SHORT_RUN_PX + 1) {
        fill_rows(pixels, stride, width, height, pair, SHORT_RUN_PX);
    } else {
        for (; height > 0; height--, pixels += stride) {
            for (int x = 0; x < width; x++) {
                pixels[x] = (uint16_t)(is_word_aligned(pixels + x) ? pair : pair >> 16);
            }
        }
    }
}

/* The spread mask picks three of a pair's six channels, and with the pixels swapped, the others. */
static inline uint32_t blend_pair(uint32_t pair, uint32_t share, uint32_t rest)
{
    const uint32_t swapped = pair_swapped(pair);
    const uint32_t some = ((pair & SPREAD_MASK) * rest + share) >> WEIGHT_BITS & SPREAD_MASK;
    const uint32_t others = ((swapped & SPREAD_MASK) * rest + share) >> WEIGHT_BITS & SPREAD_MASK;

    return some | pair_swapped(others);
}

static void blend_block(uint16_t *pixels, int stride, int width, int height, uint32_t pixel,
                        uint32_t weight)
{
    const uint32_t share = pixel_spread(pixel) * weight + SPREAD_HALF;
    const uint32_t rest = WEIGHT_FULL - weight;

    for (; height > 0; height--, pixels += stride) {
        uint16_t *at = pixels;

        for (const uint16_t *end = pixels + (width & ~1); at != end;) {
            const uint32_t below = pair_load(at);
            const uint32_t blended = blend_pair(below, share, rest);

            /* Most of what lies under a scrim is flat, so one answer serves for a while. */
            do {
                pair_store(at, blended);
                at += 2;
            } while (at != end && pair_load(at) == below);
        }
        if (width & 1) {
            *at = pixel_gather((pixel_spread(*at) * rest + share) >> WEIGHT_BITS);
        }
    }
}

void paint_block(uint16_t *pixels, int stride, int width, int height, uint32_t pixel, int weight)
{
    if (width == stride) {
        width *= height; /* whole rows are one long run */
        height = 1;
    }
    if (weight == WEIGHT_FULL) {
        fill_block(pixels, stride, width, height, pixel | pixel << 16);
    } else {
        blend_block(pixels, stride, width, height, pixel, (uint32_t)weight);
    }
}

/* Each channel `row / rows` of the way, to a quarter of a step; each pixel's dither rounds it. */
static uint32_t gradient_pair(uint32_t top, uint32_t bottom, int row, int rows, uint32_t dithers)
{
    static const uint16_t channels[] = {0xF800, 0x07E0, 0x001F};
    uint32_t pair = 0;

#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(channels); i++) {
        const int shift = __builtin_ctz(channels[i]);
        const int from = (int)(top & channels[i]) >> shift;
        const int to = (int)(bottom & channels[i]) >> shift;
        const int quarters = 4 * (from * (rows - row) + to * row) / rows;

        pair |= (((uint32_t)quarters * BOTH_PIXELS + dithers) / 4 & CHANNEL_MAX * BOTH_PIXELS)
                << shift;
    }
    return pair;
}

/* RGB565 has so few steps that a gentle gradient would show bands. A 2x2 dither hides them. */
void paint_gradient(const patch_t *patch, const item_t *item, bool even_rows)
{
    static const uint8_t dither[2][2] = {{0, 2}, {3, 1}};
    const int rows = int_max(xy_y(item->extent) - 1, 1);
    const uint32_t top = item_pixel(item), bottom = (uint32_t)item->detail.bits;

    for (int y = patch->y; y < patch->y + patch->height; y++) {
        uint16_t *pixels = patch_pixel(patch, patch->x, y);
        const int row = y - xy_y(item->origin);
        const int column = (patch->x + !is_word_aligned(pixels)) & 1; /* of a word's low half */
        const uint32_t dithers =
            even_rows ? dither[y & 1][y >> 1 & 1] * (uint32_t)BOTH_PIXELS
                      : dither[y & 1][column] | (uint32_t)dither[y & 1][!column] << 16;

        fill_block(pixels, patch->stride, patch->width, 1,
                   gradient_pair(top, bottom, row, rows, dithers));
    }
}

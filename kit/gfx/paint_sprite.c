/* Sprites. Clear pixels cost nothing, solid ones are copied, and only the soft edges are mixed. */
#include "kit/gfx/paint.h"
#include "kit/gfx/sprite_format.h"

enum { CHUNK_PX = 8 };

/* Hides a pointer's value from the optimiser, which would count loops in a second variable and
 * work the pointer out again afterwards. */
#define JUST_STEP(pointer) __asm__("" : "+r"(pointer))

static inline uint16_t soft_over(uint32_t below, uint32_t rest, uint32_t share)
{
    return (uint16_t)(pixel_dimmed(below, rest) + share);
}

/* Where the next pixel goes, and where it comes from. */
typedef struct {
    uint16_t *pixels;
    const uint8_t *bytes;
} cursor_t;

static inline void mix_soft(cursor_t *at, int count)
{
    for (; count != 0; count--) {
        const uint32_t rest = *at->bytes++;
        JUST_STEP(at->bytes);
        const uint32_t share = sprite_read16(at->bytes);

        at->bytes += SPRITE_COLOR_BYTES;
        *at->pixels = soft_over(*at->pixels, rest, share);
        at->pixels++;
        JUST_STEP(at->bytes);
        JUST_STEP(at->pixels);
    }
}

static inline void copy_pairs(cursor_t *at, int count)
{
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        pair_store(at->pixels, pair_load(at->bytes));
        at->pixels += 2;
        at->bytes += 2 * SPRITE_COLOR_BYTES;
        JUST_STEP(at->bytes);
        JUST_STEP(at->pixels);
    }
}

/* Runs are too short for memcpy to pay, and newlib-nano's moves one byte at a time. */
static inline void copy_solid(cursor_t *at, int count)
{
    for (int chunks = count / CHUNK_PX; chunks != 0; chunks--) {
        copy_pairs(at, CHUNK_PX / 2);
    }
    if (count & 4) {
        copy_pairs(at, 2);
    }
    if (count & 2) {
        copy_pairs(at, 1);
    }
    if (count & 1) {
        *at->pixels++ = (uint16_t)sprite_read16(at->bytes);
        at->bytes += SPRITE_COLOR_BYTES;
    }
}

/* The usual case: in its own colours, unfaded, and with both sides inside the patch. */
static __attribute__((noinline)) void paint_whole_rows(uint16_t *pixels, int stride,
                                                       const uint8_t *row, int rows)
{
    cursor_t at = {.bytes = row};

    for (; rows > 0; rows--, pixels += stride) {
        const uint8_t *end = sprite_next_row(at.bytes);

        at.pixels = pixels;
        for (at.bytes += SPRITE_ROW_HEADER_BYTES; at.bytes != end;) {
            const uint8_t *span = at.bytes;

            at.pixels += span[SPAN_CLEAR];
            at.bytes += SPAN_HEADER_BYTES;
            mix_soft(&at, span[SPAN_LEADING]);
            copy_solid(&at, span[SPAN_SOLID]);
            mix_soft(&at, span[SPAN_TRAILING]);
        }
    }
}

static inline void tint_soft(cursor_t *at, int count, uint32_t spread)
{
    for (; count != 0; count--, at->pixels++) {
        *at->pixels = pixel_blend(*at->pixels, spread, WEIGHT_FULL - *at->bytes++);
    }
}

/* The same for a stencil: fire and smoke are many of these a frame. */
static __attribute__((noinline)) void paint_whole_stencil(const patch_t *patch, const uint8_t *row,
                                                          uint32_t pixel)
{
    const uint32_t spread = pixel_spread(pixel);
    cursor_t at = {.bytes = row};

    for (int y = 0; y < patch->height; y++) {
        const uint8_t *end = sprite_next_row(at.bytes);

        at.pixels = patch->pixels + y * patch->stride;
        for (at.bytes += SPRITE_ROW_HEADER_BYTES; at.bytes != end;) {
            const uint8_t *span = at.bytes;

            at.pixels += span[SPAN_CLEAR];
            at.bytes += SPAN_HEADER_BYTES;
            tint_soft(&at, span[SPAN_LEADING], spread);
            for (int count = span[SPAN_SOLID]; count != 0; count--) {
                *at.pixels++ = (uint16_t)pixel;
                JUST_STEP(at.pixels);
            }
            tint_soft(&at, span[SPAN_TRAILING], spread);
        }
    }
}

/* The spread mask picks three of a pair's six channels, and with the pixels swapped, the others. */
static inline uint32_t blend_half(uint32_t below, uint32_t above, uint32_t weight)
{
    const uint32_t sum =
        (above & SPREAD_MASK) * weight + (below & SPREAD_MASK) * (WEIGHT_FULL - weight);
    return (sum + SPREAD_HALF) >> WEIGHT_BITS & SPREAD_MASK;
}

static __attribute__((noinline)) void fade_solid(uint16_t *pixels, const uint8_t *bytes, int count,
                                                 uint32_t weight)
{
    for (; count >= 2; count -= 2, pixels += 2, bytes += 2 * SPRITE_COLOR_BYTES) {
        const uint32_t below = pair_load(pixels), above = pair_load(bytes);

        pair_store(pixels,
                   blend_half(below, above, weight) |
                       pair_swapped(blend_half(pair_swapped(below), pair_swapped(above), weight)));
    }
    if (count > 0) {
        *pixels = pixel_blend(*pixels, pixel_spread(sprite_read16(bytes)), weight);
    }
}

/* How a sprite is to be painted. */
typedef struct {
    bool tinted; /* in `pixel`, not its own colours */
    uint32_t pixel;
    int weight;
} brush_t;

static inline __attribute__((always_inline)) void
paint_run(uint16_t *pixels, const sprite_run_t *run, const brush_t *brush)
{
    const uint8_t *bytes = run->bytes;
    const uint16_t *end = pixels + run->count;

    if (brush->tinted && run->solid) {
        paint_block(pixels, 0, run->count, 1, brush->pixel, brush->weight);
    } else if (brush->tinted) {
        for (; pixels < end; pixels++, bytes += run->step) {
            const int weight = weight_scaled(WEIGHT_FULL - bytes[0], brush->weight);
            *pixels = pixel_blend(*pixels, pixel_spread(brush->pixel), (uint32_t)weight);
        }
    } else if (brush->weight < WEIGHT_FULL && run->solid) {
        fade_solid(pixels, bytes, run->count, (uint32_t)brush->weight);
    } else if (brush->weight < WEIGHT_FULL) {
        for (; pixels < end; pixels++, bytes += run->step) {
            const uint32_t unfaded = soft_over(*pixels, bytes[0], sprite_read16(bytes + 1));
            *pixels = pixel_blend(*pixels, pixel_spread(unfaded), (uint32_t)brush->weight);
        }
    } else if (run->solid) {
        copy_solid(&(cursor_t){pixels, bytes}, run->count);
    } else {
        mix_soft(&(cursor_t){pixels, bytes}, run->count);
    }
}

/* Any row, whose ink starts `x` from the first of `width` pixels. */
static void paint_cut_row(uint16_t *pixels, int width, int x, const uint8_t *row, bool stencil,
                          const brush_t *brush)
{
    const uint8_t *span = row + SPRITE_ROW_HEADER_BYTES;
    sprite_run_t run = {.x = x};

    for (; span < sprite_next_row(row); span = run.bytes + run.count * run.step) {
#pragma GCC unroll 3
        for (int part = SPAN_LEADING; part <= SPAN_TRAILING; part++) {
            sprite_next_run(&run, span, part, stencil);
            if (run.x >= width) {
                return;
            }
            sprite_run_t shown = run;
            shown.x = int_max(run.x, 0);
            shown.count = int_min(run.x + run.count, width) - shown.x;
            if (shown.count > 0) {
                shown.bytes += (shown.x - run.x) * run.step;
                paint_run(pixels + shown.x, &shown, brush);
            }
        }
    }
}

void paint_sprite(const patch_t *patch, const item_t *item)
{
    const sprite_t *sprite = item->detail.sprite;
    const uint8_t *row = sprite_row(sprite, patch->y - xy_y(item->origin) - sprite->ink.y);
    const brush_t brush = {sprite->stencil || item_kind(item) == ITEM_STENCIL, item_pixel(item),
                           item_weight(item)};
    const bool is_plain = brush.weight == WEIGHT_FULL && patch->width == sprite->ink.width;

    if (is_plain && sprite->stencil) {
        paint_whole_stencil(patch, row, brush.pixel);
        return;
    }
    if (is_plain && !brush.tinted) {
        paint_whole_rows(patch->pixels, patch->stride, row, patch->height);
        return;
    }
    const int x = xy_x(item->origin) + sprite->ink.x - patch->x;
    for (int y = 0; y < patch->height; y++, row = sprite_next_row(row)) {
        paint_cut_row(patch->pixels + y * patch->stride, patch->width, x, row, sprite->stencil,
                      &brush);
    }
}

/* Sprites. Clear pixels cost nothing, solid ones are copied, and only the soft edges are mixed. */
#include "kit/gfx/paint.h"
#include "kit/gfx/sprite_format.h"

enum { SOFT_BYTES = 1 + SPRITE_COLOR_BYTES };

static inline uint16_t soft_over(uint32_t below, const uint8_t *soft)
{
    return (uint16_t)(pixel_dimmed(below, soft[0]) + sprite_read16(soft + 1));
}

static inline void mix_soft(uint16_t *pixels, const uint8_t *bytes, int count)
{
    for (const uint16_t *end = pixels + count; pixels < end; bytes += SOFT_BYTES, pixels++) {
        *pixels = soft_over(*pixels, bytes);
    }
}

static inline void copy_eight(uint16_t *pixels, const uint8_t *bytes)
{
    pair_store(pixels, pair_load(bytes));
    pair_store(pixels + 2, pair_load(bytes + 4));
    pair_store(pixels + 4, pair_load(bytes + 8));
    pair_store(pixels + 6, pair_load(bytes + 12));
}

/* Runs are too short for memcpy to pay, and newlib-nano's moves one byte at a time. */
static inline void copy_solid(uint16_t *pixels, const uint8_t *bytes, int count)
{
    for (const uint16_t *end = pixels + (count & ~7); pixels != end; pixels += 8, bytes += 16) {
        copy_eight(pixels, bytes);
    }
    if (count & 4) {
        pair_store(pixels, pair_load(bytes));
        pair_store(pixels + 2, pair_load(bytes + 4));
        pixels += 4;
        bytes += 8;
    }
    if (count & 2) {
        pair_store(pixels, pair_load(bytes));
        pixels += 2;
        bytes += 4;
    }
    if (count & 1) {
        *pixels = (uint16_t)sprite_read16(bytes);
    }
}

/* The usual case: in its own colours, unfaded, and with both sides inside the patch. */
static void paint_whole_rows(uint16_t *pixels, int stride, const uint8_t *bytes, int rows)
{
    for (; rows > 0; rows--, pixels += stride) {
        const uint8_t *end = sprite_next_row(bytes);
        uint16_t *at = pixels;

        for (bytes += SPRITE_ROW_HEADER_BYTES; bytes != end;) {
            const int leading = bytes[SPAN_LEADING];
            const int solid = bytes[SPAN_SOLID];
            const int trailing = bytes[SPAN_TRAILING];

            at += bytes[SPAN_CLEAR];
            bytes += SPAN_HEADER_BYTES;
            mix_soft(at, bytes, leading);
            at += leading;
            bytes += leading * SOFT_BYTES;
            copy_solid(at, bytes, solid);
            at += solid;
            bytes += solid * SPRITE_COLOR_BYTES;
            mix_soft(at, bytes, trailing);
            at += trailing;
            bytes += trailing * SOFT_BYTES;
        }
    }
}

/* How a sprite is to be painted. */
typedef struct {
    bool tinted; /* in `pixel`, not its own colours */
    uint32_t pixel;
    int weight;
} brush_t;

static void paint_run(uint16_t *pixels, const sprite_run_t *run, const brush_t *brush)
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
    } else if (brush->weight < WEIGHT_FULL) {
        for (; pixels < end; pixels++, bytes += run->step) {
            const uint32_t unfaded = run->solid ? sprite_read16(bytes) : soft_over(*pixels, bytes);
            *pixels = pixel_blend(*pixels, pixel_spread(unfaded), (uint32_t)brush->weight);
        }
    } else if (run->solid) {
        copy_solid(pixels, bytes, run->count);
    } else {
        mix_soft(pixels, bytes, run->count);
    }
}

/* Any row, whose ink starts `x` from the first of `width` pixels. */
static void paint_cut_row(uint16_t *pixels, int width, int x, const uint8_t *row, bool stencil,
                          const brush_t *brush)
{
    const uint8_t *span = row + SPRITE_ROW_HEADER_BYTES;
    sprite_run_t run = {.x = x};

    for (; span < sprite_next_row(row); span = run.bytes + run.count * run.step) {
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

    if (!brush.tinted && brush.weight == WEIGHT_FULL && patch->width == sprite->ink.width) {
        paint_whole_rows(patch->pixels, patch->stride, row, patch->height);
        return;
    }
    const int x = xy_x(item->origin) + sprite->ink.x - patch->x;
    for (int y = 0; y < patch->height; y++, row = sprite_next_row(row)) {
        paint_cut_row(patch->pixels + y * patch->stride, patch->width, x, row, sprite->stencil,
                      &brush);
    }
}

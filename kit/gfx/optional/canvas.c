/* Canvases. There is no room for a copy of the last frame's pixels, so the memo has a hash of each
 * row. An item has the canvas's corner, its pixels, and its scale in place of a colour. */
#include "kit/gfx/optional/canvas_rows.h"
#include "kit/gfx/optional/memo.h"

enum { PALETTE_COLORS = 256, BLOCK_WORDS = 16, BLACK = 0 };

typedef struct MEMO_LAYOUT {
    union MEMO_LAYOUT {
        const color_t *palette; /* NULL for RGB565 */
        uint64_t room;
    };
    int16_t width, colors;
    uint32_t palette_hash;
    uint32_t row_hashes[]; /* of the rows that show */
} canvas_memo_t;

typedef uint32_t __attribute__((may_alias)) word_t;
typedef struct __attribute__((may_alias)) {
    uint32_t words[BLOCK_WORDS];
} block_t;

/* Multiply-with-carry: the words as one number, modulo the prime MULTIPLIER * 2^32 - 1. */
#define MULTIPLIER 4294957665u

typedef struct {
    uint32_t low, high;
} hash_t;

static inline void hash_word(hash_t *hash, uint32_t word)
{
#ifdef __ARM_FEATURE_DSP
    /* It is one instruction, which GCC does not think of. */
    __asm__("umaal %0, %1, %2, %3"
            : "+r"(word), "+r"(hash->high)
            : "r"(hash->low), "r"(MULTIPLIER));
    hash->low = word;
#else
    const uint64_t sum = (uint64_t)hash->low * MULTIPLIER + hash->high + word;
    *hash = (hash_t){(uint32_t)sum, (uint32_t)(sum >> 32)};
#endif
}

__attribute__((cold)) uint32_t gfx_row_hash(const void *start, int count)
{
    const uint8_t *bytes = start, *end = bytes + count;
    hash_t hash = {1, 0};

    while (bytes != end) {
        if ((uintptr_t)bytes % sizeof(word_t) != 0 || end - bytes < (int)sizeof(word_t)) {
            hash_word(&hash, *bytes++);
            continue;
        }
        const word_t *words = (const word_t *)(const void *)bytes;
        const word_t *last = words + (size_t)(end - bytes) / sizeof *words;

        for (; last - words >= BLOCK_WORDS; words += BLOCK_WORDS) {
#pragma GCC unroll 8
            for (int i = 0; i < BLOCK_WORDS; i += 2) {
                const uint32_t first = words[i], second = words[i + 1];

                hash_word(&hash, first);
                hash_word(&hash, second);
            }
        }
        while (words != last) {
            hash_word(&hash, *words++);
        }
        bytes = (const uint8_t *)words;
    }
    /* The hash of a small change is small in both halves, until they have been stirred. */
    hash_word(&hash, 0);
    hash_word(&hash, 0);
    return hash.low;
}

void gfx_row_copy(uint16_t *to, const uint16_t *from, int count)
{
    enum { BLOCK_PX = sizeof(block_t) / sizeof *to };
    const uint16_t *end = from + count;

    if (((uintptr_t)to | (uintptr_t)from) % sizeof(word_t) == 0) {
        for (; end - from >= BLOCK_PX; to += BLOCK_PX, from += BLOCK_PX) {
            *(block_t *)(void *)to = *(const block_t *)(const void *)from;
        }
    }
    for (; end - from >= 2; to += 2, from += 2) {
        pair_store(to, pair_load(from));
    }
    if (from != end) {
        *to = *from;
    }
}

static __attribute__((noinline)) void look_up(uint16_t *to, const uint8_t *from, int count,
                                              const uint16_t *colors)
{
    for (const uint8_t *end = from + count; from != end;) {
        *to++ = colors[*from++];
    }
}

/* Spreads the pixels from `from` back to the one after `row`, so that they end at `to`. */
static inline __attribute__((always_inline)) void spread(const uint16_t *row, const uint16_t *from,
                                                         volatile uint16_t *to, int scale)
{
    while (from != row) {
        const uint16_t pixel = *from--;

        for (int i = 0; i < scale; i++) {
            *--to = pixel;
        }
    }
}

/* Makes `width` pixels from those at the row's start, of which the first is cut by `skipped`.
 * Working from the right, it overwrites none that it still needs. */
static __attribute__((noinline)) void widen(uint16_t *row, int width, int skipped, int scale)
{
    const int last = (skipped + width - 1) / scale;

    if (last > 0) {
        uint16_t *whole_end = row + last * scale - skipped;

        paint_block(whole_end, 0, (int)(row + width - whole_end), 1, row[last], WEIGHT_FULL);
        /* The usual scales are worth a loop of their own. */
        if (scale == 2) {
            spread(row, row + last - 1, whole_end, 2);
        } else if (scale == 3) {
            spread(row, row + last - 1, whole_end, 3);
        } else {
            spread(row, row + last - 1, whole_end, scale);
        }
    }
    for (int x = int_min(scale - skipped, width) - 1; x > 0; x--) {
        row[x] = row[0];
    }
}

static void paint_canvas(const patch_t *patch, const item_t *item, const char *text)
{
    const canvas_memo_t *memo = (const void *)item_text(item, text);
    const int scale = (int)item_pixel(item);
    const int x = patch->x - xy_x(item->origin), top = patch->y - xy_y(item->origin);
    const int count = (x + patch->width - 1) / scale - x / scale + 1;
    _Alignas(word_t) uint16_t colors[PALETTE_COLORS];
    uint16_t *row = patch->pixels;

    if (memo->palette != NULL) {
        paint_block(colors, 0, PALETTE_COLORS, 1, BLACK, WEIGHT_FULL);
        for (int i = 0; i < memo->colors; i++) {
            colors[i] = (uint16_t)memo->palette[i];
        }
    }
    for (int y = top; y < top + patch->height; y++, row += patch->stride) {
        const int first = y / scale * memo->width + x / scale;

        if (y != top && y % scale != 0) {
            gfx_row_copy(row, row - patch->stride, patch->width);
            continue;
        }
        if (memo->palette != NULL) {
            look_up(row, (const uint8_t *)item->detail.source + first, count, colors);
        } else {
            gfx_row_copy(row, (const uint16_t *)item->detail.source + first, count);
        }
        if (scale > 1) {
            widen(row, patch->width, x % scale, scale);
        }
    }
}

static __attribute__((cold)) void draw_canvas(gfx_t *gfx, const void *pixels, rect_t area,
                                              int scale, const color_t *palette, int colors)
{
    static const painter_t painter = {paint_canvas, .opaque = true};
    item_t item = {.style = style_of(ITEM_CANVAS, (color_t)scale),
                   .origin = xy_of(area.x, area.y),
                   .detail.source = pixels};

    if (!box_cut(gfx->clip, area.x, area.y, area.width * scale, area.height * scale, &item.box)) {
        return;
    }
    const int top = (xy_y(item.box.first) - area.y) / scale;
    const int rows = (xy_y(item.box.last) - area.y) / scale - top + 1;
    canvas_memo_t *memo =
        memo_add(gfx, &item, &painter, (int)sizeof *memo + rows * (int)sizeof(uint32_t));
    if (memo == NULL) {
        return;
    }
    const int row_bytes = area.width * (palette != NULL ? 1 : (int)sizeof(uint16_t));
    const uint32_t palette_hash =
        palette != NULL ? gfx_row_hash(palette, colors * (int)sizeof *palette) : 0;
    const bool all_differ = palette_hash != memo->palette_hash;
    int changed = 0; /* rows just above this one */

    *memo = (canvas_memo_t){{palette}, area.width, (int16_t)colors, palette_hash};
    for (int row = 0; row <= rows; row++) {
        if (row < rows) {
            const uint32_t hash =
                gfx_row_hash((const char *)pixels + (top + row) * row_bytes, row_bytes);
            const bool differs = all_differ || hash != memo->row_hashes[row];

            memo->row_hashes[row] = hash;
            if (differs) {
                changed++;
                continue;
            }
        }
        if (changed > 0) {
            damage_add_within(&gfx->damage, item.box, area.x,
                              area.y + (top + row - changed) * scale, area.width * scale,
                              changed * scale);
        }
        changed = 0;
    }
}

void gfx_canvas(gfx_t *gfx, const uint8_t *pixels, rect_t area, int scale, const color_t *palette,
                int colors)
{
    static const color_t none[] = {BLACK};

    draw_canvas(gfx, pixels, area, int_clamp(scale, 1, GFX_SCALE_MAX),
                palette != NULL ? palette : none,
                palette != NULL ? int_clamp(colors, 0, PALETTE_COLORS) : 0);
}

void gfx_canvas_rgb565(gfx_t *gfx, const uint16_t *pixels, rect_t area, int scale)
{
    draw_canvas(gfx, pixels, area, int_clamp(scale, 1, GFX_SCALE_MAX), NULL, 0);
}

/* A tile is always read forwards. Its flips only change where each pixel goes. */
#include "kit/gfx/optional/paint_tile.h"

enum { NIBBLE_BITS = 4, NIBBLE_MASK = 15, BYTE_BITS = 8, WORD_NIBBLES = 8 };

/* A rectangle of the stored tile, and where it goes. */
typedef struct {
    const uint8_t *row;
    int row_bytes;
    int first, end, rows; /* `first` and `end` are columns */
    uint16_t *to;
    int pixel_step, row_step;
} course_t;

static int row_bytes_of(const tileset_t *tileset, const tile_t *tile)
{
    return (tileset->tile_width * tile->bits + BYTE_BITS - 1) / BYTE_BITS;
}

static inline int weight_of(color_t color, int layer_weight)
{
    return weight_scaled(
        weight_of_alpha(ALPHA_OPAQUE - (uint8_t)(color >> STYLE_TRANSPARENCY_SHIFT)), layer_weight);
}

static inline color_t color_at(const tile_t *tile, const uint8_t *row, int x)
{
    if (tile->bits == NIBBLE_BITS) {
        return tile->palette[row[x >> 1] >> (x & 1) * NIBBLE_BITS & NIBBLE_MASK];
    }
    return tile->bits == BYTE_BITS ? tile->palette[row[x]]
                                   : ((const color_t *)(const void *)row)[x];
}

static __attribute__((noinline)) void mix(uint16_t *to, color_t color, int layer_weight)
{
    *to = pixel_blend(*to, pixel_spread((uint16_t)color), (uint32_t)weight_of(color, layer_weight));
}

static inline void lay(uint16_t *to, color_t color)
{
    if (color <= UINT16_MAX) {
        *to = (uint16_t)color;
    } else if (color < TILE_CLEAR) {
        mix(to, color, WEIGHT_FULL);
    }
}

static void paint_any(course_t course, const tile_t *tile, int layer_weight)
{
    for (; course.rows > 0;
         course.rows--, course.row += course.row_bytes, course.to += course.row_step) {
        for (int x = course.first; x < course.end; x++) {
            mix(course.to + (x - course.first) * course.pixel_step, color_at(tile, course.row, x),
                layer_weight);
        }
    }
}

static __attribute__((noinline)) void paint_bytes(const course_t *course, const color_t *palette)
{
    const int step = course->pixel_step;

    for (int y = 0; y < course->rows; y++) {
        const uint8_t *row = course->row + y * course->row_bytes, *end = row + course->end;
        uint16_t *to = course->to + y * course->row_step;

        for (row += course->first; row != end; to += step) {
            lay(to, palette[*row++]);
        }
    }
}

static __attribute__((noinline)) void paint_nibbles(const course_t *course, const color_t *palette)
{
    const int step = course->pixel_step;
    /* An outline begins with a clear pixel, so that is its palette's first colour. */
    const unsigned clear_pair = palette[0] < TILE_CLEAR ? UINT8_MAX + 1 : 0;

    for (int y = 0; y < course->rows; y++) {
        const uint8_t *row = course->row + y * course->row_bytes, *end = row + (course->end >> 1);
        uint16_t *to = course->to + y * course->row_step;

        row += course->first >> 1;
        if (course->first & 1) {
            lay(to, palette[*row++ >> NIBBLE_BITS]);
            to += step;
        }
        for (; row != end; to += 2 * step) {
            const unsigned pair = *row++;

            if (pair == clear_pair) {
                continue;
            }
            lay(to, palette[pair & NIBBLE_MASK]);
            lay(to + step, palette[pair >> NIBBLE_BITS]);
        }
        if (course->end & 1) {
            lay(to, palette[*row & NIBBLE_MASK]);
        }
    }
}

/* Eight pixels, or fewer, of each row. They lie in one word, from nibble `first` on. */
static __attribute__((noinline)) void paint_word_column(const course_t *course,
                                                        const color_t *palette, int first, int end)
{
    const int row_bytes = course->row_bytes, row_step = course->row_step;
    const uint8_t *from = course->row + (unsigned)first / WORD_NIBBLES * sizeof(uint32_t);
    /* Volatile, or GCC packs the pixels into words, which takes longer than it saves. */
    volatile uint16_t *to = course->to + (first - course->first);
    int rows = course->rows;

    if (end - first == WORD_NIBBLES) {
        for (; rows > 0; rows--, from += row_bytes, to += row_step) {
            const uint32_t word = pair_load(from);

#pragma GCC unroll 8
            for (int i = 0; i < WORD_NIBBLES; i++) {
                to[i] = (uint16_t)palette[word >> i * NIBBLE_BITS & NIBBLE_MASK];
            }
        }
    }
    for (; rows > 0; rows--, from += row_bytes, to += row_step) {
        uint32_t word = pair_load(from) >> (unsigned)first % WORD_NIBBLES * NIBBLE_BITS;
        volatile uint16_t *at = to;

        do {
            *at++ = (uint16_t)palette[word & NIBBLE_MASK];
            word >>= NIBBLE_BITS;
        } while (at != to + (end - first));
    }
}

/* Most pixels come this way: opaque, left to right, and from rows of whole words. */
static void paint_words(const course_t *course, const color_t *palette)
{
    for (int first = course->first, end; first < course->end; first = end) {
        end = int_min((first | (WORD_NIBBLES - 1)) + 1, course->end);
        paint_word_column(course, palette, first, end);
    }
}

static course_t course_of(const patch_t *patch, const tileset_t *tileset, const tile_t *tile,
                          int flips)
{
    const bool flip_x = flips & TILE_FLIP_X, flip_y = flips & TILE_FLIP_Y;
    const int x = flip_x ? tileset->tile_width - patch->x - patch->width : patch->x;
    const int y = flip_y ? tileset->tile_height - patch->y - patch->height : patch->y;
    const int step_x = flip_x ? -1 : 1, step_y = flip_y ? -patch->stride : patch->stride;
    const int row_bytes = row_bytes_of(tileset, tile);
    const uint8_t *pixels = tile->pixels;
    uint16_t *to = patch->pixels + (flip_x ? patch->width - 1 : 0) +
                   (flip_y ? (patch->height - 1) * patch->stride : 0);

    if (flips & TILE_FLIP_DIAGONAL) {
        return (course_t){pixels + x * row_bytes, row_bytes, y,      y + patch->height,
                          patch->width,           to,        step_y, step_x};
    }
    return (course_t){pixels + y * row_bytes, row_bytes, x,      x + patch->width,
                      patch->height,          to,        step_x, step_y};
}

void gfx_paint_tile(const patch_t *patch, const map_layer_t *layer, const tile_t *tile, int flips)
{
    const int layer_weight = weight_of_alpha(ALPHA_OPAQUE - layer->transparency);

    if (tile->flags & TILE_FLAT) {
        const int weight = weight_of(tile->palette[0], layer_weight);

        if (weight > 0) {
            paint_block(patch->pixels, patch->stride, patch->width, patch->height,
                        (uint16_t)tile->palette[0], weight);
        }
        return;
    }
    const course_t course = course_of(patch, layer->tileset, tile, flips);

    if (layer_weight < WEIGHT_FULL || tile->bits > BYTE_BITS) {
        paint_any(course, tile, layer_weight);
    } else if (tile->bits == BYTE_BITS) {
        paint_bytes(&course, tile->palette);
    } else if (tile->flags & TILE_OPAQUE && course.pixel_step == 1 &&
               course.row_bytes % sizeof(uint32_t) == 0) {
        paint_words(&course, tile->palette);
    } else {
        paint_nibbles(&course, tile->palette);
    }
}

color_t gfx_tile_row_color(const tileset_t *tileset, const tile_t *tile, int flips, int y)
{
    if (tile->flags & TILE_FLAT) {
        return tile->palette[0] < TILE_CLEAR ? tile->palette[0] : TILE_CLEAR;
    }
    if (flips & TILE_FLIP_DIAGONAL || tile->bits > BYTE_BITS) {
        return TILE_MANY_COLORS;
    }
    const int row_bytes = row_bytes_of(tileset, tile);
    const uint8_t *row = (const uint8_t *)tile->pixels +
                         (flips & TILE_FLIP_Y ? tileset->tile_height - 1 - y : y) * row_bytes;
    const int index = tile->bits == BYTE_BITS ? row[0] : row[0] & NIBBLE_MASK;
    const int byte = tile->bits == BYTE_BITS ? index : index | index << NIBBLE_BITS;

    for (int i = 0; i < row_bytes; i++) {
        if (row[i] != byte) {
            return TILE_MANY_COLORS;
        }
    }
    return tile->palette[index] < TILE_CLEAR ? tile->palette[index] : TILE_CLEAR;
}

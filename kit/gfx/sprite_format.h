/* sprite_format.h - how a sprite's pixels are stored; shared by the renderer and the asset tool.
 *
 * Only the `ink` rectangle is stored, row by row. A row is its size in bytes, then spans. A span
 * is what a line through a smooth shape meets: clear pixels, a soft edge, solid pixels and another
 * soft edge. It is four counts, then the pixels that are not clear:
 *
 *     soft pixel   the weight left for the background (1 byte), then RGB565 times its own weight
 *     solid pixel  RGB565
 *
 * A stencil leaves the colours out. Numbers of two bytes are little-endian, like all our targets.
 */
#ifndef KIT_GFX_SPRITE_FORMAT_H
#define KIT_GFX_SPRITE_FORMAT_H

#include <stdint.h>
#include <string.h>

#include "kit/gfx/sprite.h"

enum { SPAN_CLEAR, SPAN_LEADING, SPAN_SOLID, SPAN_TRAILING, SPAN_HEADER_BYTES };
enum { SPRITE_ROW_HEADER_BYTES = 2, SPRITE_COLOR_BYTES = 2, SPAN_COUNT_MAX = UINT8_MAX };

static inline uint32_t sprite_read16(const uint8_t *at)
{
    uint16_t value;
    __builtin_memcpy(&value, at, sizeof value);
    return value;
}

static inline const uint8_t *sprite_next_row(const uint8_t *row)
{
    return row + sprite_read16(row);
}

/* Row `index` of the ink. */
static inline const uint8_t *sprite_row(const sprite_t *sprite, int index)
{
    const uint8_t *row = sprite->rows;

    for (; index > 0; index--) {
        row = sprite_next_row(row);
    }
    return row;
}

/* Pixels of a span that are all soft or all solid. */
typedef struct {
    int x, count;
    bool solid;
    int step; /* bytes a pixel */
    const uint8_t *bytes;
} sprite_run_t;

/* Part `part` (SPAN_LEADING to SPAN_TRAILING) of `span`; `run` was the part before it. */
static inline void sprite_next_run(sprite_run_t *run, const uint8_t *span, int part, bool stencil)
{
    if (part == SPAN_LEADING) {
        run->x += run->count + span[SPAN_CLEAR];
        run->bytes = span + SPAN_HEADER_BYTES;
    } else {
        run->x += run->count;
        run->bytes += run->count * run->step;
    }
    run->count = span[part];
    run->solid = part == SPAN_SOLID;
    run->step = (stencil ? 0 : SPRITE_COLOR_BYTES) + (run->solid ? 0 : 1);
}

/* Whether a sprite from outside can be drawn: its ink lies within it, and its rows within their
 * `size` bytes and within the ink. */
bool sprite_is_sound(const sprite_t *sprite, size_t size);

#endif

#include "kit/gfx/sprite.h"

#include "kit/gfx/gfx.h"
#include "kit/gfx/pixel.h"
#include "kit/gfx/sprite_format.h"

int sprite_alpha_at(const sprite_t *sprite, int x, int y)
{
    if (!rect_contains(sprite->ink, x, y)) {
        return 0;
    }
    const uint8_t *row = sprite_row(sprite, y - sprite->ink.y);
    const uint8_t *span = row + SPRITE_ROW_HEADER_BYTES;
    sprite_run_t run = {.x = sprite->ink.x};

    for (; span < sprite_next_row(row); span = run.bytes + run.count * run.step) {
        for (int part = SPAN_LEADING; part <= SPAN_TRAILING; part++) {
            sprite_next_run(&run, span, part, sprite->stencil);
            if (x >= run.x && x < run.x + run.count) {
                const int rest = run.solid ? 0 : run.bytes[(x - run.x) * run.step];
                return (WEIGHT_FULL - rest) * ALPHA_OPAQUE / WEIGHT_FULL;
            }
        }
    }
    return 0;
}

static bool row_is_sound(const sprite_t *sprite, const uint8_t *row, size_t size)
{
    const size_t color_bytes = sprite->stencil ? 0 : SPRITE_COLOR_BYTES;
    size_t at = SPRITE_ROW_HEADER_BYTES;
    int width = 0;

    while (at + SPAN_HEADER_BYTES <= size) {
        const uint8_t *span = row + at;
        const int soft = span[SPAN_LEADING] + span[SPAN_TRAILING], shown = soft + span[SPAN_SOLID];

        width += span[SPAN_CLEAR] + shown;
        at += SPAN_HEADER_BYTES + (size_t)soft + (size_t)shown * color_bytes;
    }
    return at == size && width <= sprite->ink.width;
}

bool sprite_is_sound(const sprite_t *sprite, size_t size)
{
    const rect_t ink = sprite->ink;
    const uint8_t *row = sprite->rows;

    if ((ink.x | ink.y | ink.width | ink.height) < 0 || rect_right(ink) > sprite->width ||
        rect_bottom(ink) > sprite->height) {
        return false;
    }
    for (int y = 0; y < ink.height; y++, row = sprite_next_row(row)) {
        if (size < SPRITE_ROW_HEADER_BYTES || sprite_read16(row) > size ||
            !row_is_sound(sprite, row, sprite_read16(row))) {
            return false;
        }
        size -= sprite_read16(row);
    }
    return true;
}

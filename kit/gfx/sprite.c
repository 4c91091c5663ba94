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

/* Smooth lines, by Wu's method. */
#include "kit/gfx/paint.h"
#include "kit/gfx/shapes.h"

/* One direction of a patch. */
typedef struct {
    int first, count;
    int step; /* from one pixel to the next, in memory */
} axis_t;

void paint_line(const patch_t *patch, const item_t *item)
{
    const line_t line = line_of(item);
    const axis_t columns = {patch->x, patch->width, 1};
    const axis_t rows = {patch->y, patch->height, patch->stride};
    const axis_t along = line.steep ? rows : columns;
    const axis_t across = line.steep ? columns : rows;
    const uint32_t spread = pixel_spread(item_pixel(item));
    const int weight = item_weight(item);

    /* Only the steps between entering and leaving the patch's band, with a margin for rounding. */
    const int enter = (across.first - 2 - line.across) * line.steps / line.rise;
    const int leave = (across.first + across.count + 1 - line.across) * line.steps / line.rise;
    const int first = int_max(int_min(enter, leave), along.first - line.along);
    const int last = int_min(int_max(enter, leave), along.first + along.count - 1 - line.along);

    for (int step = first; step <= last; step++) {
        uint16_t *pixels = patch->pixels + (line.along + step - along.first) * along.step;
        const int place = line_across_at(&line, step) - across.first;
        const int beyond =
            line.slope * step >> (LINE_FRACTION_BITS - WEIGHT_BITS) & (WEIGHT_FULL - 1);

        for (int side = 0; side < 2; side++) {
            if ((unsigned)(place + side) < (unsigned)across.count) {
                uint16_t *pixel = pixels + (place + side) * across.step;
                const int cover = side == 0 ? WEIGHT_FULL - beyond : beyond;

                *pixel = pixel_blend(*pixel, spread, (uint32_t)weight_scaled(cover, weight));
            }
        }
    }
}

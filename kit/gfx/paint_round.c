/* Rounded rectangles and their outlines, of which circles and rings are a case. An outline is the
 * shape less a smaller one, the hole. Only the pixels on a curve are worked out one by one. */
#include "kit/gfx/paint.h"
#include "kit/gfx/shapes.h"

typedef struct {
    const patch_t *patch;
    int left, right; /* its first and last column */
    int radius, thickness, hole_radius;
    uint32_t pixel;
    int weight;
} round_t;

crossing_t corner_crossing(int radius, int row)
{
    crossing_t crossing = {0, 0};

    if (row < radius) {
        const int dy = 2 * (radius - row) - 1;
        const int limit = 4 * radius * radius - dy * dy;
        int dx = 2 * radius - 1;

        for (; dx > 0 && dx * dx >= limit + 4 * radius; dx -= 2) {
            crossing.soft++;
        }
        for (crossing.solid = crossing.soft; dx > 0 && dx * dx > limit - 4 * radius; dx -= 2) {
            crossing.solid++;
        }
    }
    return crossing;
}

static void paint_columns(const round_t *shape, int first, int last, int y, int rows)
{
    const patch_t *patch = shape->patch;
    const int x = int_max(first, patch->x);
    const int width = int_min(last + 1, patch->x + patch->width) - x;

    if (width > 0) {
        paint_block(patch_pixel(patch, x, y), patch->stride, width, rows, shape->pixel,
                    shape->weight);
    }
}

/* Paints the columns `from` to `to` - 1, counted from each side, of one row. */
static void paint_curve(const round_t *shape, int from, int to, int y, int row)
{
    const patch_t *patch = shape->patch;
    const uint32_t spread = pixel_spread(shape->pixel);
    uint16_t *pixels = patch_pixel(patch, patch->x, y);

    for (int column = from; column < to; column++) {
        const unsigned left = (unsigned)(shape->left + column - patch->x);
        const unsigned right = (unsigned)(shape->right - column - patch->x);
        int cover = corner_weight(shape->radius, column, row);

        if (shape->thickness > 0) {
            cover -= corner_weight(shape->hole_radius, column - shape->thickness,
                                   row - shape->thickness);
        }
        const uint32_t weight = (uint32_t)weight_scaled(int_max(cover, 0), shape->weight);
        if (left < (unsigned)patch->width) {
            pixels[left] = pixel_blend(pixels[left], spread, weight);
        }
        if (right < (unsigned)patch->width) {
            pixels[right] = pixel_blend(pixels[right], spread, weight);
        }
    }
}

/* Paints `rows` rows that are alike. They are `row` from the nearer of top and bottom. */
static void paint_rows(const round_t *shape, int y, int rows, int row)
{
    const crossing_t outer = corner_crossing(shape->radius, row);

    if (outer.soft < outer.solid) {
        paint_curve(shape, outer.soft, outer.solid, y, row);
    }
    if (shape->thickness == 0 || row < shape->thickness) {
        paint_columns(shape, shape->left + outer.solid, shape->right - outer.solid, y, rows);
        return;
    }
    const crossing_t hole = corner_crossing(shape->hole_radius, row - shape->thickness);
    const int wall = int_max(shape->thickness + hole.soft, outer.solid);

    paint_columns(shape, shape->left + outer.solid, shape->left + wall - 1, y, rows);
    paint_columns(shape, shape->right - wall + 1, shape->right - outer.solid, y, rows);
    if (wall < shape->thickness + hole.solid) {
        paint_curve(shape, wall, shape->thickness + hole.solid, y, row);
    }
}

void paint_round(const patch_t *patch, const item_t *item)
{
    const int radius = xy_x(item->detail.bits), thickness = xy_y(item->detail.bits);
    const round_t shape = {.patch = patch,
                           .left = xy_x(item->origin),
                           .right = xy_x(item->origin) + xy_x(item->extent) - 1,
                           .radius = radius,
                           .thickness = thickness,
                           .hole_radius = int_max(radius - thickness, 0),
                           .pixel = item_pixel(item),
                           .weight = item_weight(item)};
    const int top = xy_y(item->origin), bottom = top + xy_y(item->extent) - 1;
    const int corner = int_max(radius, thickness);
    const int end = patch->y + patch->height;

    for (int y = patch->y; y < end;) {
        const int row = int_min(y - top, bottom - y);
        const int rows = row < corner ? 1 : int_min(bottom - corner + 1, end) - y;

        paint_rows(&shape, y, rows, row);
        y += rows;
    }
}

/* shapes.h - the geometry of slopes and corners, which painting and damage must agree on. */
#ifndef KIT_GFX_SHAPES_H
#define KIT_GFX_SHAPES_H

#include "kit/gfx/item.h"

enum { LINE_FRACTION_BITS = 16 };

/* A line takes one step a pixel along its longer axis, and shares each between two pixels. */
typedef struct {
    bool steep;        /* the longer axis is y */
    int along, across; /* where it starts */
    int steps;         /* to the other end, which is drawn too */
    int rise;          /* across, over all the steps */
    int32_t slope;     /* across, in one step, with a fraction */
} line_t;

static inline line_t line_of(const item_t *item)
{
    const int dx = xy_x(item->extent) - xy_x(item->origin);
    const int dy = xy_y(item->extent) - xy_y(item->origin);
    const bool steep = int_abs(dy) > int_abs(dx);
    const bool backwards = (steep ? dy : dx) < 0;
    const xy_t start = backwards ? item->extent : item->origin;
    const int steps = int_abs(steep ? dy : dx);
    const int rise = (steep ? dx : dy) * (backwards ? -1 : 1);

    return (line_t){
        steep, steep ? xy_y(start) : xy_x(start),       steep ? xy_x(start) : xy_y(start), steps,
        rise,  rise * (1 << LINE_FRACTION_BITS) / steps};
}

/* The first of the two pixels at a step. */
static inline int line_across_at(const line_t *line, int step)
{
    return line->across + (line->slope * step >> LINE_FRACTION_BITS);
}

/* How much of a pixel, 0 to WEIGHT_FULL, a shape with round corners covers. The pixel is
 * `column` from the nearer side and `row` from the nearer of top and bottom.
 * Near the curve, r - d is close to (r * r - d * d) / 2r, which needs no square root. */
static inline int corner_weight(int radius, int column, int row)
{
    if (column < 0 || row < 0) {
        return 0;
    }
    if (column >= radius || row >= radius) {
        return WEIGHT_FULL;
    }
    const int dx = 2 * (radius - column) - 1; /* in half pixels */
    const int dy = 2 * (radius - row) - 1;
    const int inside = int_clamp(4 * radius * radius - dx * dx - dy * dy, -4 * radius, 4 * radius);

    return (inside + 4 * radius) * (WEIGHT_FULL / 8) / radius;
}

/* Where a row crosses a corner: pixels before `soft` are clear, and from `solid` on, full. */
typedef struct {
    int soft, solid;
} crossing_t;

crossing_t corner_crossing(int radius, int row);

#endif

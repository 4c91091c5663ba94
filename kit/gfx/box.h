/* box.h - a rectangle on the screen that is never empty, packed for testing overlaps quickly. */
#ifndef KIT_GFX_BOX_H
#define KIT_GFX_BOX_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/maths.h"

/* Two 16-bit numbers in a word: x below, y above. */
typedef uint32_t xy_t;

static inline xy_t xy_of(int x, int y)
{
    return (uint16_t)x | (uint32_t)(uint16_t)y << 16;
}

static inline int xy_x(xy_t xy)
{
    return (int16_t)xy;
}

static inline int xy_y(xy_t xy)
{
    return (int16_t)(xy >> 16);
}

/* The top left and the bottom right pixel. */
typedef struct {
    xy_t first, last;
} box_t;

/* One subtraction compares both halves of a word: if either goes below zero, one of these is set.
 */
#define XY_SIGNS 0x80008000u

static inline bool box_overlaps(box_t a, box_t b)
{
    return (((a.last - b.first) | (b.last - a.first)) & XY_SIGNS) == 0;
}

static inline bool box_covers(box_t outer, box_t inner)
{
    return (((inner.first - outer.first) | (outer.last - inner.last)) & XY_SIGNS) == 0;
}

static inline bool box_equal(box_t a, box_t b)
{
    return a.first == b.first && a.last == b.last;
}

static inline int box_width(box_t box)
{
    return xy_x(box.last - box.first) + 1;
}

static inline int box_height(box_t box)
{
    return xy_y(box.last - box.first) + 1;
}

static inline int box_area(box_t box)
{
    return box_width(box) * box_height(box);
}

/* How far each half of `a` exceeds that of `b`, or 0. The Cortex-M4 has an instruction for it. */
static inline xy_t xy_excess(xy_t a, xy_t b)
{
#ifdef __ARM_FEATURE_SIMD32
    return __builtin_arm_uqsub16(a, b);
#else
    return xy_of(int_max(xy_x(a) - xy_x(b), 0), int_max(xy_y(a) - xy_y(b), 0));
#endif
}

static inline box_t box_union(box_t a, box_t b)
{
    return (box_t){a.first - xy_excess(a.first, b.first), a.last + xy_excess(b.last, a.last)};
}

/* The boxes must overlap. */
static inline box_t box_intersection(box_t a, box_t b)
{
    return (box_t){a.first + xy_excess(b.first, a.first), a.last - xy_excess(a.last, b.last)};
}

/* The part of any rectangle that lies within `limit`. False if there is none. */
static inline bool box_cut(box_t limit, int x, int y, int width, int height, box_t *out)
{
    const int left = int_max(x, xy_x(limit.first));
    const int top = int_max(y, xy_y(limit.first));
    const int right = int_min(x + width - 1, xy_x(limit.last));
    const int bottom = int_min(y + height - 1, xy_y(limit.last));

    *out = (box_t){xy_of(left, top), xy_of(right, bottom)};
    return left <= right && top <= bottom;
}

#endif

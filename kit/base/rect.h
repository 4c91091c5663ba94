/* rect.h - rectangles in pixels, from the screen's top left corner. */
#ifndef KIT_BASE_RECT_H
#define KIT_BASE_RECT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int16_t x, y, width, height;
} rect_t;

static inline rect_t rect_at(int x, int y, int width, int height)
{
    return (rect_t){(int16_t)x, (int16_t)y, (int16_t)width, (int16_t)height};
}

static inline int rect_right(rect_t rect)
{
    return rect.x + rect.width;
}

static inline int rect_bottom(rect_t rect)
{
    return rect.y + rect.height;
}

static inline int rect_middle_x(rect_t rect)
{
    return rect.x + rect.width / 2;
}

static inline int rect_middle_y(rect_t rect)
{
    return rect.y + rect.height / 2;
}

static inline bool rect_contains(rect_t rect, int x, int y)
{
    return x >= rect.x && x < rect_right(rect) && y >= rect.y && y < rect_bottom(rect);
}

static inline bool rect_overlaps(rect_t a, rect_t b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

/* Smaller by `margin` on every side; a negative margin grows it. */
static inline rect_t rect_inset(rect_t rect, int margin)
{
    return rect_at(rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                   rect.height - 2 * margin);
}

static inline rect_t rect_centred(rect_t outer, int width, int height)
{
    return rect_at(outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2,
                   width, height);
}

/* Cell `index`, counted along the rows, of `area` cut into equal cells with `gap` between them.
 * Fewer columns or rows than one count as one. */
static inline rect_t rect_cell(rect_t area, int columns, int rows, int gap, int index)
{
    const int across = columns > 1 ? columns : 1;
    const int step_x = (area.width + gap) / across;
    const int step_y = (area.height + gap) / (rows > 1 ? rows : 1);

    return rect_at(area.x + index % across * step_x, area.y + index / across * step_y, step_x - gap,
                   step_y - gap);
}

#endif

#include "kit/base/maths.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/pixels.h"

enum { WORD_PX = 16, OVAL_SIDE_MAX = 1 << 16 };

/* `right` and `bottom` are the first column and row that are left alone. */
static void fill(uint8_t *memory, int left, int top, int right, int bottom, uint32_t pixels)
{
    left = int_max(left, 0);
    top = int_max(top, 0);
    right = int_min(right, WASM4_SIDE);
    bottom = int_min(bottom, WASM4_SIDE);
    if (left >= right || top >= bottom) {
        return;
    }
    const int first = left / WORD_PX, span = 4 * ((right - 1) / WORD_PX - first);
    const uint32_t first_mask = UINT32_MAX << 2 * (left % WORD_PX);
    const uint32_t last_mask = UINT32_MAX >> 2 * (-right & (WORD_PX - 1));
    uint8_t *row = memory + WASM4_FRAMEBUFFER + top * WASM4_ROW_BYTES + 4 * first;
    const uint8_t *end = row + (bottom - top) * WASM4_ROW_BYTES;

    if (span == 0) {
        for (; row != end; row += WASM4_ROW_BYTES) {
            wasm4_paint_word(row, pixels, first_mask & last_mask);
        }
        return;
    }
    for (; row != end; row += WASM4_ROW_BYTES) {
        wasm4_paint_word(row, pixels, first_mask);
        for (int at = 4; at != span; at += 4) {
            wasm4_set_word(row + at, pixels);
        }
        wasm4_paint_word(row + span, pixels, last_mask);
    }
}

static void fill_row(uint8_t *memory, int left, int y, int right, uint32_t pixels)
{
    if (wasm4_is_on_screen(y)) {
        fill(memory, left, y, right, y + 1, pixels);
    }
}

static void fill_column(uint8_t *memory, int x, int top, int bottom, uint32_t pixels)
{
    if (wasm4_is_on_screen(x)) {
        fill(memory, x, top, x + 1, bottom, pixels);
    }
}

static inline void plot(uint8_t *memory, int x, int y, uint32_t pixels)
{
    if (wasm4_is_on_screen(x) && wasm4_is_on_screen(y)) {
        wasm4_paint_point(memory, x, y, pixels);
    }
}

void wasm4_hline(uint8_t *memory, int x, int y, int length)
{
    const wasm4_ink_t ink = wasm4_ink(memory, 0);

    if (ink.mask != 0) {
        fill_row(memory, x, y, wasm4_sum(x, length), ink.pixels);
    }
}

void wasm4_vline(uint8_t *memory, int x, int y, int length)
{
    const wasm4_ink_t ink = wasm4_ink(memory, 0);

    if (ink.mask != 0) {
        fill_column(memory, x, y, wasm4_sum(y, length), ink.pixels);
    }
}

void wasm4_rect(uint8_t *memory, int x, int y, int width, int height)
{
    const wasm4_ink_t inside = wasm4_ink(memory, 0), outline = wasm4_ink(memory, 1);
    const int right = wasm4_sum(x, width), bottom = wasm4_sum(y, height);

    /* There is no function for one pixel, so games call this one by the thousand. */
    if (width == 1 && height == 1) {
        if ((inside.mask | outline.mask) != 0) {
            plot(memory, x, y, wasm4_pick(outline.mask, outline.pixels, inside.pixels));
        }
        return;
    }
    if (inside.mask != 0) {
        fill(memory, x, y, right, bottom, inside.pixels);
    }
    if (outline.mask != 0) {
        fill_column(memory, x, y, bottom, outline.pixels);
        fill_column(memory, wasm4_sum(right, -1), y, bottom, outline.pixels);
        fill_row(memory, x, y, right, outline.pixels);
        fill_row(memory, x, wasm4_sum(bottom, -1), right, outline.pixels);
    }
}

/* A line's course along one axis. */
typedef struct {
    int at, step;
    uint32_t length;
} course_t;

static course_t course_between(int from, int to)
{
    return from < to ? (course_t){from, 1, (uint32_t)to - (uint32_t)from}
                     : (course_t){from, -1, (uint32_t)from - (uint32_t)to};
}

/* Bresenham's line, from its upper end. The part before the screen is skipped by one division. */
void wasm4_line(uint8_t *memory, int x1, int y1, int x2, int y2)
{
    const wasm4_ink_t ink = wasm4_ink(memory, 0);
    const course_t across = y1 <= y2 ? course_between(x1, x2) : course_between(x2, x1);
    const course_t down = course_between(int_min(y1, y2), int_max(y1, y2));
    const bool is_flat = across.length > down.length;
    course_t major = is_flat ? across : down, minor = is_flat ? down : across;
    const int64_t outside = major.step > 0 ? -(int64_t)major.at : major.at - (WASM4_SIDE - 1LL);
    uint32_t steps = major.length;
    uint32_t credit = major.length / 2; /* when it runs out, the minor axis takes a step */

    if (ink.mask == 0 || outside > major.length) {
        return;
    }
    if (outside > 0) {
        const uint64_t owed = (uint64_t)outside * minor.length + (major.length - 1 - credit);

        major.at = major.step > 0 ? 0 : WASM4_SIDE - 1;
        minor.at = (int)(minor.at + minor.step * (int64_t)(owed / major.length));
        credit = major.length - 1 - (uint32_t)(owed % major.length);
        steps -= (uint32_t)outside;
    }
    for (; wasm4_is_on_screen(major.at); major.at += major.step) {
        if (wasm4_is_on_screen(minor.at)) {
            wasm4_paint_point(memory, is_flat ? major.at : minor.at, is_flat ? minor.at : major.at,
                              ink.pixels);
        }
        if (steps-- == 0) {
            break;
        }
        if (credit < minor.length) {
            credit += major.length;
            minor.at += minor.step;
        }
        credit -= minor.length;
    }
}

/* A point of an oval's outline, and its three mirror images. */
typedef struct {
    int left, right, upper, lower;
} corners_t;

static void plot_corners(uint8_t *memory, corners_t at, uint32_t pixels)
{
    plot(memory, at.left, at.upper, pixels);
    plot(memory, at.right, at.upper, pixels);
    plot(memory, at.left, at.lower, pixels);
    plot(memory, at.right, at.lower, pixels);
}

/* The midpoint ellipse in a rectangle, as in Zingl's "A Rasterizing Algorithm for Drawing Curves".
 * Games are made against a WASM-4 that draws a transparent outline in the last colour. */
void wasm4_oval(uint8_t *memory, int x, int y, int width, int height)
{
    const wasm4_ink_t inside = wasm4_ink(memory, 0), outline = wasm4_ink(memory, 1);
    const int sizes[] = {x, y, width, height};

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i] < -OVAL_SIDE_MAX || sizes[i] > OVAL_SIDE_MAX) {
            return;
        }
    }
    if (memory[WASM4_DRAW_COLORS] >> 4 == 15) {
        return;
    }
    const int gap = (height - 1) % 2; /* between the two middle rows */
    const int64_t across = (int64_t)(width - 1) * (width - 1);
    const int64_t down = (int64_t)(height - 1) * (height - 1);
    int64_t inward_cost = 4 * (2 - width) * down, outward_cost = 4 * (gap + 1) * across;
    int64_t error = inward_cost + outward_cost + gap * across;
    corners_t at = {x, x + width - 1, y + height / 2 - gap, y + height / 2};
    bool rows_are_new = true;

    do {
        const int64_t twice = 2 * error;

        plot_corners(memory, at, outline.pixels);
        if (rows_are_new && inside.mask != 0) {
            fill_row(memory, at.left + 1, at.upper, at.right, inside.pixels);
            fill_row(memory, at.left + 1, at.lower, at.right, inside.pixels);
        }
        rows_are_new = twice <= outward_cost;
        if (rows_are_new) {
            at.upper--;
            at.lower++;
            outward_cost += 8 * across;
            error += outward_cost;
        }
        if (twice >= inward_cost || twice > outward_cost) {
            at.left++;
            at.right--;
            inward_cost += 8 * down;
            error += inward_cost;
        }
    } while (at.left <= at.right);
    /* A narrow oval's sides meet before they have reached its tips. */
    for (at.left--, at.right++; at.lower - at.upper < height; at.upper--, at.lower++) {
        plot_corners(memory, at, outline.pixels);
    }
}

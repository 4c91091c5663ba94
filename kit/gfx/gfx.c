/* Turns the calls that draw shapes and sprites into items. */
#include "kit/gfx/gfx.h"

#include <string.h>

#include "kit/base/text.h"
#include "kit/gfx/display_list.h"

rect_t gfx_screen(const gfx_t *gfx)
{
    return rect_at(0, 0, gfx->display->width, gfx->display->height);
}

void gfx_clip(gfx_t *gfx, rect_t area)
{
    gfx->clipping = true;
    if (!box_cut(gfx->damage.screen, area.x, area.y, area.width, area.height, &gfx->clip)) {
        gfx->clip = (box_t){xy_of(1, 1), xy_of(0, 0)}; /* inside out: it cuts everything away */
    }
}

void gfx_unclip(gfx_t *gfx)
{
    gfx->clipping = false;
    gfx->clip = gfx->damage.screen;
}

/* Not inlined, so that a call that only repeats an item needs no stack frame. */
static __attribute__((noinline)) void add_shape(gfx_t *gfx, uint32_t style, xy_t origin, xy_t size,
                                                uint32_t detail)
{
    item_t item = {.style = style, .origin = origin, .extent = size, .detail.bits = detail};
    display_list_add(gfx, &item, xy_x(origin), xy_y(origin), xy_x(size), xy_y(size));
}

static void draw_shape(gfx_t *gfx, uint32_t style, rect_t rect, uint32_t detail)
{
    const xy_t origin = xy_of(rect.x, rect.y);
    const xy_t size = xy_of(rect.width, rect.height);

    if (display_list_expects(gfx, style, origin) && gfx->expected->extent == size &&
        gfx->expected->detail.bits == detail) {
        display_list_repeat(gfx, 0);
    } else {
        add_shape(gfx, style, origin, size, detail);
    }
}

static __attribute__((noinline)) void add_rect(gfx_t *gfx, xy_t origin, xy_t size, uint32_t style)
{
    add_shape(gfx, style, origin, size, 0);
}

/* The commonest call of all has a copy of draw_shape to itself, less the detail. */
void gfx_rect(gfx_t *gfx, rect_t rect, color_t color)
{
    const uint32_t style = style_of(ITEM_RECT, color);
    const xy_t origin = xy_of(rect.x, rect.y);
    const xy_t size = xy_of(rect.width, rect.height);

    if (display_list_expects(gfx, style, origin) && gfx->expected->extent == size) {
        display_list_repeat(gfx, 0);
    } else {
        add_rect(gfx, origin, size, style);
    }
}

void gfx_clear(gfx_t *gfx, color_t color)
{
    gfx_rect(gfx, gfx_screen(gfx), color);
}

void gfx_gradient(gfx_t *gfx, rect_t rect, color_t top, color_t bottom)
{
    draw_shape(gfx, style_of(ITEM_GRADIENT, (uint16_t)top), rect, (uint16_t)bottom);
}

static void draw_round(gfx_t *gfx, rect_t rect, int radius, int thickness, color_t color)
{
    const int shorter = int_min(rect.width, rect.height);
    const int corner = int_clamp(radius, 0, int_min(shorter / 2, GFX_COORDINATE_MAX));
    const int wall = thickness < (shorter + 1) / 2 ? thickness : 0;
    const item_kind_t kind = corner == 0 && wall == 0 ? ITEM_RECT : ITEM_ROUND;

    draw_shape(gfx, style_of(kind, color), rect, xy_of(corner, wall));
}

void gfx_round_rect(gfx_t *gfx, rect_t rect, int radius, color_t color)
{
    draw_round(gfx, rect, radius, 0, color);
}

void gfx_outline(gfx_t *gfx, rect_t rect, int radius, int thickness, color_t color)
{
    if (thickness > 0) {
        draw_round(gfx, rect, radius, thickness, color);
    }
}

void gfx_circle(gfx_t *gfx, int x, int y, int radius, color_t color)
{
    gfx_round_rect(gfx, rect_at(x - radius, y - radius, 2 * radius, 2 * radius), radius, color);
}

void gfx_ring(gfx_t *gfx, int x, int y, int radius, int thickness, color_t color)
{
    gfx_outline(gfx, rect_at(x - radius, y - radius, 2 * radius, 2 * radius), radius, thickness,
                color);
}

static xy_t point_in_range(int x, int y)
{
    return xy_of(int_clamp(x, -GFX_COORDINATE_MAX, GFX_COORDINATE_MAX),
                 int_clamp(y, -GFX_COORDINATE_MAX, GFX_COORDINATE_MAX));
}

void gfx_line(gfx_t *gfx, int x0, int y0, int x1, int y1, color_t color)
{
    const xy_t from = point_in_range(x0, y0);
    const xy_t to = point_in_range(x1, y1);
    const rect_t around =
        rect_at(int_min(xy_x(from), xy_x(to)), int_min(xy_y(from), xy_y(to)),
                int_abs(xy_x(to) - xy_x(from)) + 1, int_abs(xy_y(to) - xy_y(from)) + 1);

    if (around.width == 1 || around.height == 1) {
        gfx_rect(gfx, around, color);
    } else {
        item_t item = {.style = style_of(ITEM_LINE, color), .origin = from, .extent = to};
        display_list_add(gfx, &item, around.x, around.y, around.width, around.height);
    }
}

static __attribute__((noinline)) void add_sprite(gfx_t *gfx, const sprite_t *sprite, xy_t origin,
                                                 uint32_t style)
{
    item_t item = {.style = style, .origin = origin, .detail.sprite = sprite};
    display_list_add(gfx, &item, xy_x(origin) + sprite->ink.x, xy_y(origin) + sprite->ink.y,
                     sprite->ink.width, sprite->ink.height);
}

static inline void draw_sprite(gfx_t *gfx, const sprite_t *sprite, xy_t origin, uint32_t style)
{
    if (display_list_expects(gfx, style, origin) && gfx->expected->detail.sprite == sprite) {
        display_list_repeat(gfx, 0);
    } else {
        add_sprite(gfx, sprite, origin, style);
    }
}

/* The colour shows only in a sprite that has none of its own. */
#define SPRITE_COLOR COLOR(0xFFFFFF)

void gfx_sprite(gfx_t *gfx, const sprite_t *sprite, int x, int y)
{
    draw_sprite(gfx, sprite, xy_of(x, y), style_of(ITEM_SPRITE, SPRITE_COLOR));
}

void gfx_sprite_faded(gfx_t *gfx, const sprite_t *sprite, int x, int y, int alpha)
{
    draw_sprite(gfx, sprite, xy_of(x, y), style_of(ITEM_SPRITE, color_alpha(SPRITE_COLOR, alpha)));
}

void gfx_stencil(gfx_t *gfx, const sprite_t *sprite, int x, int y, color_t color)
{
    draw_sprite(gfx, sprite, xy_of(x, y), style_of(ITEM_STENCIL, color));
}

void gfx_control(gfx_t *gfx, const char *label, rect_t rect, bool focused)
{
    if (gfx->listener != NULL && gfx->listener->control != NULL) {
        gfx->listener->control(gfx->listener->context, label, rect, focused);
    }
}

void gfx_describe(gfx_t *gfx, const char *description)
{
    if (gfx->listener != NULL && gfx->listener->description != NULL && description != NULL &&
        *description != '\0') {
        gfx->listener->description(gfx->listener->context, description);
    }
}

void gfx_described_grid(gfx_t *gfx, rect_t rect, const char *column_names, int rows, int top_row,
                        int row_step, int focus, gfx_describe_cell_t *describe, const void *context)
{
    const int columns = gfx->listener != NULL ? (int)strlen(column_names) : 0;

    for (int cell = 0; cell < columns * rows; cell++) {
        char label[sizeof "A-2147483648"];
        char description[GFX_DESCRIPTION_BYTES];

        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): with no columns there are no cells */
        text_format(label, sizeof label, "%c%d", column_names[cell % columns],
                    top_row + cell / columns * row_step);
        gfx_control(gfx, label, rect_cell(rect, columns, rows, 0, cell), cell == focus);
        gfx_describe(gfx, describe != NULL ? describe(context, cell, description) : NULL);
    }
}

void gfx_control_grid(gfx_t *gfx, rect_t rect, const char *column_names, int rows, int top_row,
                      int row_step, int focus)
{
    gfx_described_grid(gfx, rect, column_names, rows, top_row, row_step, focus, NULL, NULL);
}

void gfx_cover_controls(gfx_t *gfx)
{
    if (gfx->listener != NULL && gfx->listener->cover_controls != NULL) {
        gfx->listener->cover_controls(gfx->listener->context);
    }
}

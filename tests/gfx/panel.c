#include "tests/gfx/panel.h"

#include <assert.h>
#include <string.h>

static void open_window(void *context, int x, int y, int width, int height)
{
    panel_t *panel = context;

    assert(panel->unfilled.height == 0);
    assert(x >= 0 && width > 0 && x + width <= panel->display.width);
    assert(y >= 0 && height > 0 && y + height <= panel->display.height);
    panel->unfilled =
        rect_at(int_wrap(x - panel->first_column, panel->display.width), y, width, height);
    assert(rect_right(panel->unfilled) <= panel->display.width);
    panel->bytes += 11;
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    panel_t *panel = context;
    rect_t *window = &panel->unfilled;

    assert(pixels == panel->strips[0] || pixels == panel->strips[1]);
    assert(pixels != panel->busy_strip);
    assert(rows > 0 && rows <= window->height && rows * window->width <= DISPLAY_STRIP_PIXELS);
    panel->busy_strip = pixels;
    for (int row = 0; row < rows; row++, window->y++, window->height--) {
        memcpy(&panel->pixels[window->y * panel->display.width + window->x],
               pixels + row * window->width, window->width * sizeof *pixels);
        panel->bytes += window->width * sizeof *pixels;
    }
}

static void end_frame(void *context)
{
    panel_t *panel = context;

    assert(panel->unfilled.height == 0);
    panel->frame_ended = true;
}

/* The pixels stay in the order of the picture. */
static void set_first_column(void *context, int column)
{
    panel_t *panel = context;
    const int width = panel->display.width, moved = int_wrap(column - panel->first_column, width);

    assert(column >= 0 && column < width);
    for (int i = 0; i < width * panel->display.height; i++) {
        panel->repainted[i] = panel->pixels[i - i % width + (i + moved) % width];
    }
    memcpy(panel->pixels, panel->repainted, width * panel->display.height * sizeof *panel->pixels);
    panel->first_column = column;
}

gfx_t *panel_open(panel_t *panel, int width, int height)
{
    assert(width * height <= PANEL_PIXELS_MAX);
    panel->display =
        (display_t){panel,       width,      height,    {panel->strips[0], panel->strips[1]},
                    open_window, write_rows, end_frame, .set_first_column = set_first_column};
    panel->busy_strip = NULL;
    memset(panel->pixels, 0x5A, width * height * sizeof *panel->pixels);
    gfx_init(&panel->gfx, &panel->display);
    return panel_next_frame(panel);
}

gfx_t *panel_next_frame(panel_t *panel)
{
    panel->bytes = 0;
    panel->frame_ended = false;
    gfx_begin_frame(&panel->gfx);
    return &panel->gfx;
}

gfx_frame_stats_t panel_show(panel_t *panel)
{
    const gfx_frame_stats_t stats = gfx_end_frame(&panel->gfx);
    const size_t size = panel->display.width * panel->display.height * sizeof *panel->pixels;

    assert(stats.panel_bytes == panel->bytes);
    assert(panel->frame_ended == (panel->bytes > 0));
    gfx_paint_rows(&panel->gfx, 0, panel->display.height, panel->repainted);
    assert(memcmp(panel->pixels, panel->repainted, size) == 0);
    return stats;
}

/* What figures/render.py calls. The display only adds up what a panel would be sent. */
#include <stddef.h>

#include "kit/gfx/renderer.h"
#include "tools/bench/render/scenes.h"

enum { WINDOW_BYTES = 11, PIXEL_BYTES = 2, SLIDE_BYTES = 10 };

void bench_start(int width, int height, bool slides);
int bench_frame(void (*scene)(gfx_t *gfx, int frame), int frame, bool repaint);

static _Alignas(4) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
static display_t display;
static gfx_t renderer;
static int window_width, panel_bytes;

static void open_window(void *context, int x, int y, int width, int height)
{
    (void)context, (void)x, (void)y, (void)height;
    window_width = width;
    panel_bytes += WINDOW_BYTES;
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    (void)context, (void)pixels;
    panel_bytes += PIXEL_BYTES * window_width * rows;
}

static void end_frame(void *context)
{
    (void)context;
}

static void set_first_column(void *context, int column)
{
    (void)context, (void)column;
    panel_bytes += SLIDE_BYTES;
}

void bench_start(int width, int height, bool slides)
{
    display = (display_t){.width = width,
                          .height = height,
                          .strips = {strips[0], strips[1]},
                          .open_window = open_window,
                          .write_rows = write_rows,
                          .end_frame = end_frame,
                          .set_first_column = slides ? set_first_column : NULL};
    gfx_init(&renderer, &display);
}

/* Returns the bytes sent. */
int bench_frame(void (*scene)(gfx_t *gfx, int frame), int frame, bool repaint)
{
    panel_bytes = 0;
    if (repaint) {
        gfx_forget_screen(&renderer);
    }
    gfx_begin_frame(&renderer);
    scene(&renderer, frame);
    gfx_end_frame(&renderer);
    return panel_bytes;
}

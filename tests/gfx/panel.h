/* panel.h - a renderer with a fake panel, which asserts that the display's contract is kept. */
#ifndef TESTS_GFX_PANEL_H
#define TESTS_GFX_PANEL_H

#include "kit/gfx/renderer.h"

enum { PANEL_PIXELS_MAX = 480 * 272 };

typedef struct {
    gfx_t gfx;
    display_t display;
    _Alignas(4) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
    uint16_t pixels[PANEL_PIXELS_MAX];
    uint16_t repainted[PANEL_PIXELS_MAX];
    rect_t unfilled; /* of the open window */
    const uint16_t *busy_strip;
    int first_column;
    uint32_t bytes;
    bool frame_ended;
} panel_t;

/* Each returns the renderer, with a frame begun. */
gfx_t *panel_open(panel_t *panel, int width, int height);
gfx_t *panel_next_frame(panel_t *panel);

/* Ends the frame, and asserts that the panel then shows the same as a full repaint. */
gfx_frame_stats_t panel_show(panel_t *panel);

static inline uint16_t panel_pixel(const panel_t *panel, int x, int y)
{
    return panel->pixels[y * panel->display.width + x];
}

#endif

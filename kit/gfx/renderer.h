/* renderer.h - the console's side of drawing: frames, and what reaches the display. */
#ifndef KIT_GFX_RENDERER_H
#define KIT_GFX_RENDERER_H

#include "devices/display.h"
#include "kit/gfx/display_list.h"
#include "kit/gfx/gfx.h"
#include "kit/gfx/listener.h"

typedef struct {
    uint32_t panel_bytes; /* 2 a pixel and 11 a window */
    uint16_t items;
    uint16_t dropped_items; /* that a full display list had no room for */
} gfx_frame_stats_t;

/* The display must outlive `gfx`. The first frame repaints everything. */
void gfx_init(gfx_t *gfx, const display_t *display);

void gfx_begin_frame(gfx_t *gfx);
/* What is drawn from now on always shows: in a full list, it takes the room of earlier items. */
void gfx_begin_overlay(gfx_t *gfx);
/* Sends what differs from the frame before. Pixels that nothing covers are black. */
gfx_frame_stats_t gfx_end_frame(gfx_t *gfx);
/* Makes the next frame repaint everything. */
void gfx_forget_screen(gfx_t *gfx);

/* Paints rows of the finished frame from scratch into `out`, not to the display. */
void gfx_paint_rows(const gfx_t *gfx, int y, int rows, uint16_t *out);

/* Until it is called with NULL, drawing goes to `listener`, and the finished frame stays as it is.
 */
void gfx_listen(gfx_t *gfx, const gfx_listener_t *listener);

#endif

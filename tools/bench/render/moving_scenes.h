/* moving_scenes.h - the scenes of maps and canvases, which have a state. */
#ifndef TOOLS_BENCH_RENDER_MOVING_SCENES_H
#define TOOLS_BENCH_RENDER_MOVING_SCENES_H

#include "kit/gfx/gfx.h"

/* Brings the state to a frame, as a game's update would. It is not counted. */
void scenes_update(int frame);

/* The scroller, at 4 pixels a frame. */
void scene_scroll(gfx_t *gfx, int frame);
/* 64x64 of 256 colours, three times as large. Every pixel changes. */
void scene_canvas(gfx_t *gfx, int frame);
/* 160x120 of RGB565, unscaled. Every pixel changes. */
void scene_canvas_rgb565(gfx_t *gfx, int frame);

/* The yardstick: a loop that copies so many pixels, a word at a time. */
void plain_copy(int pixels);

#endif

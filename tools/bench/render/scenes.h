/* scenes.h - the pictures that the renderer is measured on. Each is a function of a frame's number,
 * and draws through gfx.h as a game does. */
#ifndef TOOLS_BENCH_RENDER_SCENES_H
#define TOOLS_BENCH_RENDER_SCENES_H

#include "kit/gfx/gfx.h"

/* A chess board with six clocks. Each frame, one piece slides up 5 pixels. */
void scene_board(gfx_t *gfx, int frame);
/* Nine sprites that move a pixel each way every frame, and a score. */
void scene_drift(gfx_t *gfx, int frame);
/* Over 300 items of all kinds under a scrim and a dialog. */
void scene_busy(gfx_t *gfx, int frame);
/* Stars, nine sprites and a hundred flying sparks. */
void scene_sparks(gfx_t *gfx, int frame);

#endif

/* view.h - what the player sees of a game: its picture, and the controls around and over it. */
#ifndef WASM4_PLAYER_VIEW_H
#define WASM4_PLAYER_VIEW_H

#include "kit/gfx/gfx.h"
#include "wasm4/player/controls.h"

void wasm4_draw_picture(gfx_t *gfx, const wasm4_machine_t *machine, rect_t area);

/* The pad and its buttons, or without a touch screen a line of help; and the stick's pointer. */
void wasm4_draw_controls(gfx_t *gfx, const wasm4_controls_t *controls);

#endif

/* panel.h - how a game on the table looks: the board, and the panel beside it. */
#ifndef CHESS_PANEL_H
#define CHESS_PANEL_H

#include "kit/gfx/gfx.h"

void chess_panel_draw(const void *state, gfx_t *gfx);

#endif

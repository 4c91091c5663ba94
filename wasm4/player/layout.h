/* layout.h - where the picture lies, and on a touch screen the pad beside it. */
#ifndef WASM4_PLAYER_LAYOUT_H
#define WASM4_PLAYER_LAYOUT_H

#include "kit/board.h"

/* Without a touch screen, all but the picture are empty. */
typedef struct {
    rect_t picture;
    rect_t cross, button_x, button_z;
    rect_t options, mouse_button;
} wasm4_layout_t;

wasm4_layout_t wasm4_lay_out(const board_t *board, bool fills_height);

#endif

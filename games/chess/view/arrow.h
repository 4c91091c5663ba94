/* arrow.h - a move, drawn over the board. */
#ifndef CHESS_VIEW_ARROW_H
#define CHESS_VIEW_ARROW_H

#include "games/chess/view/board.h"

void chess_arrow_draw(gfx_t *gfx, const chess_board_view_t *view, chess_move_t move);

#endif

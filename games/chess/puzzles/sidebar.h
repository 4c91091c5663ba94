/* sidebar.h - what stands beside a puzzle: the rating, the task, how it goes, and three buttons. */
#ifndef CHESS_PUZZLE_SIDEBAR_H
#define CHESS_PUZZLE_SIDEBAR_H

#include "games/chess/puzzles/trainer.h"
#include "games/chess/view/layout.h"

rect_t chess_puzzle_button(const chess_layout_t *layout, int index);
void chess_puzzle_sidebar_draw(const chess_trainer_t *trainer, gfx_t *gfx,
                               const chess_layout_t *layout);

#endif

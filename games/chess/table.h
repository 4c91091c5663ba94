/* table.h - the board that a player handles, with or without a game behind it. It is part of
 * game->scene, which one screen has at a time:
 *
 *     once     chess_table_set(game, &position, last_move, turned);
 *     enter    chess_table_open(game, io); and add controls to game->scene.menu
 *     update   chosen = chess_table_update(game, io);
 *              next = chess_table_handle(game, io, chosen, on_move);
 *              chess_table_animate(game, io);
 *     draw     the sidebar, and then chess_table_draw(game, gfx, true);
 *
 * A promotion is chosen on a screen of its own, so `enter` runs again after it. */
#ifndef CHESS_TABLE_H
#define CHESS_TABLE_H

#include "games/chess/state.h"

/* The control that is the board. */
enum { TABLE_BOARD = 100 };

/* Shows a position at once. It is then scene.shown.position, and scene.hint and scene.arrow may be
 * set. */
void chess_table_set(chess_t *game, const chess_position_t *position, chess_move_t last_move,
                     bool turned);
/* Makes a legal move there, with its sound and its words. */
void chess_table_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides);
/* Empties the hand, and takes the marks off the board. */
void chess_table_clear(chess_scene_t *scene, chess_move_t last_move);
/* Puts the other side at the bottom. */
void chess_table_turn(chess_t *game);

void chess_table_open(chess_t *game, game_io_t *io);
/* The control that was chosen, UI_BACK or UI_NOTHING. B first puts back a piece in the hand. */
int chess_table_update(chess_t *game, game_io_t *io);
/* The square that A was pressed on or a finger came down on, once the press is over; or
 * CHESS_NO_SQUARE. */
int chess_table_chosen_square(const chess_t *game, const game_io_t *io, int chosen);
/* Lets the player move the side whose turn it is. Returns the screen to show next, or NULL. */
const ui_screen_t *chess_table_handle(chess_t *game, game_io_t *io, int chosen,
                                      chess_on_move_t *on_move);
/* Call each tick. True once the picture is at rest. */
bool chess_table_animate(chess_t *game, game_io_t *io);

/* The size of the pieces on a panel over the board. */
static inline int chess_table_panel_piece_px(const chess_t *game)
{
    return game->is_as_1_0 ? LAYOUT_LARGE_SQUARE : game->scene.layout->board.width / 8;
}

/* The menu, the board and the stick's cursor. Squares without names make `choose "e2"` wait. */
void chess_table_draw(const chess_t *game, gfx_t *gfx, bool names_squares);

#endif

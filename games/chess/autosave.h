/* autosave.h - keeps the game on the board safe from a power cut. */
#ifndef CHESS_AUTOSAVE_H
#define CHESS_AUTOSAVE_H

#include "games/chess/state.h"

/* Keeps the game for "Continue", or as "Last game" once it is over. A long write is left to
 * `think`, so that the frame goes out first. */
void chess_autosave(chess_t *game, game_io_t *io);
void chess_autosave_now(chess_t *game, game_io_t *io);
void chess_autosave_first(chess_t *game, game_io_t *io);
/* The game is now in a slot or a file, unless it was a lone position that was saved. */
void chess_mark_kept(chess_t *game, game_io_t *io);
/* Whether another game can take its place with no move lost. */
bool chess_may_be_replaced(chess_t *game, game_io_t *io);
uint8_t chess_flags(const chess_t *game);
/* Those of a game that is new here: the player's side is at the bottom. */
uint8_t chess_natural_flags(chess_terms_t terms);

#endif

/* errands.h - what any screen can have done with a position. Each returns the screen to show, and
 * leads to `back` in the end. `position` is copied. */
#ifndef CHESS_ERRANDS_H
#define CHESS_ERRANDS_H

#include "games/chess/state.h"

/* Asks for the terms, and starts a game there. */
const ui_screen_t *chess_play_from(chess_t *game, game_io_t *io, const chess_position_t *position,
                                   const ui_screen_t *back);

/* These two leave the game in progress alone. Analysis takes the table and the engine. */
const ui_screen_t *chess_analyse_from(chess_t *game, game_io_t *io,
                                      const chess_position_t *position, bool turned,
                                      const ui_screen_t *back);
const ui_screen_t *chess_save_from(chess_t *game, game_io_t *io, const chess_position_t *position,
                                   const ui_screen_t *back);

/* For the screens that save: which game, and where they lead afterwards. */
const chess_match_t *chess_errand_match(const chess_t *game);
const ui_screen_t *chess_errand_end(const chess_t *game);

#endif

/* offer.h - how a new or a loaded game takes the place of the one on the board. */
#ifndef CHESS_OFFER_H
#define CHESS_OFFER_H

#include "games/chess/state.h"

/* Takes up the game that was in progress, without showing it. */
chess_shelf_status_t chess_recover(chess_t *game, game_io_t *io);
const ui_screen_t *chess_tell_unreadable(chess_t *game, game_io_t *io, chess_shelf_status_t status);

/* Plays game->offered, asking first if moves would be lost. */
const ui_screen_t *chess_offer(chess_t *game, game_io_t *io, ui_action_t *if_refused);
const ui_screen_t *chess_offer_new(chess_t *game, game_io_t *io, chess_terms_t terms,
                                   const chess_position_t *start);
/* From the same position, on the same terms. */
const ui_screen_t *chess_offer_again(chess_t *game, game_io_t *io);

#endif

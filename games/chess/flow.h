/* flow.h - what several screens do: change phase, ask, and start, keep or replace the game. */
#ifndef CHESS_FLOW_H
#define CHESS_FLOW_H

#include "games/chess/state.h"

void chess_go(chess_t *game, game_io_t *io, chess_phase_t phase);

/* Both open a dialog and return PHASE_SAME. An action may be NULL. */
chess_phase_t chess_ask(chess_t *game, game_io_t *io, const char *heading, const char *text,
                        const char *yes, chess_action_t *on_yes, const char *no,
                        chess_action_t *on_no);
chess_phase_t chess_tell(chess_t *game, game_io_t *io, const char *heading, const char *text,
                         chess_action_t *then);

/* Keeps the game for "Continue", or takes that away once the game is over. A long write is left
 * to `think`, so that the frame goes out first. */
void chess_autosave(chess_t *game, game_io_t *io);
void chess_autosave_now(chess_t *game, game_io_t *io);
/* The game is now in a slot or a file. */
void chess_mark_kept(chess_t *game, game_io_t *io);
uint8_t chess_flags(const chess_t *game);
/* Those of a game that is new here: the player's side is at the bottom. */
uint8_t chess_natural_flags(chess_terms_t terms);

/* Takes up the game that was in progress, without showing it. */
chess_shelf_status_t chess_recover(chess_t *game, game_io_t *io);
chess_phase_t chess_tell_unreadable(chess_t *game, game_io_t *io, chess_shelf_status_t status);

/* Plays game->offered, asking first if moves would be lost. */
chess_phase_t chess_offer(chess_t *game, game_io_t *io, chess_action_t *if_refused);
chess_phase_t chess_offer_new(chess_t *game, game_io_t *io, chess_terms_t terms,
                              const chess_position_t *start);
/* From the same position, on the same terms. */
chess_phase_t chess_offer_again(chess_t *game, game_io_t *io);

/* Row `row` of the five on a page, cut into `columns`. */
rect_t chess_page_cell(rect_t screen, int row, int columns, int column);

#endif

/* flow.h - beginning, saving, resuming and ending a game. Each action returns the next screen. */
#ifndef GAMES_BATTLESHIP_FLOW_H
#define GAMES_BATTLESHIP_FLOW_H

#include "games/battleship/state.h"

void battleship_flow_load_career(battleship_t *game, game_io_t *io);
const ui_screen_t *battleship_flow_reset_career(void *state, game_io_t *io);

/* Asks first if a saved game would be lost. */
const ui_screen_t *battleship_flow_new_game(battleship_t *game, game_io_t *io, int opponent);
const ui_screen_t *battleship_flow_resume(battleship_t *game, game_io_t *io);
/* The fleet of the player whose turn it is stays where it lies. */
const ui_screen_t *battleship_flow_lay_fleet(battleship_t *game, game_io_t *io);
/* Shows that player their ships, to lay out or to fight with. */
const ui_screen_t *battleship_flow_take_seat(battleship_t *game);

void battleship_flow_save(const battleship_t *game, game_io_t *io);
/* Counts a game that has been won, once, and removes it from the saves. */
void battleship_flow_finish(battleship_t *game, game_io_t *io);

/* The same for the saved game, if the power failed while its last ship sank. */
void battleship_flow_count_saved_result(battleship_t *game, game_io_t *io);

/* One slice of the computer's work; false when it has none. */
bool battleship_flow_think(battleship_t *game);
bool battleship_flow_gun_is_ready(const battleship_t *game);

#endif

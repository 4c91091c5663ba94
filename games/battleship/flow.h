/* flow.h - beginning, saving, resuming and ending a game. It knows no screen. */
#ifndef GAMES_BATTLESHIP_FLOW_H
#define GAMES_BATTLESHIP_FLOW_H

#include "games/battleship/state.h"

void battleship_flow_load_career(battleship_t *game, game_io_t *io);
void battleship_flow_reset_career(battleship_t *game, game_io_t *io);

/* Against `next_opponent`, in place of any saved game. */
void battleship_flow_begin(battleship_t *game, game_io_t *io);
/* False, after a toast that says why, if the saved game cannot go on. */
bool battleship_flow_resume(battleship_t *game, game_io_t *io);
/* The fleet of the player whose turn it is stays where it lies. */
void battleship_flow_lay_fleet(battleship_t *game, game_io_t *io);

void battleship_flow_save(const battleship_t *game, game_io_t *io);
/* Counts a game that has been won, once, and removes it from the saves. */
void battleship_flow_finish(battleship_t *game, game_io_t *io);

/* The same for the saved game, if the power failed while its last ship sank. */
void battleship_flow_count_saved_result(battleship_t *game, game_io_t *io);

/* One slice of the computer's work; false when it has none. */
bool battleship_flow_think(battleship_t *game);
bool battleship_flow_gun_is_ready(const battleship_t *game);

#endif

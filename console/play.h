/* play.h - starting and leaving the game that has the arena. */
#ifndef CONSOLE_PLAY_H
#define CONSOLE_PLAY_H

#include "console/state.h"

/* Leaves any running game first. False, after telling the player, if the game does not fit. */
bool play_start(console_t *console, const game_t *game, game_start_t how);

/* The same, for a cartridge in the store. */
bool play_start_cartridge(console_t *console, const uint8_t *cartridge, game_start_t how);

/* A built-in game, or else a cartridge, from its start. False if none has this id. */
bool play_start_id(console_t *console, const char *id);

/* Suspends the running game, and shows the pause menu. */
void play_pause(console_t *console);

/* Suspends the running game, if there is one, and shows the launcher. */
void play_leave(console_t *console);

saves_t play_saves(console_t *console, const game_t *game);
bool play_can_continue(console_t *console, const game_t *game);

/* NULL if no game has this id. */
const game_t *play_find(const game_t *const *games, const char *id);

#endif

/* games.h - the games of this build, in the launcher's order. CMake writes the list. */
#ifndef PORTS_GAMES_H
#define PORTS_GAMES_H

#include "kit/game.h"

/* Ends in NULL. */
extern const game_t *const port_games[];

#endif

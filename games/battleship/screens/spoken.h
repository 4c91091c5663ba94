/* spoken.h - the game in words, for a player with a screen reader. It tells no more than the
 * picture does. Each description takes the game as its context. */
#ifndef GAMES_BATTLESHIP_SCREENS_SPOKEN_H
#define GAMES_BATTLESHIP_SCREENS_SPOKEN_H

#include "games/battleship/screens/screens.h"

gfx_describe_cell_t battleship_describe_enemy_cell, battleship_describe_placing_cell;

/* Names the player's own sea as a control, described by the damage to each ship. */
void battleship_describe_own_fleet(const battleship_t *game, gfx_t *gfx, rect_t sea);

/* The last shot of `shooter`, and what it did. */
void battleship_announce_shot(const battleship_t *game, game_io_t *io, int shooter);
/* Where one of the player's own ships lies. */
void battleship_announce_berth(const battleship_t *game, game_io_t *io, int ship);

#endif

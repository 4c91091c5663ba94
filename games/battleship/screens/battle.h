/* battle.h - the screen with both seas, which the phases from AIMING to REVEAL share. */
#ifndef GAMES_BATTLESHIP_SCREENS_BATTLE_H
#define GAMES_BATTLESHIP_SCREENS_BATTLE_H

#include "games/battleship/screens/screens.h"

enum { BATTLE_SEA, BATTLE_FIRE, BATTLE_RANDOM };

typedef struct {
    rect_t enemy_sea, own_sea;
    rect_t status;
    rect_t own_name, report; /* the report is of the enemy's last shot */
    rect_t enemy_name, enemy_ships;
    rect_t random, fire;
} battle_layout_t;

const battle_layout_t *battleship_battle_layout(rect_t screen);

void battleship_draw_battle(const void *state, gfx_t *gfx);
/* Shells and splashes, which fly over the buttons too. */
void battleship_draw_action(const void *state, gfx_t *gfx);

#endif

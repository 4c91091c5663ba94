/* playing.h - Asteroids on the test console. */
#ifndef TESTS_ASTEROIDS_PLAYING_H
#define TESTS_ASTEROIDS_PLAYING_H

#include "games/asteroids/state.h"
#include "tests/asteroids/bot.h"
#include "tests/support/rig.h"

/* What 21 MHz SPI carries in one tick. */
enum { PANEL_BYTES_A_TICK = 43000 };

asteroids_t *game_of(rig_t *rig);
/* A console that has just begun this mode. */
rig_t *play_open(const board_t *board, game_mode_t mode, uint32_t seed);

/* Plays for `ticks`, or until the game ends. Returns the most panel bytes of a frame of play. */
uint32_t play_with_bot(rig_t *rig, bot_t bot, int ticks);

#endif

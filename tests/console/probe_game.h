/* probe_game.h - a game that shows all that the console gives it. */
#ifndef TESTS_CONSOLE_PROBE_GAME_H
#define TESTS_CONSOLE_PROBE_GAME_H

#include "kit/game.h"

/* A or a touch counts a press, saves the count as progress and starts some thinking. B overfills
 * the display list. Its serial command, `echo`, answers each byte with itself until a '.'. */
typedef struct {
    int ticks, presses, thoughts, thoughts_left, suspensions;
    uint32_t chance;
    input_t input;
    bool overfilling;
    char opened[32];
    char typed[16];
} probe_t;

extern const game_t probe_game;

#endif

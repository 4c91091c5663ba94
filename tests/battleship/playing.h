/* playing.h - Battleship on a test rig. */
#ifndef TESTS_BATTLESHIP_PLAYING_H
#define TESTS_BATTLESHIP_PLAYING_H

#include "games/battleship/screens/screens.h"
#include "tests/battleship/staging.h"
#include "tests/support/rig.h"

enum { BOARDS = 3, F407_PANEL_BYTES_MAX = 43000 };

extern const game_t battleship_game;
extern const board_t *const boards[BOARDS];

const battleship_t *game_of(const rig_t *rig);
saves_t saves_of(rig_t *rig);

/* A console in its launcher, with this game saved. */
rig_t *rig_with_saved(const board_t *board, progress_t progress);
/* The same, after "Continue". */
rig_t *rig_resumed(const board_t *board, progress_t progress);

/* Aims and fires, as soon as that is allowed. */
void fire_at(rig_t *rig, const char *cell);
void assert_shows(rig_t *rig, const char *words);

#endif

/* state.h - all that Asteroids keeps in its arena, and the screens that it moves between:
 *
 *     TITLE -> PLAY -> RESULT -> INITIALS -> SCORES -> TITLE
 *
 * with short cuts from TITLE to SCORES, and from RESULT to PLAY and TITLE. */
#ifndef GAMES_ASTEROIDS_STATE_H
#define GAMES_ASTEROIDS_STATE_H

#include "games/asteroids/pilot.h"
#include "games/asteroids/scores.h"
#include "games/asteroids/world/world.h"
#include "kit/game.h"

typedef struct {
    const board_t *board;
    ui_screens_t screens;

    game_mode_t mode;
    world_t world;
    pilot_t pilot;

    scores_t scores[MODE_COUNT];
    int new_row; /* of the last game, in its mode's table; or SCORES_UNRANKED */
    initials_t initials;
    int next_letter;
    bool saved_unfinished; /* the saved table is that of a pause, and not `scores` */
} asteroids_t;

extern const ui_screen_t asteroids_title_screen, asteroids_play_screen, asteroids_result_screen,
    asteroids_initials_screen, asteroids_scores_screen;

extern const game_t asteroids_game;

#endif

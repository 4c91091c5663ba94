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

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_RESULT,
    SCREEN_INITIALS,
    SCREEN_SCORES,
    SCREEN_COUNT,
} screen_id_t;

typedef struct {
    const board_t *board;
    screen_id_t screen;
    uint32_t screen_ticks;
    ui_menu_t menu;

    game_mode_t mode;
    world_t world;
    pilot_t pilot;

    scores_t scores[MODE_COUNT];
    int new_row; /* of the last game, in its mode's table; or SCORES_UNRANKED */
    initials_t initials;
    int next_letter;
} asteroids_t;

typedef struct {
    /* The menu is empty when this is called. */
    void (*enter)(asteroids_t *game, game_io_t *io);
    /* Returns the screen to be on next. */
    screen_id_t (*update)(asteroids_t *game, game_io_t *io);
    void (*draw)(const asteroids_t *game, gfx_t *gfx);
} asteroids_screen_t;

extern const asteroids_screen_t asteroids_title_screen;
extern const asteroids_screen_t asteroids_play_screen;
extern const asteroids_screen_t asteroids_result_screen;
extern const asteroids_screen_t asteroids_initials_screen;
extern const asteroids_screen_t asteroids_scores_screen;

extern const game_t asteroids_game;

#endif

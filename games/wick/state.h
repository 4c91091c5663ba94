/* state.h - all that the game keeps in its arena, and what its screens share. */
#ifndef GAMES_WICK_STATE_H
#define GAMES_WICK_STATE_H

#include "games/wick/run.h"

typedef struct {
    ui_screens_t screens;
    world_t world;
    run_t run;
    run_t ghost;                 /* the level's best run before this one; of 0 ticks if none */
    int best_ticks[LEVEL_COUNT]; /* 0 until the level is finished */
    bool auto_run, by_touch;
} wick_t;

extern const ui_screen_t wick_title_screen, wick_levels_screen, wick_ready_screen, wick_play_screen,
    wick_result_screen;

/* Each sets the world up and returns the screen to show: for a new run, or for `game->run`. */
const ui_screen_t *wick_begin(wick_t *game, game_io_t *io, int level);
const ui_screen_t *wick_resume(wick_t *game, game_io_t *io);

/* The first level that is not finished, or LEVEL_COUNT. Those up to it are open. */
int wick_next_level(const wick_t *game);

static inline const char *wick_level_name(int level)
{
    return map_text(wick_levels[level]->tags, "title", "");
}

#endif

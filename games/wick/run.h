/* run.h - one attempt at a level: its time, and the trail that its ghost will follow. The run in
 * progress and each level's best run are saved in the same form. */
#ifndef GAMES_WICK_RUN_H
#define GAMES_WICK_RUN_H

#include "games/wick/world.h"
#include "kit/game.h"

enum {
    RUN_TICKS_MAX = 1000 * TICKS_PER_SECOND - 1,
    TRAIL_TICKS = 5,   /* from one mark to the next */
    TRAIL_MARKS = 720, /* a minute; the ghost of a longer run stops there */
};

/* The keys of Wick's records, after GAME_KEY_PROGRESS. */
enum { KEY_AUTO_RUN = 1, KEY_FIRST_BEST = 10 };

typedef struct {
    int16_t x, y;
} mark_t;

typedef struct {
    int level, lantern;
    int ticks;
    mark_t trail[TRAIL_MARKS];
} run_t;

/* Counts a tick, in which the hero is at `place`. */
void wick_run_tick(run_t *run, mark_t place);
/* Where the run was at a time. False once its trail has ended. */
bool wick_run_place(const run_t *run, int ticks, mark_t *place);

void wick_run_save(const run_t *run, const saves_t *saves, int key);
/* False, with the run all zeros, if there is no such record or it makes no sense. */
bool wick_run_load(run_t *run, const saves_t *saves, int key);
/* Makes Continue lead to the start of a level; after the last there is nothing to continue. */
void wick_run_save_start(int level, const saves_t *saves);

#endif

/* scene.h - draws the world. */
#ifndef GAMES_WICK_SCENE_H
#define GAMES_WICK_SCENE_H

#include "games/wick/run.h"

/* `ghost` may be NULL. */
void wick_scene_draw(gfx_t *gfx, const world_t *world, const mark_t *ghost);

#endif

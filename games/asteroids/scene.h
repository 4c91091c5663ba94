/* scene.h - pictures of space and of the things in it, shared by play and the screens round it. */
#ifndef GAMES_ASTEROIDS_SCENE_H
#define GAMES_ASTEROIDS_SCENE_H

#include "games/asteroids/world/world.h"
#include "kit/gfx/gfx.h"

/* `ticks` makes stars twinkle and flames flicker. */
void asteroids_scene_draw_sky(gfx_t *gfx, uint32_t ticks);
void asteroids_scene_draw_ship(gfx_t *gfx, const ship_t *ship, uint32_t ticks);
void asteroids_scene_draw_rock(gfx_t *gfx, const rock_t *rock);
/* (x, y) is its centre. */
void asteroids_scene_draw_earth(gfx_t *gfx, int x, int y);
void asteroids_scene_draw_world(gfx_t *gfx, const world_t *world);

#endif

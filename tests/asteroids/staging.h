/* staging.h - worlds arranged by hand, for tests of one rule at a time. */
#ifndef TESTS_ASTEROIDS_STAGING_H
#define TESTS_ASTEROIDS_STAGING_H

#include "games/asteroids/world/world.h"

/* Mid-wave on the 320x240 screen, with the ship at (x, y) and one still rock out of the way. */
world_t stage_world(game_mode_t mode, int x, int y);
/* A rock at rest. */
rock_t *stage_rock(world_t *world, rock_size_t size, int x, int y);
/* A rocket at rest, which hits whatever is there in the next tick. */
shot_t *stage_rocket(world_t *world, const body_t *where);
/* Returns the events of all those ticks. */
uint32_t stage_run(world_t *world, helm_t helm, int ticks);
int stage_rockets_flying(const world_t *world);

#endif

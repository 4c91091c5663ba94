/* overload.h - the busiest that Asteroids can be, for the tests of its budgets. */
#ifndef TESTS_ASTEROIDS_OVERLOAD_H
#define TESTS_ASTEROIDS_OVERLOAD_H

#include "games/asteroids/world/world.h"

/* Worse than play can be: a full field of the fastest rocks, the saucer, every rocket, a ship at
 * full thrust, and the largest blasts, started over and over in places where nothing was hit. */
void overload(world_t *world, int tick);

#endif

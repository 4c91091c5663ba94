/* parts.h - what the files of the world call in one another. */
#ifndef GAMES_ASTEROIDS_WORLD_PARTS_H
#define GAMES_ASTEROIDS_WORLD_PARTS_H

#include "games/asteroids/world/world.h"

void asteroids_world_announce(world_t *world, event_t event);
void asteroids_world_score(world_t *world, int points);
void asteroids_world_add_blast(world_t *world, const body_t *body, int radius, bool cold);
body_t asteroids_world_random_place(world_t *world);

void asteroids_ship_launch(world_t *world);
void asteroids_ship_tick(world_t *world, const helm_t *helm);
void asteroids_ship_destroy(world_t *world);
void asteroids_shot_move(shot_t *shot, rect_t space);

void asteroids_rocks_tick(world_t *world);
/* Scores the rock and replaces it with its fragments. Other rocks may change places. */
void asteroids_rock_break(world_t *world, int index);

void asteroids_saucer_send_away(world_t *world);
void asteroids_saucer_tick(world_t *world);
void asteroids_saucer_destroy(world_t *world);

void asteroids_collisions_resolve(world_t *world);

#endif

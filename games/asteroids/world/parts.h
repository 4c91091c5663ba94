/* parts.h - what the files of the world call in one another. */
#ifndef GAMES_ASTEROIDS_WORLD_PARTS_H
#define GAMES_ASTEROIDS_WORLD_PARTS_H

#include "games/asteroids/world/world.h"

void world_announce(world_t *world, event_t event);
void world_score(world_t *world, int points);
void world_add_blast(world_t *world, const body_t *body, int radius, bool cold);
body_t world_random_place(world_t *world);

void ship_launch(world_t *world);
void ship_tick(world_t *world, const helm_t *helm);
void ship_destroy(world_t *world);
void shot_move(shot_t *shot, rect_t space);

void rocks_tick(world_t *world);
/* Scores the rock and replaces it with its fragments. Other rocks may change places. */
void rock_break(world_t *world, int index);

void saucer_send_away(world_t *world);
void saucer_tick(world_t *world);
void saucer_destroy(world_t *world);

void collisions_resolve(world_t *world);

#endif

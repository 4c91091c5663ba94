/* world.h - one level in play. It knows nothing of screens, sounds or saves. */
#ifndef GAMES_WICK_WORLD_H
#define GAMES_WICK_WORLD_H

#include "kit/gfx/map.h"

enum {
    LEVEL_COUNT = 9,
    TILE_PX = 16,
    FINE = 64, /* the hero's place and speed are in 64ths of a pixel */
    ACTORS_MAX = 48,
    FADE_TICKS = 30, /* from going out to being back at the lantern */
};

typedef struct {
    int steer; /* -1, 0 or 1 */
    bool jump_pressed, jump_held;
} hands_t;

typedef struct {
    int x, y; /* between his feet */
    int speed_x, speed_y, top_speed;
    int late_ticks;  /* for which he may still jump, after leaving the ground */
    int early_ticks; /* for which a press still counts, before he lands */
    int flare_ticks; /* for which he runs faster */
    bool is_grounded, is_sprung, is_in_wind, faces_left;
} hero_t;

/* The classes that an object can have in Tiled. */
typedef enum {
    ACTOR_NONE,
    ACTOR_LANTERN,
    ACTOR_BEACON,
    ACTOR_WIND,
    ACTOR_BEETLE,
    ACTOR_BURR,
    ACTOR_MOTH,
    ACTOR_FROG,
    ACTOR_FISH,
    ACTOR_STORM,
    ACTOR_RAFT,
    ACTOR_SLAB,
    ACTOR_PINK,
    ACTOR_TEAL,
    ACTOR_KINDS,
} actor_kind_t;

typedef struct {
    rect_t range;     /* its object in the map, inside which it moves */
    int16_t x, y;     /* a creature's feet, or a platform's top left corner */
    uint16_t stirred; /* ticks since it was lit, woken or trodden on; 0 until then */
    uint8_t kind;     /* actor_kind_t */
    bool faces_left;
} actor_t;

/* Bits: what happened in the last tick. */
typedef enum {
    HAPPENED_JUMP = 1 << 0,
    HAPPENED_SPRING = 1 << 1,
    HAPPENED_SPARK = 1 << 2,
    HAPPENED_STOMP = 1 << 3,
    HAPPENED_LANTERN = 1 << 4,
    HAPPENED_BEACON = 1 << 5,
    HAPPENED_OUT = 1 << 6,
} happening_t;

typedef struct {
    hero_t hero;
    int ground;  /* the layer that he plays in */
    int lantern; /* the actor at which he starts again */
    int ticks;   /* since he last did */
    int jumps;
    int out_ticks; /* since he went out; 0 while he burns */
    int won_ticks; /* since he lit the beacon; 0 until then */
    unsigned happened;
    int actor_count;
    actor_t actors[ACTORS_MAX];
    map_t map;
} world_t;

extern const map_level_t *const wick_levels[LEVEL_COUNT];

/* Starts at that actor if it is a lantern, and otherwise at the first, which must be one. */
void wick_world_start(world_t *world, const map_level_t *level, int lantern);
void wick_world_update(world_t *world, hands_t hands);

/* For the world's own files, and for drawing it. */

void wick_hero_update(world_t *world, hands_t hands);
void wick_hero_bounce(hero_t *hero);
rect_t wick_hero_box(const hero_t *hero);

void wick_actors_start(world_t *world);
void wick_actors_update(world_t *world);
/* False for a pink or teal platform that is out of turn. */
bool wick_actor_is_there(const world_t *world, const actor_t *actor);

static inline bool wick_is_platform(const actor_t *actor)
{
    return actor->kind >= ACTOR_RAFT;
}

#endif

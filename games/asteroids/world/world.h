/* world.h - one game of Asteroids, with no screen, input or sound: a helm goes in each tick, and
 * events come out.
 *
 * The capacities here are also the game's drawing budget. A frame repaints only what moved, and
 * two fragments cover less than the rock that they came from, so limiting the large rocks, rockets
 * and blasts limits every frame. */
#ifndef GAMES_ASTEROIDS_WORLD_WORLD_H
#define GAMES_ASTEROIDS_WORLD_WORLD_H

#include "games/asteroids/world/body.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"

enum {
    WORLD_ROCKS_MAX = 16,
    WORLD_ROCKETS_MAX = 4,
    WORLD_BLASTS_MAX = 3,
    WORLD_SCORE_MAX = 999999,
    CLASSIC_WAVES = 5,
    HEADING_NORTH = ANGLE_TURN * 3 / 4,
    ROCK_ARRIVAL_TICKS = 40,
    BLAST_TICKS = 28,
};

typedef enum { MODE_CLASSIC, MODE_ENDLESS, MODE_COUNT } game_mode_t;

/* Classic has only the first two. */
typedef enum { ROCK_LARGE, ROCK_SMALL, ROCK_PEBBLE, ROCK_SIZES } rock_size_t;

/* What sets the modes apart. */
typedef struct {
    const char *name;
    int lives;
    int first_wave_rocks;
    int large_rocks_max; /* at once; the rest of a wave waits for room */
    rock_size_t last_size;
    int rock_points[ROCK_SIZES];
    int shot_cost;
    int rockets_max;
    int rocket_ticks;
    int repeat_ticks; /* between shots while fire is held */
} rules_t;

extern const rules_t asteroids_world_rules[MODE_COUNT];

typedef struct {
    bool steer; /* towards `heading` */
    int heading;
    bool snap; /* at once, as a finger expects; a stick turns an Endless ship by degrees */
    bool thrust;
    bool fire;      /* pressed in this tick */
    bool fire_held; /* shoots again and again */
} helm_t;

typedef enum {
    EVENT_FIRE,
    EVENT_THRUST,
    EVENT_BOUNCE,
    EVENT_BREAK_LARGE, /* these three follow rock_size_t */
    EVENT_BREAK_SMALL,
    EVENT_BREAK_PEBBLE,
    EVENT_SAUCER_HUM,
    EVENT_SAUCER_FIRE,
    EVENT_SAUCER_DOWN,
    EVENT_SHIP_LOST,
    EVENT_SHIP_RETURNS,
    EVENT_WAVE,
    EVENT_GAME_OVER,
    EVENT_VICTORY,
    EVENT_COUNT,
} event_t;

typedef struct {
    body_t body;
    bool alive;
    bool thrusting;
    int heading;
    int turn_rate;
    int course, speed; /* a Classic ship keeps these while it drifts, whichever way it faces */
    int reload_ticks;
    int shield_ticks;
    int absent_ticks; /* while lost: until it returns, or the game ends */
} ship_t;

typedef struct {
    body_t body;
    rock_size_t size;
    int look;
    int arrival_ticks; /* while these last it fades in, still and harmless */
} rock_t;

typedef struct {
    body_t body;
    int heading;
    int ticks_left; /* 0 when there is none */
} shot_t;

typedef struct {
    body_t body;
    bool present;
    int ticks; /* while away, until it comes; then, since it came */
    shot_t shot;
} saucer_t;

typedef struct {
    vector_t at; /* pixels */
    int radius;
    int spin;
    int ticks_left;
    bool cold; /* blue, for machines; rocks burn orange */
} blast_t;

typedef enum { WORLD_PLAYING, WORLD_LOST, WORLD_WON } outcome_t;

typedef struct {
    game_mode_t mode;
    const rules_t *rules;
    rect_t space;
    random_t random;
    uint32_t ticks;
    uint32_t events; /* a bit for each event_t of the last tick */
    outcome_t outcome;
    int score, lives, shots, hits;

    int wave;
    int pause_ticks; /* before the wave's first rock, or before victory */
    int rocks_waiting;
    int rock_count;
    rock_t rocks[WORLD_ROCKS_MAX];
    ship_t ship;
    shot_t rockets[WORLD_ROCKETS_MAX];
    saucer_t saucer;
    blast_t blasts[WORLD_BLASTS_MAX];
} world_t;

void asteroids_world_start(world_t *world, game_mode_t mode, rect_t space, uint32_t seed);
void asteroids_world_tick(world_t *world, const helm_t *helm);

bool asteroids_world_had(const world_t *world, event_t event);
/* Classic's last wave is over, and victory is about to be declared. */
bool asteroids_world_is_cleared(const world_t *world);

/* What is drawn is also what collides. */
const sprite_t *asteroids_ship_sprite(const ship_t *ship);
/* The ship has pictures for half a turn, and is flipped both ways for the other half. */
bool asteroids_ship_is_flipped(const ship_t *ship);
const sprite_t *asteroids_rock_sprite(const rock_t *rock);
const sprite_t *asteroids_rocket_sprite(const shot_t *rocket);

#endif

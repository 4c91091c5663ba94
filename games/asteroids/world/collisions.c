/* collisions.c - who hits whom. Doubt favours the player: a rocket need only reach the oval round
 * its target, while the ship is lost only when pixels meet. */
#include "asteroids_assets.h"
#include "games/asteroids/world/parts.h"

enum { NO_ROCK = -1 };

/* Something that may run into things, and how closely that is judged. */
typedef struct {
    const body_t *body;
    const sprite_t *sprite;
    bool (*touch)(sprite_pair_t pair);
    bool is_flipped;
} mover_t;

static bool hits(const world_t *world, mover_t mover, const body_t *body, const sprite_t *sprite)
{
    const vector_t offset = asteroids_body_offset(mover.body, body, world->space);

    return mover.touch((sprite_pair_t){mover.sprite, sprite, offset, mover.is_flipped});
}

static int rock_hit_by(const world_t *world, mover_t mover)
{
    for (int i = 0; i < world->rock_count; i++) {
        const rock_t *rock = &world->rocks[i];

        if (rock->arrival_ticks == 0 &&
            hits(world, mover, &rock->body, asteroids_rock_sprite(rock))) {
            return i;
        }
    }
    return NO_ROCK;
}

static bool hits_saucer(const world_t *world, mover_t mover)
{
    return world->saucer.present && hits(world, mover, &world->saucer.body, &asteroids_saucer);
}

static void resolve_rocket(world_t *world, shot_t *rocket)
{
    const mover_t mover = {&rocket->body, asteroids_rocket_sprite(rocket),
                           asteroids_pair_ovals_touch, false};
    const int rock = rock_hit_by(world, mover);

    if (rock != NO_ROCK) {
        asteroids_rock_break(world, rock);
    } else if (hits_saucer(world, mover)) {
        asteroids_saucer_destroy(world);
    } else {
        return;
    }
    rocket->ticks_left = 0;
    world->hits++;
}

static void resolve_ship(world_t *world)
{
    const mover_t mover = {&world->ship.body, asteroids_ship_sprite(&world->ship),
                           asteroids_pair_pixels_touch, asteroids_ship_is_flipped(&world->ship)};
    const int rock = rock_hit_by(world, mover);
    shot_t *shot = &world->saucer.shot;

    if (rock != NO_ROCK) {
        if (world->mode == MODE_ENDLESS) {
            asteroids_rock_break(world, rock);
        }
    } else if (hits_saucer(world, mover)) {
        asteroids_saucer_destroy(world);
    } else if (shot->ticks_left > 0 && hits(world, mover, &shot->body, &asteroids_plasma)) {
        shot->ticks_left = 0;
    } else {
        return;
    }
    asteroids_ship_destroy(world);
}

void asteroids_collisions_resolve(world_t *world)
{
    for (int i = 0; i < WORLD_ROCKETS_MAX; i++) {
        if (world->rockets[i].ticks_left > 0) {
            resolve_rocket(world, &world->rockets[i]);
        }
    }
    if (world->ship.alive && world->ship.shield_ticks == 0) {
        resolve_ship(world);
    }
}

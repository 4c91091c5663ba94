/* saucer.c - the visitor of Endless. It crosses the field once, and aims better with each wave. */
#include "games/asteroids/world/parts.h"

enum {
    AWAY_TICKS = 9 * TICKS_PER_SECOND,
    AWAY_TICKS_PER_WAVE = TICKS_PER_SECOND / 2,
    AWAY_TICKS_MIN = 4 * TICKS_PER_SECOND,
    SPEED = PX_PER_S(60),
    SWERVE_SPEED = PX_PER_S(36),
    SWERVE_TICKS = 70,
    HUM_TICKS = 30,
    FIRE_TICKS = 100,
    SHOT_SPEED = PX_PER_S(110),
    SHOT_TICKS = 95,
    AIM_ERROR = ANGLE_TURN / 6, /* in wave 1 */
    POINTS = 250,
    BLAST_PX = 22,
};

void asteroids_saucer_send_away(world_t *world)
{
    world->saucer.present = false;
    world->saucer.ticks = int_max(AWAY_TICKS - world->wave * AWAY_TICKS_PER_WAVE, AWAY_TICKS_MIN);
}

void asteroids_saucer_destroy(world_t *world)
{
    asteroids_world_score(world, POINTS);
    asteroids_world_add_blast(world, &world->saucer.body, BLAST_PX, true);
    asteroids_world_announce(world, EVENT_SAUCER_DOWN);
    asteroids_saucer_send_away(world);
}

/* On the seam of the left and right edges, as far above or below the ship as can be. */
static void arrive(world_t *world)
{
    saucer_t *saucer = &world->saucer;
    const int height = world->space.height;

    saucer->present = true;
    saucer->body =
        asteroids_body_at(0, (asteroids_body_pixel(&world->ship.body).y + height / 2) % height);
    saucer->body.velocity.x = random_below(&world->random, 2) == 0 ? SPEED : -SPEED;
}

static void shoot(world_t *world)
{
    saucer_t *saucer = &world->saucer;
    const vector_t offset = asteroids_body_offset(&saucer->body, &world->ship.body, world->space);
    const int error = AIM_ERROR / world->wave;
    const int angle = angle_of(offset.x, offset.y) + random_between(&world->random, -error, error);

    saucer->shot = (shot_t){
        .body = {saucer->body.at, asteroids_vector_towards(angle, SHOT_SPEED)},
        .ticks_left = SHOT_TICKS,
    };
    asteroids_world_announce(world, EVENT_SAUCER_FIRE);
}

void asteroids_saucer_tick(world_t *world)
{
    saucer_t *saucer = &world->saucer;

    asteroids_shot_move(&saucer->shot, world->space);
    if (!saucer->present) {
        if (--saucer->ticks == 0) {
            arrive(world);
        }
        return;
    }
    asteroids_body_move(&saucer->body, world->space);
    if (saucer->ticks++ % HUM_TICKS == 0) {
        asteroids_world_announce(world, EVENT_SAUCER_HUM);
    }
    if (saucer->ticks % SWERVE_TICKS == 0) {
        saucer->body.velocity.y = random_between(&world->random, -1, 1) * SWERVE_SPEED;
    }
    if (saucer->ticks % FIRE_TICKS == 0 && world->ship.alive) {
        shoot(world);
    }
    if (saucer->ticks * SPEED >= world->space.width * BODY_PIXEL) {
        asteroids_saucer_send_away(world);
    }
}

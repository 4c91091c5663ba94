/* ship.c - how the ship turns, flies and fires in each mode. */
#include <stddef.h>

#include "asteroids_assets.h"
#include "games/asteroids/world/parts.h"

enum {
    CLASSIC_HEADINGS = 8,
    CLASSIC_THRUST = PX_PER_S2(1600),
    CLASSIC_BRAKE = PX_PER_S2(160),
    CLASSIC_SPEED_MAX = PX_PER_S(200),
    CLASSIC_ROCKET_SPEED = PX_PER_S(120),
    CLASSIC_START_MARGIN_PX = 40,

    ENDLESS_THRUST = PX_PER_S2(300),
    ENDLESS_DRAG_TICKS = 64, /* each tick takes this share of the speed */
    ENDLESS_SPEED_MAX = PX_PER_S(190),
    ENDLESS_ROCKET_SPEED = PX_PER_S(260),
    TURN_GAIN = 2,
    TURN_RATE_MAX = 32,

    NOSE_PX = 14,
    THRUST_SOUND_TICKS = 8,
    SHIELD_TICKS = 2 * TICKS_PER_SECOND,
    ABSENT_TICKS = 75,
    SHIP_BLAST_PX = 32,
};

/* Which of `count` evenly spaced headings is nearest, counting from 0 = right. */
static int nearest_of(int heading, int count)
{
    return int_wrap(heading * count + ANGLE_TURN / 2, ANGLE_TURN * count) / ANGLE_TURN;
}

enum { SHIP_PICTURES = COUNT_OF(asteroids_ship), SHIP_HEADINGS = 2 * SHIP_PICTURES };

const sprite_t *asteroids_ship_sprite(const ship_t *ship)
{
    return &asteroids_ship[nearest_of(ship->heading, SHIP_HEADINGS) % SHIP_PICTURES];
}

bool asteroids_ship_is_flipped(const ship_t *ship)
{
    return nearest_of(ship->heading, SHIP_HEADINGS) >= SHIP_PICTURES;
}

const sprite_t *asteroids_rocket_sprite(const shot_t *rocket)
{
    return &asteroids_rocket[nearest_of(rocket->heading, COUNT_OF(asteroids_rocket))];
}

void asteroids_ship_launch(world_t *world)
{
    int x = rect_middle_x(world->space);
    int y = rect_middle_y(world->space);

    if (world->mode == MODE_CLASSIC) {
        const rect_t area = rect_inset(world->space, CLASSIC_START_MARGIN_PX);

        x = random_between(&world->random, area.x, rect_right(area));
        y = random_between(&world->random, area.y, rect_bottom(area));
    }
    world->ship =
        (ship_t){.body = asteroids_body_at(x, y), .alive = true, .heading = HEADING_NORTH};
}

void asteroids_ship_destroy(world_t *world)
{
    world->ship.alive = false;
    world->ship.thrusting = false;
    world->ship.absent_ticks = ABSENT_TICKS;
    world->lives--;
    asteroids_world_add_blast(world, &world->ship.body, SHIP_BLAST_PX, true);
    asteroids_world_announce(world, EVENT_SHIP_LOST);
}

void asteroids_shot_move(shot_t *shot, rect_t space)
{
    if (shot->ticks_left > 0) {
        shot->ticks_left--;
        asteroids_body_move(&shot->body, space);
    }
}

static int sign_of(int value)
{
    return int_clamp(value, -1, 1);
}

/* Classic speeds are per axis, so a diagonal is the faster way to go. */
static vector_t classic_velocity(int heading, int speed)
{
    return (vector_t){sign_of(angle_cos(heading)) * speed, sign_of(angle_sin(heading)) * speed};
}

static void fly_classic(ship_t *ship, const helm_t *helm)
{
    if (helm->steer) {
        ship->heading =
            nearest_of(helm->heading, CLASSIC_HEADINGS) * (ANGLE_TURN / CLASSIC_HEADINGS);
    }
    if (helm->thrust) {
        ship->course = ship->heading;
        ship->speed = int_min(ship->speed + CLASSIC_THRUST, CLASSIC_SPEED_MAX);
    } else {
        ship->speed = int_max(ship->speed - CLASSIC_BRAKE, 0);
    }
    ship->body.velocity = classic_velocity(ship->course, ship->speed);
}

/* A turn starts slowly, so that a touch of an arrow key is a fine adjustment. */
static void turn_endless(ship_t *ship, const helm_t *helm)
{
    const int half_turn = ANGLE_TURN / 2;
    const int wanted = int_wrap(helm->heading - ship->heading + half_turn, ANGLE_TURN) - half_turn;

    if (!helm->steer || wanted == 0) {
        ship->turn_rate = 0;
        return;
    }
    ship->turn_rate = int_min(ship->turn_rate + TURN_GAIN, TURN_RATE_MAX);
    const int turn = helm->snap ? wanted : int_clamp(wanted, -ship->turn_rate, ship->turn_rate);
    ship->heading = int_wrap(ship->heading + turn, ANGLE_TURN);
}

static int after_drag(int speed)
{
    return speed - speed / ENDLESS_DRAG_TICKS - sign_of(speed);
}

static void fly_endless(ship_t *ship, const helm_t *helm)
{
    turn_endless(ship, helm);

    const vector_t push =
        asteroids_vector_towards(ship->heading, helm->thrust ? ENDLESS_THRUST : 0);
    const vector_t velocity = {after_drag(ship->body.velocity.x) + push.x,
                               after_drag(ship->body.velocity.y) + push.y};
    const int speed = int_max(asteroids_vector_length(velocity), ENDLESS_SPEED_MAX);

    ship->body.velocity =
        (vector_t){velocity.x * ENDLESS_SPEED_MAX / speed, velocity.y * ENDLESS_SPEED_MAX / speed};
}

static shot_t *free_rocket(world_t *world)
{
    for (int i = 0; i < world->rules->rockets_max; i++) {
        if (world->rockets[i].ticks_left == 0) {
            return &world->rockets[i];
        }
    }
    return NULL;
}

static void fire(world_t *world)
{
    ship_t *ship = &world->ship;
    shot_t *rocket = free_rocket(world);

    if (rocket == NULL) {
        return;
    }
    *rocket = (shot_t){
        .body = {ship->body.at, asteroids_vector_towards(ship->heading, NOSE_PX * BODY_PIXEL)},
        .heading = ship->heading,
        .ticks_left = world->rules->rocket_ticks,
    };
    asteroids_body_move(&rocket->body, world->space); /* out to the nose */
    rocket->body.velocity = world->mode == MODE_CLASSIC
                                ? classic_velocity(ship->heading, CLASSIC_ROCKET_SPEED)
                                : asteroids_vector_towards(ship->heading, ENDLESS_ROCKET_SPEED);
    ship->reload_ticks = world->rules->repeat_ticks;
    world->shots++;
    asteroids_world_score(world, -world->rules->shot_cost);
    asteroids_world_announce(world, EVENT_FIRE);
}

static void await_return(world_t *world)
{
    if (--world->ship.absent_ticks == 0 && world->lives > 0) {
        asteroids_ship_launch(world);
        world->ship.shield_ticks = SHIELD_TICKS;
        asteroids_world_announce(world, EVENT_SHIP_RETURNS);
    }
}

void asteroids_ship_tick(world_t *world, const helm_t *helm)
{
    ship_t *ship = &world->ship;

    if (!ship->alive) {
        await_return(world);
        return;
    }
    if (world->mode == MODE_CLASSIC) {
        fly_classic(ship, helm);
    } else {
        fly_endless(ship, helm);
    }
    asteroids_body_move(&ship->body, world->space);
    if (helm->thrust && (!ship->thrusting || world->ticks % THRUST_SOUND_TICKS == 0)) {
        asteroids_world_announce(world, EVENT_THRUST);
    }
    ship->thrusting = helm->thrust;
    ship->shield_ticks = int_max(ship->shield_ticks - 1, 0);
    ship->reload_ticks = int_max(ship->reload_ticks - 1, 0);
    if (helm->fire || (helm->fire_held && ship->reload_ticks == 0)) {
        fire(world);
    }
}

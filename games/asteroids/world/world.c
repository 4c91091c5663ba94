#include "games/asteroids/world/parts.h"

enum { WAVE_PAUSE_TICKS = 80 };

const rules_t asteroids_world_rules[MODE_COUNT] = {
    [MODE_CLASSIC] =
        {
            .name = "Classic",
            .lives = 1,
            .first_wave_rocks = 1,
            .large_rocks_max = CLASSIC_WAVES,
            .last_size = ROCK_SMALL,
            .rock_points = {10, 10},
            .shot_cost = 1,
            .rockets_max = 3,
            .rocket_ticks = 45,
            .repeat_ticks = 48,
        },
    [MODE_ENDLESS] =
        {
            .name = "Endless",
            .lives = 3,
            .first_wave_rocks = 4,
            .large_rocks_max = 4,
            .last_size = ROCK_PEBBLE,
            .rock_points = {20, 50, 100},
            .rockets_max = WORLD_ROCKETS_MAX,
            .rocket_ticks = 42,
            .repeat_ticks = 14,
        },
};

void asteroids_world_announce(world_t *world, event_t event)
{
    world->events |= 1u << event;
}

bool asteroids_world_had(const world_t *world, event_t event)
{
    return (world->events >> event & 1u) != 0;
}

void asteroids_world_score(world_t *world, int points)
{
    world->score = int_clamp(world->score + points, -WORLD_SCORE_MAX, WORLD_SCORE_MAX);
}

/* With no room left, the oldest blast gives way. */
void asteroids_world_add_blast(world_t *world, const body_t *body, int radius, bool cold)
{
    blast_t *oldest = &world->blasts[0];

    for (int i = 1; i < WORLD_BLASTS_MAX; i++) {
        if (world->blasts[i].ticks_left < oldest->ticks_left) {
            oldest = &world->blasts[i];
        }
    }
    *oldest = (blast_t){
        .at = asteroids_body_pixel(body),
        .radius = radius,
        .spin = (int)random_below(&world->random, ANGLE_TURN),
        .ticks_left = BLAST_TICKS,
        .cold = cold,
    };
}

body_t asteroids_world_random_place(world_t *world)
{
    const int x = random_between(&world->random, 0, world->space.width - 1);
    const int y = random_between(&world->random, 0, world->space.height - 1);

    return asteroids_body_at(x, y);
}

bool asteroids_world_is_cleared(const world_t *world)
{
    return world->mode == MODE_CLASSIC && world->wave == CLASSIC_WAVES && world->rock_count == 0 &&
           world->rocks_waiting == 0;
}

static void begin_wave(world_t *world)
{
    world->rocks_waiting = world->rules->first_wave_rocks + world->wave;
    world->wave++;
    world->pause_ticks = WAVE_PAUSE_TICKS;
    asteroids_saucer_send_away(world);
}

void asteroids_world_start(world_t *world, game_mode_t mode, rect_t space, uint32_t seed)
{
    *world = (world_t){
        .mode = mode,
        .rules = &asteroids_world_rules[mode],
        .space = space,
        .random = random_seeded(seed),
        .lives = asteroids_world_rules[mode].lives,
    };
    asteroids_ship_launch(world);
    begin_wave(world);
}

static void finish(world_t *world, outcome_t outcome)
{
    world->outcome = outcome;
    asteroids_world_announce(world, outcome == WORLD_WON ? EVENT_VICTORY : EVENT_GAME_OVER);
}

static void advance_waves(world_t *world)
{
    if (world->lives == 0) {
        if (world->ship.absent_ticks == 0) {
            finish(world, WORLD_LOST);
        }
    } else if (world->pause_ticks > 0) {
        if (world->pause_ticks-- == WAVE_PAUSE_TICKS && !asteroids_world_is_cleared(world)) {
            asteroids_world_announce(world, EVENT_WAVE);
        }
        if (world->pause_ticks == 0 && asteroids_world_is_cleared(world)) {
            finish(world, WORLD_WON);
        }
    } else if (asteroids_world_is_cleared(world)) {
        world->pause_ticks = WAVE_PAUSE_TICKS;
    } else if (world->rock_count == 0 && world->rocks_waiting == 0 && !world->saucer.present) {
        begin_wave(world);
    }
}

void asteroids_world_tick(world_t *world, const helm_t *helm)
{
    world->events = 0;
    if (world->outcome != WORLD_PLAYING) {
        return;
    }
    world->ticks++;
    for (int i = 0; i < WORLD_BLASTS_MAX; i++) {
        world->blasts[i].ticks_left = int_max(world->blasts[i].ticks_left - 1, 0);
    }
    for (int i = 0; i < WORLD_ROCKETS_MAX; i++) {
        asteroids_shot_move(&world->rockets[i], world->space);
    }
    asteroids_ship_tick(world, helm);
    asteroids_rocks_tick(world);
    if (world->mode == MODE_ENDLESS) {
        asteroids_saucer_tick(world);
    }
    asteroids_collisions_resolve(world);
    advance_waves(world);
}

#include "tests/asteroids/staging.h"

world_t stage_world(game_mode_t mode, int x, int y)
{
    world_t world;

    asteroids_world_start(&world, mode, board_f407.screen, 1);
    world.pause_ticks = 0;
    world.rocks_waiting = 0;
    world.ship.body = asteroids_body_at(x, y);
    stage_rock(&world, ROCK_SMALL, 30, 200);
    return world;
}

rock_t *stage_rock(world_t *world, rock_size_t size, int x, int y)
{
    rock_t *rock = &world->rocks[world->rock_count++];

    *rock = (rock_t){.body = asteroids_body_at(x, y), .size = size};
    return rock;
}

shot_t *stage_rocket(world_t *world, const body_t *where)
{
    world->rockets[0] = (shot_t){.body.at = where->at, .ticks_left = 2};
    return &world->rockets[0];
}

uint32_t stage_run(world_t *world, helm_t helm, int ticks)
{
    uint32_t events = 0;

    for (int i = 0; i < ticks; i++) {
        asteroids_world_tick(world, &helm);
        events |= world->events;
    }
    return events;
}

int stage_rockets_flying(const world_t *world)
{
    int count = 0;

    for (int i = 0; i < WORLD_ROCKETS_MAX; i++) {
        count += world->rockets[i].ticks_left > 0;
    }
    return count;
}

#include "games/wick/world.h"

#include "wick_assets.h"

const map_level_t *const wick_levels[LEVEL_COUNT] = {
    &wick_meadow, &wick_wood,     &wick_pond,   &wick_cave,   &wick_moor,
    &wick_ice,    &wick_chimneys, &wick_skyway, &wick_summit,
};

void wick_world_start(world_t *world, const map_level_t *level, int lantern)
{
    *world = (world_t){0};
    map_start(&world->map, level);
    world->ground = map_layer(&world->map, "Ground");
    wick_actors_start(world);
    if (lantern < world->actor_count && world->actors[lantern].kind == ACTOR_LANTERN) {
        world->lantern = lantern;
    }
    world->hero.x = world->actors[world->lantern].x * FINE;
    world->hero.y = world->actors[world->lantern].y * FINE;
    world->hero.is_grounded = true;
    wick_actors_update(world);
}

void wick_world_update(world_t *world, hands_t hands)
{
    world->happened = 0;
    if (world->out_ticks > 0) {
        if (++world->out_ticks > FADE_TICKS) {
            wick_world_start(world, world->map.level, world->lantern);
        }
        return;
    }
    world->ticks++;
    world->won_ticks += world->won_ticks > 0;
    wick_hero_update(world, world->won_ticks > 0 ? (hands_t){0} : hands);
    wick_actors_update(world);
    world->out_ticks = world->happened & HAPPENED_OUT ? 1 : 0;
}

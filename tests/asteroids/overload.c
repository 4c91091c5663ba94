#include "tests/asteroids/overload.h"

void overload(world_t *world, int tick)
{
    if (tick % 100 == 0) {
        world->wave = world->mode == MODE_CLASSIC ? CLASSIC_WAVES : 50;
        world->pause_ticks = 0;
        world->rock_count = 0;
        world->rocks_waiting = world->rules->large_rocks_max;
    }
    if (tick % 5 == 0) {
        world->blasts[tick / 5 % WORLD_BLASTS_MAX] = (blast_t){
            .at = {tick * 7 % world->space.width, tick * 3 % world->space.height},
            .radius = 32,
            .ticks_left = BLAST_TICKS,
        };
    }
    world->saucer.ticks = world->saucer.present ? world->saucer.ticks : 1;
    world->ship.shield_ticks = 100;
}

/* A beam search: each beat, every world is played on with the jump held and without. */
#include "tools/wick/route.h"

#include <stdlib.h>
#include <string.h>

#include "kit/base/maths.h"

enum { BEAM = 60, PRESS_COST = 2 * FINE };

typedef struct {
    world_t world;
    world_t lingering; /* where each press lasts a tick longer, as on a resistive panel */
    int presses, ticks;
    bool is_held[ROUTE_BEATS_MAX];
} attempt_t;

static bool is_running(const world_t *world)
{
    return world->out_ticks == 0 && world->won_ticks == 0;
}

static void play(attempt_t *attempt, bool was_held, bool is_held, int ticks)
{
    attempt->presses += is_held && !was_held;
    for (int tick = 0; tick < ticks; tick++) {
        const bool is_pressed = is_held && !was_held && tick == 0;

        if (is_running(&attempt->world)) {
            wick_world_update(&attempt->world, (hands_t){1, is_pressed, is_held});
            attempt->ticks++;
        }
        if (is_running(&attempt->lingering)) {
            wick_world_update(&attempt->lingering,
                              (hands_t){1, is_pressed, is_held || (was_held && tick == 0)});
        }
    }
}

static int worth(const attempt_t *attempt)
{
    const hero_t *hero = &attempt->world.hero;

    return int_min(hero->x, attempt->lingering.hero.x) + hero->flare_ticks * FINE / 2 -
           attempt->presses * PRESS_COST;
}

static int best_first(const void *a, const void *b)
{
    const attempt_t *first = *(attempt_t *const *)a, *second = *(attempt_t *const *)b;
    const int difference = worth(second) - worth(first);

    return difference != 0 ? difference : (int)(first - second);
}

/* Keeping one of each pair that are alike leaves room for those that are slower but safer. */
static bool are_alike(const attempt_t *a, const attempt_t *b, int beat)
{
    const hero_t *one = &a->world.hero, *other = &b->world.hero;

    return one->x / (8 * FINE) == other->x / (8 * FINE) &&
           one->y / (8 * FINE) == other->y / (8 * FINE) &&
           one->speed_y / FINE == other->speed_y / FINE &&
           a->world.jumps % 2 == b->world.jumps % 2 && a->is_held[beat] == b->is_held[beat];
}

/* Copies the best of those that still burn to `kept`, and returns how many. */
static int keep_best(attempt_t *tried, int tried_count, int beat, attempt_t *kept)
{
    attempt_t *order[2 * BEAM];
    int count = 0;

    for (int i = 0; i < tried_count; i++) {
        order[i] = &tried[i];
    }
    qsort((void *)order, (size_t)tried_count, sizeof(attempt_t *), best_first);
    for (int i = 0; i < tried_count && count < BEAM; i++) {
        int twin = 0;

        while (twin < count && !are_alike(order[i], &kept[twin], beat)) {
            twin++;
        }
        if (twin == count && order[i]->world.out_ticks + order[i]->lingering.out_ticks == 0) {
            kept[count++] = *order[i];
        }
    }
    return count;
}

bool route_find(route_t *route, const world_t *start)
{
    static attempt_t kept[BEAM], tried[2 * BEAM];
    int count = 1;

    kept[0] = (attempt_t){.world = *start, .lingering = *start};
    play(kept, false, false, route->first_ticks);
    for (int beat = 0; beat < ROUTE_BEATS_MAX && count > 0; beat++) {
        for (int i = 0; i < 2 * count; i++) {
            tried[i] = kept[i / 2];
            tried[i].is_held[beat] = i % 2;
            play(&tried[i], beat > 0 && tried[i].is_held[beat - 1], i % 2, route->beat_ticks);
        }
        count = keep_best(tried, 2 * count, beat, kept);
        route->beats = beat + 1;
        route->ticks = kept->ticks;
        route->reached_px = kept->world.hero.x / FINE;
        if (kept->world.won_ticks > 0 && kept->lingering.won_ticks > 0) {
            memcpy(route->is_held, kept->is_held, sizeof route->is_held);
            return true;
        }
    }
    return false;
}

/* rocks.c - how rocks arrive, drift, bounce and break. */
#include <assert.h>

#include "asteroids_assets.h"
#include "games/asteroids/world/parts.h"

enum {
    LOOKS = 2,
    CLASSIC_SPEED = PX_PER_S(40), /* along each axis; twice that for a fragment */
    ENDLESS_SPEED = PX_PER_S(24),
    ENDLESS_SPEED_PER_SIZE = PX_PER_S(14),
    ENDLESS_SPEED_PER_WAVE = PX_PER_S(5),
    ENDLESS_SPEED_SPREAD = PX_PER_S(16),
    ENDLESS_SPEED_MAX = PX_PER_S(200),
    CLEAR_OF_SHIP_PX = 90,
    CLEAR_OF_ROCKS_PX = 66,
};

const sprite_t *asteroids_rock_sprite(const rock_t *rock)
{
    static const sprite_t *const sprites[ROCK_SIZES][LOOKS] = {
        {&asteroids_rock_large_grey, &asteroids_rock_large_rust},
        {&asteroids_rock_small_grey, &asteroids_rock_small_rust},
        {&asteroids_rock_pebble_grey, &asteroids_rock_pebble_rust},
    };

    return sprites[rock->size][rock->look];
}

/* A random velocity within one of the four quarters of the compass. */
static vector_t pick_velocity(world_t *world, rock_size_t size, int quarter)
{
    static const vector_t diagonals[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const int quarter_turn = ANGLE_TURN / 4;

    if (world->mode == MODE_CLASSIC) {
        const int speed = CLASSIC_SPEED << size;

        return (vector_t){diagonals[quarter].x * speed, diagonals[quarter].y * speed};
    }
    const int angle = quarter * quarter_turn + random_between(&world->random, 0, quarter_turn - 1);
    const int speed = ENDLESS_SPEED + (int)size * ENDLESS_SPEED_PER_SIZE +
                      (world->wave - 1) * ENDLESS_SPEED_PER_WAVE +
                      random_between(&world->random, 0, ENDLESS_SPEED_SPREAD);

    return asteroids_vector_towards(angle, int_min(speed, ENDLESS_SPEED_MAX));
}

static void add_rock(world_t *world, rock_t rock, int quarter)
{
    assert(world->rock_count < WORLD_ROCKS_MAX);
    rock.body.velocity = pick_velocity(world, rock.size, quarter);
    world->rocks[world->rock_count++] = rock;
}

/* Counted in the pebbles that the rocks could become, so breaking one never overfills the field. */
static bool has_room_for_large_rock(const world_t *world)
{
    const int pebbles_in_large = 1 << ROCK_PEBBLE;
    int pebbles = pebbles_in_large;

    for (int i = 0; i < world->rock_count; i++) {
        pebbles += pebbles_in_large >> world->rocks[i].size;
    }
    return pebbles <= world->rules->large_rocks_max * pebbles_in_large;
}

static bool is_clear(const world_t *world, const body_t *place)
{
    for (int i = 0; i < world->rock_count; i++) {
        const vector_t offset = asteroids_body_offset(place, &world->rocks[i].body, world->space);

        if (asteroids_vector_length(offset) < CLEAR_OF_ROCKS_PX) {
            return false;
        }
    }
    return asteroids_vector_length(asteroids_body_offset(place, &world->ship.body, world->space)) >=
           CLEAR_OF_SHIP_PX;
}

/* One try a tick, so a crowded field costs a moment's wait and never a long loop. */
static void try_to_place_rock(world_t *world)
{
    const rock_t rock = {
        .body = asteroids_world_random_place(world),
        .look = world->rocks_waiting % LOOKS,
        .arrival_ticks = ROCK_ARRIVAL_TICKS,
    };

    if (is_clear(world, &rock.body)) {
        add_rock(world, rock, random_between(&world->random, 0, 3));
        world->rocks_waiting--;
    }
}

/* Only rocks that are closing in bounce; otherwise an overlap would shake them for ever. */
static void bounce(world_t *world, rock_t *a, rock_t *b)
{
    const vector_t offset = asteroids_body_offset(&a->body, &b->body, world->space);
    const int closing = offset.x * (a->body.velocity.x - b->body.velocity.x) +
                        offset.y * (a->body.velocity.y - b->body.velocity.y);

    if (closing > 0 && a->arrival_ticks == 0 && b->arrival_ticks == 0 &&
        asteroids_pair_ovals_touch(
            (sprite_pair_t){asteroids_rock_sprite(a), asteroids_rock_sprite(b), offset, false})) {
        a->body.velocity = (vector_t){-a->body.velocity.x, -a->body.velocity.y};
        b->body.velocity = (vector_t){-b->body.velocity.x, -b->body.velocity.y};
        asteroids_world_announce(world, EVENT_BOUNCE);
    }
}

void asteroids_rocks_tick(world_t *world)
{
    for (int i = 0; i < world->rock_count; i++) {
        rock_t *rock = &world->rocks[i];

        if (rock->arrival_ticks > 0) {
            rock->arrival_ticks--;
        } else {
            asteroids_body_move(&rock->body, world->space);
        }
        for (int other = 0; other < i && world->mode == MODE_CLASSIC; other++) {
            bounce(world, rock, &world->rocks[other]);
        }
    }
    if (world->pause_ticks == 0 && world->rocks_waiting > 0 && has_room_for_large_rock(world)) {
        try_to_place_rock(world);
    }
}

void asteroids_rock_break(world_t *world, int index)
{
    static const int blast_px[ROCK_SIZES] = {28, 20, 14};
    rock_t rock = world->rocks[index];

    world->rocks[index] = world->rocks[--world->rock_count];
    asteroids_world_score(world, world->rules->rock_points[rock.size]);
    asteroids_world_add_blast(world, &rock.body, blast_px[rock.size], false);
    asteroids_world_announce(world, (event_t)(EVENT_BREAK_LARGE + rock.size));

    if (rock.size != world->rules->last_size) {
        /* Two different quarters, or one fragment could hide the other for good. */
        const int first = random_between(&world->random, 0, 3);
        const int second = (first + random_between(&world->random, 1, 3)) % 4;

        rock.size++;
        add_rock(world, rock, first);
        add_rock(world, rock, second);
    }
}

/* hero.c - how Wick runs and jumps, and what the tiles do to him. */
#include "games/wick/world.h"
#include "kit/base/maths.h"

enum { WIDTH_PX = 10, HEIGHT_PX = 13, LEDGE_PX = 4 };

/* Speeds are in FINE units a tick, and the rest is what a tick adds to them. */
enum { RUN = 128, FLARE_RUN = 164, ICE_RUN = 212, GRIP = 16, ICE_GRIP = 5 };
enum { JUMP = 320, SPRING = 460, FALL_MAX = 352, WIND_MAX = 104, WIND = 12 };
enum { GRAVITY = 24, GRAVITY_HELD = 14, GRAVITY_LET_GO = 52 };

enum { LATE_TICKS = 6, EARLY_TICKS = 8, SPARK_TICKS = 30, FLARE_TICKS_MAX = 120 };

rect_t wick_hero_box(const hero_t *hero)
{
    return rect_at(hero->x / FINE - WIDTH_PX / 2, hero->y / FINE - HEIGHT_PX, WIDTH_PX, HEIGHT_PX);
}

static bool tile_is(const world_t *world, int x, int y, const char *type)
{
    return map_is_type(map_tile_tags(&world->map, world->ground, x, y), type);
}

/* Only his middle counts, so that a graze does no harm. */
static bool is_in(const world_t *world, const char *type)
{
    const rect_t box = wick_hero_box(&world->hero);

    return tile_is(world, rect_middle_x(box), rect_middle_y(box), type);
}

static bool is_blocked(const world_t *world, int across_px, int down_px)
{
    const rect_t box = wick_hero_box(&world->hero);

    return map_is_solid(&world->map,
                        rect_at(box.x + across_px, box.y + down_px, box.width, box.height));
}

static bool stands_on(const world_t *world, const char *type)
{
    const rect_t box = wick_hero_box(&world->hero);

    return tile_is(world, box.x, rect_bottom(box), type) ||
           tile_is(world, rect_right(box) - 1, rect_bottom(box), type);
}

/* A plank is not solid, so it holds him only from above. */
static bool has_floor(const world_t *world)
{
    return world->hero.y / FINE % TILE_PX == 0 &&
           (is_blocked(world, 0, 1) || stands_on(world, "plank"));
}

/* His top speed changes only on the ground, so that every jump flies as it began. */
static void run(world_t *world, int steer)
{
    hero_t *hero = &world->hero;
    const bool is_on_ice = hero->is_grounded && stands_on(world, "ice");
    const int grip = is_on_ice && world->won_ticks == 0 ? ICE_GRIP : GRIP;

    if (hero->is_grounded) {
        hero->top_speed = is_on_ice ? ICE_RUN : hero->flare_ticks > 0 ? FLARE_RUN : RUN;
    }
    hero->speed_x += int_clamp(steer * hero->top_speed - hero->speed_x, -grip, grip);
    hero->faces_left = steer != 0 ? steer < 0 : hero->faces_left;
    hero->flare_ticks = int_max(hero->flare_ticks - 1, 0);
}

void wick_hero_bounce(hero_t *hero)
{
    hero->speed_y = -JUMP;
    hero->late_ticks = hero->early_ticks = 0;
    hero->is_sprung = false;
}

static void jump(world_t *world, hands_t hands)
{
    hero_t *hero = &world->hero;

    hero->late_ticks = hero->is_grounded ? LATE_TICKS + 1 : int_max(hero->late_ticks - 1, 0);
    hero->early_ticks = hands.jump_pressed ? EARLY_TICKS + 1 : int_max(hero->early_ticks - 1, 0);
    if (hero->speed_y >= -JUMP && is_in(world, "spring")) {
        wick_hero_bounce(hero);
        hero->speed_y = -SPRING;
        hero->is_sprung = true;
        world->happened |= HAPPENED_SPRING;
    } else if (hero->late_ticks > 0 && hero->early_ticks > 0) {
        wick_hero_bounce(hero);
        world->jumps++;
        world->happened |= HAPPENED_JUMP;
    }
}

static void fall(world_t *world, bool is_held)
{
    hero_t *hero = &world->hero;

    if (hero->is_in_wind) {
        const int wanted = is_held ? -WIND_MAX : WIND_MAX;
        const int most = int_abs(hero->speed_y) > WIND_MAX ? 3 * WIND : WIND;

        hero->speed_y += int_clamp(wanted - hero->speed_y, -most, most);
    } else if (hero->speed_y < 0) {
        hero->speed_y += is_held || hero->is_sprung ? GRAVITY_HELD : GRAVITY_LET_GO;
    } else {
        hero->speed_y = int_min(hero->speed_y + GRAVITY, FALL_MAX);
    }
}

/* He is helped onto a ledge that he misses by a little. */
static void move_across(world_t *world)
{
    hero_t *hero = &world->hero;
    const int step = hero->speed_x, below_ledge = hero->y / FINE % TILE_PX;

    hero->x =
        int_clamp(hero->x + step, WIDTH_PX * FINE, (world->map.level->width - WIDTH_PX) * FINE);
    if (!is_blocked(world, 0, 0)) {
        return;
    }
    if (below_ledge <= LEDGE_PX && !is_blocked(world, 0, -below_ledge)) {
        hero->y -= below_ledge * FINE;
        return;
    }
    while (is_blocked(world, 0, 0)) {
        hero->x -= int_clamp(step, -FINE, FINE);
    }
    hero->speed_x = 0;
}

/* A pixel at a time, so that he passes through nothing. */
static void move_down(world_t *world)
{
    hero_t *hero = &world->hero;

    hero->is_grounded = false;
    for (int left = hero->speed_y, step; left != 0; left -= step) {
        step = int_clamp(left, -FINE, FINE);
        hero->is_grounded = step > 0 && has_floor(world);
        if (hero->is_grounded || (step < 0 && is_blocked(world, 0, -1))) {
            hero->y -= hero->y % FINE;
            hero->speed_y = 0;
            return;
        }
        hero->y += step;
    }
}

static void take_sparks(world_t *world)
{
    hero_t *hero = &world->hero;

    for (int corner = 0; corner < 4; corner++) {
        const int x = hero->x / FINE + (corner % 2 ? WIDTH_PX / 2 : -WIDTH_PX / 2);
        const int y = hero->y / FINE - (corner / 2 ? TILE_PX : 1);

        if (tile_is(world, x, y, "spark")) {
            map_set_tile(&world->map, world->ground, x, y, 0);
            hero->flare_ticks = int_min(hero->flare_ticks + SPARK_TICKS, FLARE_TICKS_MAX);
            world->happened |= HAPPENED_SPARK;
        }
    }
}

void wick_hero_update(world_t *world, hands_t hands)
{
    run(world, hands.steer);
    jump(world, hands);
    fall(world, hands.jump_held);
    move_across(world);
    move_down(world);
    take_sparks(world);
    if (is_in(world, "harm") || world->hero.y / FINE > world->map.level->height) {
        world->happened |= HAPPENED_OUT;
    }
}

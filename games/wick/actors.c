/* actors.c - the map's objects: lanterns, creatures and platforms. None needs physics, since the
 * rectangle drawn in Tiled is the range that it moves in. */
#include "games/wick/world.h"
#include "kit/base/maths.h"

enum { STORM_WAITS_TICKS = 30, STIRRED_MAX = 30000 };
enum { CREATURE_PX = 10, STOMP_PX = 8, FISH_WAKES_PX = 96, STORM_LEAD_PX = 88 };
enum {
    SWAY_TICKS = 160,
    HOP_TICKS = 44,
    HOP_EVERY_TICKS = 96,
    LEAP_TICKS = 70,
    SLAB_HOLDS_TICKS = 10
};

static const char *const classes[ACTOR_KINDS] = {
    [ACTOR_LANTERN] = "lantern", [ACTOR_BEACON] = "beacon", [ACTOR_WIND] = "wind",
    [ACTOR_BEETLE] = "beetle",   [ACTOR_BURR] = "burr",     [ACTOR_MOTH] = "moth",
    [ACTOR_FROG] = "frog",       [ACTOR_FISH] = "fish",     [ACTOR_STORM] = "storm",
    [ACTOR_RAFT] = "raft",       [ACTOR_SLAB] = "slab",     [ACTOR_PINK] = "pink",
    [ACTOR_TEAL] = "teal",
};

void wick_actors_start(world_t *world)
{
    const map_level_t *level = world->map.level;

    world->actor_count = int_min(level->object_count, ACTORS_MAX);
    for (int i = 0; i < world->actor_count; i++) {
        actor_t *actor = &world->actors[i];

        actor->range = level->objects[i].rect;
        for (int kind = ACTOR_LANTERN; kind < ACTOR_KINDS; kind++) {
            if (map_is_type(level->objects[i].tags, classes[kind])) {
                actor->kind = (uint8_t)kind;
            }
        }
        actor->x = wick_is_platform(actor) ? actor->range.x : rect_middle_x(actor->range);
        actor->y = wick_is_platform(actor) ? actor->range.y : rect_bottom(actor->range);
    }
}

static void patrol(actor_t *actor, int walked_px)
{
    const int span = int_max(actor->range.width - TILE_PX, 1), along = walked_px % (2 * span);

    actor->faces_left = along < span;
    actor->x = actor->range.x + TILE_PX / 2 + int_abs(span - along);
}

static void sway(actor_t *actor, int top, int ticks)
{
    const int angle = (ticks + actor->range.x) % SWAY_TICKS * ANGLE_TURN / SWAY_TICKS;

    actor->y =
        top + (actor->range.height - TILE_PX) * (SINE_ONE + angle_sin(angle)) / (2 * SINE_ONE);
}

/* Up to the top of its range and down again, in `length` ticks. */
static void leap(actor_t *actor, int ticks, int length)
{
    const int rise = int_max(4 * ticks * (length - ticks), 0);

    actor->y =
        rect_bottom(actor->range) - (actor->range.height - TILE_PX) * rise / (length * length);
}

/* It is a little faster than he is without sparks, and never falls far behind. */
static void chase(const world_t *world, actor_t *actor)
{
    const int step = world->ticks < STORM_WAITS_TICKS ? 0 : world->ticks % 8 == 0 ? 3 : 2;
    const int nearest = world->hero.x / FINE - STORM_LEAD_PX;

    actor->x = world->ticks == 0 ? nearest : int_max(actor->x + step, nearest);
    actor->y += int_clamp(world->hero.y / FINE - actor->y, -2, 2);
}

static void move(const world_t *world, actor_t *actor)
{
    const int ticks = world->ticks;
    const int sinking = int_clamp(actor->stirred - SLAB_HOLDS_TICKS, 0, SWAY_TICKS);

    switch (actor->kind) {
    case ACTOR_BEETLE:
        patrol(actor, ticks / 2);
        break;
    case ACTOR_BURR:
        patrol(actor, ticks * 2 / 3);
        break;
    case ACTOR_MOTH:
        sway(actor, actor->range.y + TILE_PX, ticks);
        break;
    case ACTOR_FROG:
        actor->faces_left = world->hero.x / FINE < actor->x;
        leap(actor, (ticks + actor->x) % HOP_EVERY_TICKS, HOP_TICKS);
        break;
    case ACTOR_FISH:
        leap(actor, actor->stirred % (2 * LEAP_TICKS), LEAP_TICKS);
        break;
    case ACTOR_STORM:
        chase(world, actor);
        break;
    case ACTOR_RAFT:
        sway(actor, actor->range.y, ticks);
        break;
    case ACTOR_SLAB:
        actor->y = actor->range.y + sinking * sinking / (2 * TILE_PX);
        break;
    default:
        break;
    }
}

bool wick_actor_is_there(const world_t *world, const actor_t *actor)
{
    return actor->kind != (world->jumps % 2 == 0 ? ACTOR_TEAL : ACTOR_PINK);
}

static void stir(actor_t *actor)
{
    actor->stirred = int_max(actor->stirred, 1);
}

static void light(world_t *world, actor_t *actor)
{
    const int index = (int)(actor - world->actors);

    if (actor->stirred > 0 || world->hero.x / FINE < actor->x) {
        return;
    }
    stir(actor);
    if (actor->kind == ACTOR_BEACON) {
        world->won_ticks = 1;
        world->happened |= HAPPENED_BEACON;
    } else if (world->ticks > 0) {
        world->lantern = index;
        world->happened |= HAPPENED_LANTERN;
    }
}

static void carry(world_t *world, actor_t *actor)
{
    hero_t *hero = &world->hero;
    const rect_t box = wick_hero_box(hero);
    const rect_t feet = rect_at(box.x, rect_bottom(box), box.width, 1);
    const int above = hero->late_ticks > 0 ? STOMP_PX / 2 : 0; /* he rides it down */
    const rect_t top = rect_at(actor->x, actor->y - above, actor->range.width, above + STOMP_PX);

    if (hero->speed_y >= 0 && !hero->is_grounded && rect_overlaps(feet, top) &&
        wick_actor_is_there(world, actor)) {
        hero->y = actor->y * FINE;
        hero->speed_y = 0;
        hero->is_grounded = true;
        stir(actor);
    }
}

/* A stomp is judged more kindly than a bump. */
static void bump(world_t *world, actor_t *actor, bool can_be_stomped)
{
    const rect_t box = wick_hero_box(&world->hero);
    const rect_t body =
        rect_at(actor->x - CREATURE_PX / 2, actor->y - CREATURE_PX, CREATURE_PX, CREATURE_PX);
    const bool is_from_above = world->hero.speed_y > 0 && rect_bottom(box) < actor->y + 2;

    if (can_be_stomped && is_from_above &&
        rect_overlaps(box, rect_inset(body, -STOMP_PX / 2 - 1))) {
        stir(actor);
        wick_hero_bounce(&world->hero);
        world->happened |= HAPPENED_STOMP;
    } else if (rect_overlaps(box, rect_inset(body, 1))) {
        world->happened |= HAPPENED_OUT;
    }
}

static void update(world_t *world, actor_t *actor)
{
    const int ahead_px = actor->x - world->hero.x / FINE;

    if (actor->kind == ACTOR_LANTERN || actor->kind == ACTOR_BEACON) {
        light(world, actor);
    } else if (actor->kind == ACTOR_WIND) {
        world->hero.is_in_wind |= rect_overlaps(actor->range, wick_hero_box(&world->hero));
    } else if (wick_is_platform(actor)) {
        move(world, actor);
        carry(world, actor);
    } else if (actor->kind == ACTOR_STORM) {
        if (world->won_ticks == 0) {
            move(world, actor);
            world->happened |= ahead_px > -TILE_PX ? HAPPENED_OUT : 0;
        }
    } else if (actor->kind == ACTOR_FISH) {
        if (ahead_px < FISH_WAKES_PX) {
            stir(actor);
        }
        move(world, actor);
        bump(world, actor, false);
    } else if (actor->kind != ACTOR_NONE && actor->stirred == 0) {
        move(world, actor);
        bump(world, actor, actor->kind != ACTOR_BURR);
    }
}

void wick_actors_update(world_t *world)
{
    world->hero.is_in_wind = false;
    for (actor_t *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        actor->stirred += actor->stirred > 0 && actor->stirred < STIRRED_MAX;
        update(world, actor);
    }
}

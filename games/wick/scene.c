#include "games/wick/scene.h"

#include "wick_assets.h"

/* The frames of art/cast.png. Where a second one follows, the two take turns. */
enum {
    CAST_STAND = 0,
    CAST_RUN = 2,
    CAST_RISE = 4,
    CAST_FALL = 5,
    CAST_BEETLE = 6,
    CAST_BURR = 8,
    CAST_MOTH = 9,
    CAST_FROG = 11,
    CAST_FISH = 13,
    CAST_STORM = 14,
    CAST_LANTERN = 15,
    CAST_RAFT = 17, /* and the other platforms, in the order of actor_kind_t */
    CAST_GHOST = 21,
    CAST_PX = 20,
};

enum { BEAT_TICKS = 8, BURST_TICKS = 20, BURST_DOTS = 6, BLAZE_PX = 45 };
enum { GLOW = COLOR(0xFFD84A), SMOKE = COLOR(0xC9D0E8) };

/* (x, y) is between its feet. */
static void draw_figure(gfx_t *gfx, int frame, int x, int y, gfx_flip_t flip, int scale)
{
    gfx_sprite_scaled(gfx, &wick_cast[frame], x - scale * CAST_PX / 2, y - scale * CAST_PX, flip,
                      scale);
}

static void draw_burst(gfx_t *gfx, int x, int y, int ticks, color_t color)
{
    const int reach = ease(EASE_OUT, 4, CAST_PX, ticks, BURST_TICKS);

    for (int i = 0; i < BURST_DOTS && ticks > 0 && ticks < BURST_TICKS; i++) {
        const int angle = i * ANGLE_TURN / BURST_DOTS;

        gfx_circle(gfx, x + reach * angle_sin(angle) / SINE_ONE,
                   y - CAST_PX / 2 + reach * angle_cos(angle) / SINE_ONE,
                   ease(EASE_IN, 3, 1, ticks, BURST_TICKS), color);
    }
}

/* The icon's flame rises out of the beacon's bowl, but not so far that its feet show. */
static void draw_blaze(gfx_t *gfx, int x, int y, int ticks)
{
    const int height = ease(EASE_OUT, 0, BLAZE_PX, ticks, BURST_TICKS) - ticks / BEAT_TICKS % 2;

    gfx_clip(gfx, rect_at(0, 0, gfx_screen(gfx).width, y));
    gfx_sprite(gfx, &wick_icon, x - wick_icon.width / 2, y - height);
    gfx_unclip(gfx);
}

static void draw_platform(gfx_t *gfx, const world_t *world, const actor_t *actor, int x)
{
    const sprite_t *piece = &wick_cast[CAST_RAFT + actor->kind - ACTOR_RAFT];
    const int alpha = wick_actor_is_there(world, actor) ? ALPHA_OPAQUE : ALPHA_OPAQUE / 3;

    for (int along = 0; along < actor->range.width; along += TILE_PX) {
        gfx_sprite_faded(gfx, piece, x + along - (CAST_PX - TILE_PX) / 2, actor->y, alpha);
    }
}

static void draw_actor(gfx_t *gfx, const world_t *world, const actor_t *actor, int x)
{
    const int y = actor->y, beat = world->ticks / BEAT_TICKS % 2;
    const bool is_stirred = actor->stirred > 0, is_aloft = y < rect_bottom(actor->range);
    const gfx_flip_t flip = actor->faces_left ? GFX_FLIP_NONE : GFX_FLIP_X;

    if (wick_is_platform(actor)) {
        draw_platform(gfx, world, actor, x);
    } else if (actor->kind == ACTOR_LANTERN) {
        draw_figure(gfx, CAST_LANTERN + is_stirred, x, y, GFX_FLIP_NONE, 1);
        draw_burst(gfx, x, y,
                   actor->stirred < world->ticks && actor != world->actors ? actor->stirred : 0,
                   GLOW);
    } else if (actor->kind == ACTOR_BEACON && is_stirred) {
        draw_blaze(gfx, x, y, actor->stirred);
    } else if (actor->kind == ACTOR_STORM) {
        draw_figure(gfx, CAST_STORM, x, y + beat, GFX_FLIP_NONE, 2);
    } else if (actor->kind == ACTOR_FISH && is_aloft) {
        draw_figure(gfx, CAST_FISH, x, y, beat ? GFX_FLIP_X : GFX_FLIP_NONE, 1);
    } else if (actor->kind != ACTOR_FISH && is_stirred) {
        draw_burst(gfx, x, y, actor->stirred, SMOKE);
    } else if (actor->kind == ACTOR_BEETLE) {
        draw_figure(gfx, CAST_BEETLE + beat, x, y, flip, 1);
    } else if (actor->kind == ACTOR_BURR) {
        draw_figure(gfx, CAST_BURR, x, y - beat, flip, 1);
    } else if (actor->kind == ACTOR_MOTH) {
        draw_figure(gfx, CAST_MOTH + beat, x, y, GFX_FLIP_NONE, 1);
    } else if (actor->kind == ACTOR_FROG) {
        draw_figure(gfx, CAST_FROG + is_aloft, x, y, flip, 1);
    }
}

static void draw_hero(gfx_t *gfx, const world_t *world, int camera_x)
{
    const hero_t *hero = &world->hero;
    const int x = hero->x / FINE - camera_x, y = hero->y / FINE;
    const int in_air = hero->speed_y < 0 ? CAST_RISE : CAST_FALL;
    const int on_ground = hero->speed_x != 0 ? CAST_RUN + hero->x / FINE / 10 % 2
                                             : CAST_STAND + world->ticks / BEAT_TICKS % 2;

    if (world->out_ticks > 0) {
        draw_burst(gfx, x, y, world->out_ticks, GLOW);
        return;
    }
    /* Embers trail behind him while he flares. */
    for (int i = 1; i <= 3 && hero->flare_ticks > 0 && hero->speed_x != 0; i++) {
        const int behind = (hero->faces_left ? 1 : -1) * (4 * i + 4 + world->ticks % 4);

        gfx_rect(gfx, rect_at(x + behind, y - 4 - i * 5 % 8, 2, 2), GLOW);
    }
    draw_figure(gfx, hero->is_grounded ? on_ground : in_air, x, y,
                hero->faces_left ? GFX_FLIP_X : GFX_FLIP_NONE, 1);
}

/* The map holds only the outlines of the peaks and the pines, since bands are cheaper to draw. */
static void draw_backdrop(gfx_t *gfx, const map_tags_t *colors)
{
    enum { HILLS_Y = 128, FOREST_Y = 160 };
    const rect_t screen = gfx_screen(gfx);

    gfx_gradient(gfx, rect_at(0, 0, screen.width, HILLS_Y), map_number(colors, "sky", 0),
                 map_number(colors, "horizon", 0));
    gfx_rect(gfx, rect_at(0, HILLS_Y, screen.width, FOREST_Y - HILLS_Y),
             map_number(colors, "hills", 0));
    gfx_rect(gfx, rect_at(0, FOREST_Y, screen.width, screen.height - FOREST_Y),
             map_number(colors, "forest", 0));
}

/* The camera moves only sideways, which is the way that the F407's panel can scroll. */
void wick_scene_draw(gfx_t *gfx, const world_t *world, const mark_t *ghost)
{
    const map_level_t *level = world->map.level;
    const rect_t screen = gfx_screen(gfx);
    const int camera_x =
        int_clamp(world->hero.x / FINE - screen.width / 3, 0, level->width - screen.width);

    draw_backdrop(gfx, level->tags);
    gfx_map(gfx, &world->map, camera_x, 0, world->ticks);
    for (const actor_t *actor = world->actors; actor < world->actors + world->actor_count;
         actor++) {
        const int x = actor->x - camera_x;

        if (x + actor->range.width > -2 * CAST_PX && x < screen.width + 2 * CAST_PX) {
            draw_actor(gfx, world, actor, x);
        }
    }
    if (ghost != NULL) {
        gfx_sprite_faded(gfx, &wick_cast[CAST_GHOST], ghost->x - camera_x - CAST_PX / 2,
                         ghost->y - CAST_PX, ALPHA_OPAQUE * 3 / 5);
    }
    draw_hero(gfx, world, camera_x);
}

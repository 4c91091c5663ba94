#include "games/asteroids/scene.h"

#include "asteroids_assets.h"
#include "kit/ui/theme.h"

enum {
    SKY_TOP = COLOR(0x060818),
    SKY_BOTTOM = UI_DUSK,
    SKY_SEED = 5,
    STARS = 44,
    TWINKLE_TICKS = 160,
    TWINKLE_DIM_TICKS = 16,

    FLAME_WHITE = COLOR(0xFFF6D0),
    FLAME_RED = COLOR(0xFF6A2B),
    SHIP_REACH_PX = 28, /* from its centre to the tip of its flame */
    SHIELD_PX = 20,
    SHIELD_WARNING_TICKS = 40,
    BLINK_TICKS = 5,

    BLAST_PUFFS = 5,
    BLAST_SPARKS = 7,
};

/* Something near an edge shows at the opposite edge too, and near a corner four times. */
typedef struct {
    int count;
    vector_t at[4];
} copies_t;

/* How far away the second copy along one axis is; 0 if there is none. */
static int shift_across(int at, int reach, int size)
{
    if (at < reach) {
        return size;
    }
    return at + reach > size ? -size : 0;
}

static copies_t copies_of(const gfx_t *gfx, vector_t at, int reach)
{
    const rect_t screen = gfx_screen(gfx);
    const int across = shift_across(at.x, reach, screen.width);
    const int down = shift_across(at.y, reach, screen.height);
    copies_t copies = {0};

    for (int row = 0; row <= (down != 0); row++) {
        for (int column = 0; column <= (across != 0); column++) {
            copies.at[copies.count++] = (vector_t){at.x + column * across, at.y + row * down};
        }
    }
    return copies;
}

static void draw_wrapped(gfx_t *gfx, const sprite_t *sprite, const body_t *body, int alpha)
{
    const int reach = int_max(sprite->width, sprite->height) / 2 + 1;
    const copies_t copies = copies_of(gfx, asteroids_body_pixel(body), reach);

    for (int i = 0; i < copies.count; i++) {
        gfx_sprite_faded(gfx, sprite, copies.at[i].x - sprite->width / 2,
                         copies.at[i].y - sprite->height / 2, alpha);
    }
}

static vector_t step_from(vector_t at, int angle, int distance)
{
    const vector_t step = asteroids_vector_towards(angle, distance);

    return (vector_t){at.x + step.x, at.y + step.y};
}

static void draw_bright_stars(gfx_t *gfx, uint32_t ticks)
{
    static const vector_t percents[] = {{4, 30}, {27, 42}, {62, 34}, {94, 22}, {97, 86}, {2, 78}};
    const rect_t screen = gfx_screen(gfx);

    for (int i = 0; i < COUNT_OF(percents); i++) {
        const uint32_t turn = ticks + (uint32_t)(i * TWINKLE_TICKS / COUNT_OF(percents));
        const bool dim = turn % TWINKLE_TICKS < TWINKLE_DIM_TICKS;

        gfx_sprite_faded(gfx, &asteroids_star, screen.width * percents[i].x / 100,
                         screen.height * percents[i].y / 100,
                         dim ? ALPHA_OPAQUE / 2 : ALPHA_OPAQUE);
    }
}

void asteroids_scene_draw_sky(gfx_t *gfx, uint32_t ticks)
{
    static const color_t tints[] = {COLOR(0x56649B), COLOR(0x8C9BD0), COLOR(0x6F7FB8),
                                    COLOR(0xC8B9A6), COLOR(0xB9CBFF)};
    const rect_t screen = gfx_screen(gfx);
    random_t random = random_seeded(SKY_SEED);

    gfx_gradient(gfx, screen, SKY_TOP, SKY_BOTTOM);
    for (int i = 0; i < STARS; i++) {
        const int x = (int)(random_next(&random) % (uint32_t)screen.width);
        const int y = (int)(random_next(&random) % (uint32_t)screen.height);

        gfx_rect(gfx, rect_at(x, y, 1, 1), tints[i % COUNT_OF(tints)]);
    }
    draw_bright_stars(gfx, ticks);
}

void asteroids_scene_draw_earth(gfx_t *gfx, int x, int y)
{
    gfx_sprite(gfx, &asteroids_earth, x - asteroids_earth.width / 2,
               y - asteroids_earth.height / 2);
}

/* A disc. Fire is many of these a frame, and a stencil costs less to paint than gfx_circle. */
static void draw_puff(gfx_t *gfx, vector_t at, int radius, color_t color)
{
    const sprite_t *puff = &asteroids_puff[int_clamp(radius, 1, COUNT_OF(asteroids_puff)) - 1];

    gfx_stencil(gfx, puff, at.x - puff->width / 2, at.y - puff->height / 2, color);
}

static void draw_flame(gfx_t *gfx, vector_t ship, int heading, uint32_t ticks)
{
    static const struct {
        int behind_px, flicker_px, radius;
        color_t color;
    } puffs[] = {{21, 2, 2, FLAME_RED},
                 {18, 1, 4, FLAME_RED},
                 {14, 1, 4, UI_ACCENT},
                 {12, 0, 3, FLAME_WHITE}};
    const int flicker = (int)(ticks / 2 % 3);

    for (int i = 0; i < COUNT_OF(puffs); i++) {
        const int behind = puffs[i].behind_px + flicker * puffs[i].flicker_px;
        const vector_t at = step_from(ship, heading, -behind);

        draw_puff(gfx, at, puffs[i].radius, puffs[i].color);
    }
}

void asteroids_scene_draw_ship(gfx_t *gfx, const ship_t *ship, uint32_t ticks)
{
    const copies_t copies = copies_of(gfx, asteroids_body_pixel(&ship->body), SHIP_REACH_PX);
    const bool shield_shows =
        ship->shield_ticks > SHIELD_WARNING_TICKS || ship->shield_ticks / BLINK_TICKS % 2 == 1;

    for (int i = 0; i < copies.count; i++) {
        if (ship->thrusting) {
            draw_flame(gfx, copies.at[i], ship->heading, ticks);
        }
        if (shield_shows) {
            gfx_stencil(gfx, &asteroids_shield, copies.at[i].x - SHIELD_PX,
                        copies.at[i].y - SHIELD_PX, UI_FOCUS);
        }
    }
    const sprite_t *sprite = asteroids_ship_sprite(ship);
    const gfx_flip_t flip = asteroids_ship_is_flipped(ship) ? GFX_FLIP_BOTH : GFX_FLIP_NONE;

    for (int i = 0; i < copies.count; i++) {
        gfx_sprite_flipped(gfx, sprite, copies.at[i].x - sprite->width / 2,
                           copies.at[i].y - sprite->height / 2, flip);
    }
}

void asteroids_scene_draw_rock(gfx_t *gfx, const rock_t *rock)
{
    draw_wrapped(gfx, asteroids_rock_sprite(rock), &rock->body,
                 ease(EASE_LINEAR, ALPHA_OPAQUE, 0, rock->arrival_ticks, ROCK_ARRIVAL_TICKS));
}

/* From white heat to smoke. */
static color_t blast_color(const blast_t *blast, int age)
{
    enum { STAGES = 3 };
    static const color_t hot[STAGES + 1] = {FLAME_WHITE, UI_ACCENT, FLAME_RED, COLOR(0x4A3550)};
    static const color_t cold[STAGES + 1] = {UI_TEXT, UI_FOCUS, COLOR(0x4A78FF), COLOR(0x2E3060)};
    const color_t *ramp = blast->cold ? cold : hot;
    const int along = ease(EASE_LINEAR, 0, STAGES * ALPHA_OPAQUE - 1, age, BLAST_TICKS);
    const int stage = along / ALPHA_OPAQUE;

    return color_mix(ramp[stage], ramp[stage + 1], along % ALPHA_OPAQUE);
}

/* Puffs that part and shrink, and sparks that outrun them; none leaves the blast's radius. */
static void draw_blast(gfx_t *gfx, const blast_t *blast, vector_t centre)
{
    const int age = BLAST_TICKS - blast->ticks_left;
    const int flown = ease(EASE_OUT, blast->radius / 3, blast->radius - 1, age, BLAST_TICKS);
    const int puff_px = ease(EASE_LINEAR, blast->radius * 2 / 5, 0, age, BLAST_TICKS);
    const int core_px = ease(EASE_IN, blast->radius / 2, 0, age, BLAST_TICKS / 3);
    const color_t spark_color = blast_color(blast, age * 2 / 3);

    for (int i = 0; i < BLAST_PUFFS; i++) {
        const int angle = blast->spin + i * ANGLE_TURN / BLAST_PUFFS;
        const vector_t at = step_from(centre, angle, flown * (3 + i % 2) / 6);

        draw_puff(gfx, at, puff_px - i % 3, blast_color(blast, age + 2 * i));
    }
    if (core_px > 0) {
        draw_puff(gfx, centre, core_px, UI_TEXT);
    }
    for (int i = 0; i < BLAST_SPARKS; i++) {
        const int angle = i * ANGLE_TURN / BLAST_SPARKS - blast->spin;
        const vector_t at = step_from(centre, angle, flown - i % 3 * 2);

        gfx_rect(gfx, rect_at(at.x - 1, at.y - 1, 2, 2), spark_color);
    }
}

static void draw_blasts(gfx_t *gfx, const world_t *world)
{
    for (int i = 0; i < WORLD_BLASTS_MAX; i++) {
        const blast_t *blast = &world->blasts[i];
        const copies_t copies = copies_of(gfx, blast->at, blast->radius);

        for (int copy = 0; copy < copies.count && blast->ticks_left > 0; copy++) {
            draw_blast(gfx, blast, copies.at[copy]);
        }
    }
}

void asteroids_scene_draw_world(gfx_t *gfx, const world_t *world)
{
    asteroids_scene_draw_sky(gfx, world->ticks);
    for (int i = 0; i < world->rock_count; i++) {
        asteroids_scene_draw_rock(gfx, &world->rocks[i]);
    }
    draw_blasts(gfx, world);
    if (world->saucer.present) {
        draw_wrapped(gfx, &asteroids_saucer, &world->saucer.body, ALPHA_OPAQUE);
    }
    if (world->saucer.shot.ticks_left > 0) {
        draw_wrapped(gfx, &asteroids_plasma, &world->saucer.shot.body, ALPHA_OPAQUE);
    }
    for (int i = 0; i < WORLD_ROCKETS_MAX; i++) {
        const shot_t *rocket = &world->rockets[i];

        if (rocket->ticks_left > 0) {
            draw_wrapped(gfx, asteroids_rocket_sprite(rocket), &rocket->body, ALPHA_OPAQUE);
        }
    }
    if (world->ship.alive) {
        asteroids_scene_draw_ship(gfx, &world->ship, world->ticks);
    }
}

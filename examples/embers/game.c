/* Embers: a fire on a canvas, whose hot air turns a wheel. It shows how to set single pixels. */
#include "kit/game.h"
#include "embers_assets.h"

enum { WIDTH = 64, HEIGHT = 32, SCALE = 3, HEATS = 64, FUEL_MAX = 63, SPINNING = 20 };

typedef struct {
    uint8_t heat[HEIGHT][WIDTH]; /* each an index into the palette */
    color_t palette[HEATS];
    uint16_t gauge[FUEL_MAX]; /* one row of colours */
    int fuel, angle;
} state_t;

static void start(void *state, game_io_t *io, game_start_t how)
{
    static const color_t stops[] = {COLOR(0x000000), COLOR(0x901000), COLOR(0xFF7000),
                                    COLOR(0xFFE060), COLOR(0xFFFFFF)};
    state_t *fire = state;

    (void)io, (void)how;
    for (int heat = 0; heat < HEATS; heat++) {
        fire->palette[heat] = color_mix(stops[heat / 16], stops[heat / 16 + 1], heat % 16 * 16);
    }
}

/* Each pixel takes the heat of one below it, a little cooler. */
static void burn(state_t *fire, random_t *random)
{
    for (int y = 0; y < HEIGHT - 1; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint32_t chance = random_next(random);
            const int from = int_clamp(x + (int)(chance % 3) - 1, 0, WIDTH - 1);

            fire->heat[y][x] = (uint8_t)int_max(fire->heat[y + 1][from] - (int)(chance / 3 % 5), 0);
        }
    }
    for (int x = 0; x < WIDTH; x++) {
        const int edge = int_min(x, WIDTH - 1 - x);
        fire->heat[HEIGHT - 1][x] = (uint8_t)int_min(24 + fire->fuel * 39 / FUEL_MAX, 4 * edge);
    }
}

static void update(void *state, game_io_t *io)
{
    state_t *fire = state;
    const bool blowing = io->input.stick_y < 0 || io->input.touch.down;

    fire->fuel = int_clamp(fire->fuel + (blowing ? 1 : -1), 0, FUEL_MAX);
    fire->angle = (fire->angle + fire->fuel / 2) % ANGLE_TURN;
    for (int i = 0; i < FUEL_MAX; i++) {
        fire->gauge[i] = (uint16_t)(i < fire->fuel ? fire->palette[i + 1] : COLOR(0x303030));
    }
    burn(fire, &io->random);
}

static void draw(const void *state, gfx_t *gfx)
{
    const state_t *fire = state;
    const int middle = rect_middle_x(gfx_screen(gfx)), left = middle - WIDTH * SCALE / 2;

    gfx_sprite_turned(gfx, &embers_wheel, middle, 50, GFX_FLIP_NONE, 1, fire->angle);
    gfx_canvas(gfx, fire->heat[0], rect_at(left, 80, WIDTH, HEIGHT), SCALE, fire->palette, HEATS);
    gfx_canvas_rgb565(gfx, fire->gauge, rect_at(left, 190, FUEL_MAX, 1), SCALE);
    gfx_text(gfx, &font_body, middle, 204, ALIGN_CENTRE, UI_TEXT,
             fire->fuel >= SPINNING ? "Spinning"
             : fire->fuel > 0       ? "Turning"
                                    : "Still");
}

const game_t embers_game = {
    .id = "embers",
    .title = "Embers",
    .stick_help = "Push the stick up to blow on the fire.",
    .touch_help = "Hold a finger down to blow on the fire.",
    .state_bytes = sizeof(state_t),
    .start = start,
    .update = update,
    .draw = draw,
};

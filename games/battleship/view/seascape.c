#include "games/battleship/view/seascape.h"

#include "battleship_assets.h"
#include "kit/base/maths.h"
#include "kit/ui/theme.h"

enum { SUN_RADIUS = 34, SUN_OFFSET_PX = 62, HALO_PX = 9, HALO_ALPHA = 36, GLINT_ALPHA = 150 };

typedef struct {
    color_t zenith, middle, horizon, sun, water;
} palette_t;

static const palette_t palettes[] = {
    [SKY_SUNSET] = {COLOR(0x1B2258), COLOR(0x8C3F78), COLOR(0xFF9A4A), COLOR(0xFFE39A),
                    COLOR(0x27407E)},
    [SKY_NIGHT] = {UI_NIGHT, COLOR(0x1C2C60), COLOR(0x4A6AA8), COLOR(0xCBD9F5), COLOR(0x182C5C)},
};

static void draw_glints(gfx_t *gfx, int x, int horizon_y, color_t color)
{
    static const struct {
        int8_t shift, half_width;
    } glints[] = {{0, 36}, {5, 27}, {-6, 20}, {3, 12}};

    for (int i = 0; i < COUNT_OF(glints); i++) {
        gfx_rect(gfx,
                 rect_at(x + glints[i].shift - glints[i].half_width, horizon_y + 2 + 3 * i,
                         2 * glints[i].half_width, 1),
                 color_alpha(color, GLINT_ALPHA * 2 / (i + 2)));
    }
}

void battleship_seascape_draw(gfx_t *gfx, sky_t sky, int horizon_y, int sunk_px,
                              const char *heading)
{
    const palette_t *palette = &palettes[sky];
    const rect_t screen = gfx_screen(gfx);
    const sprite_t *ship = &battleship_silhouette;
    const int middle_y = horizon_y * 3 / 5;
    const int sun_x = rect_middle_x(screen) + SUN_OFFSET_PX;
    const int sun_y = horizon_y - SUN_RADIUS / 3;
    const int ship_y = horizon_y - ship->height;

    gfx_gradient(gfx, rect_at(0, 0, screen.width, middle_y), palette->zenith, palette->middle);
    gfx_gradient(gfx, rect_at(0, middle_y, screen.width, horizon_y - middle_y), palette->middle,
                 palette->horizon);
    gfx_circle(gfx, sun_x, sun_y, SUN_RADIUS + HALO_PX, color_alpha(palette->sun, HALO_ALPHA));
    gfx_circle(gfx, sun_x, sun_y, SUN_RADIUS, palette->sun);
    gfx_stencil(gfx, ship, (screen.width - ship->width) / 2, ship_y + sunk_px, UI_NIGHT);
    gfx_gradient(gfx, rect_at(0, horizon_y, screen.width, screen.height - horizon_y),
                 palette->water, UI_NIGHT);
    draw_glints(gfx, sun_x, horizon_y, palette->sun);
    gfx_label(gfx, &font_title, rect_at(0, 0, screen.width, ship_y + UI_GAP), ALIGN_CENTRE, UI_TEXT,
              heading);
}

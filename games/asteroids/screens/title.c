/* title.c - the choice of mode, under a ship that threads a stream of rocks. */
#include "games/asteroids/scene.h"
#include "games/asteroids/state.h"

enum {
    MENU_WIDTH = 280,
    MODE_BUTTON_HEIGHT = 38,
    CAPTION_HEIGHT = 20,
    MENU_HEIGHT = MODE_BUTTON_HEIGHT + CAPTION_HEIGHT + UI_BUTTON_HEIGHT,
    BOB_PX = 4,
    BOB_RATE = 5,
};

static rect_t menu_area(rect_t screen)
{
    return rect_at(rect_middle_x(screen) - MENU_WIDTH / 2, screen.height - MENU_HEIGHT - UI_MARGIN,
                   MENU_WIDTH, MENU_HEIGHT);
}

static rect_t mode_button(rect_t screen, int mode)
{
    const rect_t area = menu_area(screen);

    return rect_cell(rect_at(area.x, area.y, area.width, MODE_BUTTON_HEIGHT), MODE_COUNT, 1,
                     UI_MARGIN, mode);
}

/* A finger may take either mode; with the stick, only the one that A would start is lit. */
static void light_modes(ui_menu_t *menu)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        ui_menu_control(menu, mode)->primary = !menu->show_focus || ui_menu_has_focus(menu, mode);
    }
}

static void enter(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const rect_t screen = io->board->screen;
    const rect_t area = menu_area(screen);
    const rect_t scores =
        rect_at(area.x, rect_bottom(area) - UI_BUTTON_HEIGHT, area.width, UI_BUTTON_HEIGHT);

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        ui_add_button(&game->screens.menu, mode, asteroids_world_rules[mode].name,
                      mode_button(screen, mode));
    }
    ui_add_link(&game->screens.menu, "High scores", scores, &asteroids_scores_screen);
    ui_menu_focus(&game->screens.menu, (int)game->mode);
    light_modes(&game->screens.menu);
    game->new_row = SCORES_UNRANKED;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    asteroids_t *game = state;

    (void)io;

    light_modes(&game->screens.menu);
    if (chosen == MODE_CLASSIC || chosen == MODE_ENDLESS) {
        game->mode = (game_mode_t)chosen;
        return &asteroids_play_screen;
    }
    return NULL;
}

static void draw_passing_rocks(gfx_t *gfx, int lane_y, uint32_t ticks)
{
    static const struct {
        int x_percent, y_px, ticks_per_px;
        rock_size_t size;
    } stream[] = {{14, -44, 5, ROCK_SMALL},  {55, 25, 2, ROCK_PEBBLE}, {98, -56, 4, ROCK_LARGE},
                  {66, -25, 3, ROCK_PEBBLE}, {12, 40, 4, ROCK_LARGE},  {70, 32, 3, ROCK_SMALL}};
    const int width = gfx_screen(gfx).width;

    for (int i = 0; i < COUNT_OF(stream); i++) {
        const int flown = (int)(ticks / (uint32_t)stream[i].ticks_per_px % (uint32_t)width);
        const int x = int_wrap(width * stream[i].x_percent / 100 - flown, width);
        const rock_t rock = {.body = asteroids_body_at(x, lane_y + stream[i].y_px),
                             .size = stream[i].size,
                             .look = i % 2};

        asteroids_scene_draw_rock(gfx, &rock);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;
    static const char *const captions[MODE_COUNT] = {"Five waves, one life", "Three lives, no end"};
    const rect_t screen = gfx_screen(gfx);
    const int sky_height = menu_area(screen).y;
    const int lane_y = sky_height * 5 / 8;
    const int bob =
        angle_sin((int)(game->screens.ticks % ANGLE_TURN) * BOB_RATE) * BOB_PX / SINE_ONE;
    const ship_t ship = {.body = asteroids_body_at(screen.width * 2 / 5, lane_y + bob),
                         .thrusting = true};

    asteroids_scene_draw_sky(gfx, game->screens.ticks);
    asteroids_scene_draw_earth(gfx, screen.width * 5 / 6, lane_y);
    draw_passing_rocks(gfx, lane_y, game->screens.ticks);
    asteroids_scene_draw_ship(gfx, &ship, game->screens.ticks);
    gfx_label(gfx, &font_title, rect_at(0, 0, screen.width, sky_height / 2), ALIGN_CENTRE, UI_TEXT,
              "ASTEROIDS");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const rect_t button = mode_button(screen, mode);

        gfx_label(gfx, &font_small,
                  rect_at(button.x, rect_bottom(button), button.width, CAPTION_HEIGHT),
                  ALIGN_CENTRE, UI_TEXT_DIM, captions[mode]);
    }
}

const ui_screen_t asteroids_title_screen = {.enter = enter, .update = update, .draw = draw};

/* title.c - Wick waits at the start of the first level that he has not finished. */
#include "games/wick/scene.h"
#include "games/wick/state.h"
#include "wick_assets.h"

enum { PLAY, AUTO_RUN };
enum { MENU_WIDTH = 150, MENU_Y = 78, TITLE_Y = 14 };

static rect_t button(rect_t screen, int row)
{
    return rect_at(rect_middle_x(screen) - MENU_WIDTH / 2,
                   MENU_Y + row * (UI_BUTTON_HEIGHT + UI_GAP), MENU_WIDTH, UI_BUTTON_HEIGHT);
}

static void enter(void *state, game_io_t *io)
{
    wick_t *game = state;
    ui_menu_t *menu = &game->screens.menu;
    const rect_t screen = io->board->screen;

    wick_world_start(&game->world, wick_levels[wick_next_level(game) % LEVEL_COUNT], 0);
    music_loop(io->audio, &wick_night_tune);
    ui_add_button(menu, PLAY, "Play", button(screen, 0))->primary = true;
    ui_add_link(menu, "Levels", button(screen, 1), &wick_levels_screen);
    if (io->board->has_touch) {
        ui_add_toggle(menu, AUTO_RUN, "Auto-run", button(screen, 2), game->auto_run);
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    wick_t *game = state;

    game->world.ticks++;
    if (chosen == AUTO_RUN) {
        game->auto_run = ui_menu_value(&game->screens.menu, AUTO_RUN);
        saves_write_number(&io->saves, KEY_AUTO_RUN, game->auto_run);
    }
    return chosen == PLAY ? wick_begin(game, io, wick_next_level(game) % LEVEL_COUNT) : NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const wick_t *game = state;
    const int middle = rect_middle_x(gfx_screen(gfx)), left = middle - MENU_WIDTH / 2;

    wick_scene_draw(gfx, &game->world, NULL);
    gfx_sprite(gfx, &wick_icon, left - UI_GAP, TITLE_Y);
    gfx_text(gfx, &font_title, left + wick_icon.width + UI_GAP, TITLE_Y + 2, ALIGN_LEFT, UI_ACCENT,
             "Wick");
    gfx_text(gfx, &font_body, left + wick_icon.width + UI_GAP, TITLE_Y + font_title.line_height,
             ALIGN_LEFT, UI_TEXT, "Light the beacons");
}

const ui_screen_t wick_title_screen = {.enter = enter, .update = update, .draw = draw};

/* The settings screen. */
#include "console/console.h"

enum { VOLUME, TURN };

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    ui_menu_t *menu = &console->screens.menu;
    const board_t *board = io->board;
    const int inputs = board->has_stick + board->has_touch;
    const int checks = 1 + board->touch_needs_calibration;

    ui_add_slider(menu, VOLUME, "Volume", screen_cell(console, 0, 1, 0), 0, MIXER_VOLUME_MAX,
                  console->settings.volume);
    ui_add_toggle(menu, TURN, "Turn the picture", screen_cell(console, 1, 1, 0),
                  console->settings.turned);
    if (board->has_stick) {
        ui_add_link(menu, "Stick axes", screen_cell(console, 2, inputs, 0), &stick_axes_screen);
    }
    if (board->has_touch) {
        ui_add_link(menu, "Touch axes", screen_cell(console, 2, inputs, inputs - 1),
                    &touch_axes_screen);
    }
    if (board->touch_needs_calibration) {
        ui_add_link(menu, "Calibrate touch", screen_cell(console, 3, checks, 0),
                    &calibration_screen);
    }
    ui_add_link(menu, "Self-test", screen_cell(console, 3, checks, checks - 1), &self_test_screen);
    ui_add_back(menu, screen_cell(console, 4, 1, 0))->primary = true;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    (void)io;
    if (chosen == VOLUME) {
        screen_take_volume(console, VOLUME);
    } else if (chosen == TURN) {
        console->settings.turned = ui_menu_value(&console->screens.menu, TURN);
        console_apply_settings(console);
        settings_store(&console->log, &console->settings);
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const rect_t body = ui_page_body(gfx_screen(gfx));

    (void)state;
    gfx_label(gfx, &font_small, rect_at(body.x, 0, body.width, UI_HEADER_HEIGHT), ALIGN_RIGHT,
              UI_TEXT_DIM, "Discade " DISCADE_VERSION);
}

const ui_screen_t settings_screen = {.heading = "Settings",
                                     .enter = enter,
                                     .update = update,
                                     .draw = draw,
                                     .back = &launcher_screen};

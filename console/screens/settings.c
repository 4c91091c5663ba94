/* The settings screen. */
#include "console/console.h"

enum { VOLUME, TURN, STICK, TOUCH, CALIBRATE, SELF_TEST, BACK };

static void enter(console_t *console)
{
    ui_menu_t *menu = &console->menu;
    const board_t *board = console->io.board;
    const int inputs = board->has_stick + board->has_touch;
    const int checks = 1 + board->touch_needs_calibration;

    ui_add_slider(menu, VOLUME, "Volume", screen_cell(console, 0, 1, 0), 0, MIXER_VOLUME_MAX,
                  console->settings.volume);
    ui_add_toggle(menu, TURN, "Turn the picture", screen_cell(console, 1, 1, 0),
                  console->settings.turned);
    if (board->has_stick) {
        ui_add_button(menu, STICK, "Stick axes", screen_cell(console, 2, inputs, 0));
    }
    if (board->has_touch) {
        ui_add_button(menu, TOUCH, "Touch axes", screen_cell(console, 2, inputs, inputs - 1));
    }
    if (board->touch_needs_calibration) {
        ui_add_button(menu, CALIBRATE, "Calibrate touch", screen_cell(console, 3, checks, 0));
    }
    ui_add_button(menu, SELF_TEST, "Self-test", screen_cell(console, 3, checks, checks - 1));
    ui_add_button(menu, BACK, "Back", screen_cell(console, 4, 1, 0))->primary = true;
}

static void update(console_t *console)
{
    static const screen_t *const next_screens[] = {
        [STICK] = &stick_axes_screen,      [TOUCH] = &touch_axes_screen,
        [CALIBRATE] = &calibration_screen, [SELF_TEST] = &self_test_screen,
        [BACK] = &launcher_screen,
    };
    const int id = screen_update_menu(console);

    if (id == VOLUME) {
        screen_take_volume(console, VOLUME);
    } else if (id == TURN) {
        console->settings.turned = ui_menu_value(&console->menu, TURN);
        console_apply_settings(console);
        settings_store(&console->log, &console->settings);
    } else if (id != UI_NOTHING) {
        screen_show(console, next_screens[id == UI_BACK ? BACK : id]);
    }
}

static void draw(const console_t *console, gfx_t *gfx)
{
    const rect_t body = ui_page_body(gfx_screen(gfx));

    ui_draw_page(gfx, "Settings");
    gfx_label(gfx, &font_small, rect_at(body.x, 0, body.width, UI_HEADER_HEIGHT), ALIGN_RIGHT,
              UI_TEXT_DIM, "Discade " DISCADE_VERSION);
    ui_menu_draw(&console->menu, gfx);
}

const screen_t settings_screen = {enter, update, draw};

#include "console/screens/screens.h"

#include <string.h>

#include "console/console.h"
#include "kit/input/guard.h"

enum { PAGE_ROWS = 5, NOTICE_HEIGHT = 20, TOAST_BAND_HEIGHT = 56 };

static void leave_last_screen(void *state, game_io_t *io)
{
    console_t *console = state;

    (void)io;
    if (console->axes_trial.ticks_left > 0) {
        console->axes_trial.ticks_left = 0;
        console->settings = console->axes_trial.before;
    }
    memset(&console->state, 0, sizeof console->state);
}

void screens_start(console_t *console)
{
    const rect_t screen = console->io.board->screen;

    console->screens.on_enter = leave_last_screen;
    console->screens.toast_area =
        rect_at(0, screen.height - TOAST_BAND_HEIGHT, screen.width, TOAST_BAND_HEIGHT);
}

void screen_show(console_t *console, const ui_screen_t *screen)
{
    guard_expect_screen(&console->io.input);
    ui_screens_show(&console->screens, console, &console->io, screen);
}

void screen_take_volume(console_t *console, int slider_id)
{
    console->settings.volume = (uint8_t)ui_menu_value(&console->screens.menu, slider_id);
    mixer_set_volume(&console->mixer, console->settings.volume);
    settings_store(&console->log, &console->settings);
}

void screen_switch_sound_output(console_t *console)
{
    console->sound_output = !console->sound_output;
    console_apply_settings(console);
    settings_store_sound_output(&console->log, console->sound_output);
}

rect_t screen_cell(const console_t *console, int row, int columns, int column)
{
    const rect_t body = ui_page_body(console->io.board->screen);
    const int gap = body.height < PAGE_ROWS * (UI_BUTTON_HEIGHT + UI_GAP) ? UI_GAP - 1 : UI_GAP;

    return rect_cell(body, columns, PAGE_ROWS, gap, row * columns + column);
}

rect_t screen_corner(const console_t *console)
{
    const rect_t column = screen_cell(console, 0, 4, 3);

    return rect_at(column.x, (UI_HEADER_HEIGHT - UI_BUTTON_HEIGHT) / 2, column.width,
                   UI_BUTTON_HEIGHT);
}

void screen_draw_all(const console_t *console, gfx_t *gfx)
{
    ui_screens_draw(&console->screens, console, gfx);
    if (console->notice != NULL) {
        const rect_t band = rect_at(0, 0, gfx_screen(gfx).width, NOTICE_HEIGHT);
        gfx_rect(gfx, band, UI_BAD);
        gfx_label(gfx, &font_small, band, ALIGN_CENTRE, UI_NIGHT, console->notice);
    }
}

#include "console/screens/screens.h"

#include <string.h>

#include "console/state.h"
#include "kit/input/guard.h"

enum { PAGE_ROWS = 5, NOTICE_HEIGHT = 20, TOAST_BAND_HEIGHT = 56 };

void screen_show(console_t *console, const screen_t *screen)
{
    console->screen = screen;
    console->dialog.is_open = false;
    memset(&console->state, 0, sizeof console->state);
    guard_expect_screen(&console->io.input);
    ui_menu_open(&console->menu, &console->io);
    if (screen->enter != NULL) {
        screen->enter(console);
    }
}

int screen_update_menu(console_t *console)
{
    const bool menu_pressed = console->io.input.pressed & BUTTON_MENU;
    const int id = menu_pressed ? UI_BACK : ui_menu_update(&console->menu, &console->io);

    if (id == UI_BACK) {
        audio_play(&console->mixer, &ui_sound_back);
    }
    return id;
}

void screen_take_volume(console_t *console, int slider_id)
{
    console->settings.volume = (uint8_t)ui_menu_value(&console->menu, slider_id);
    mixer_set_volume(&console->mixer, console->settings.volume);
    settings_store(&console->log, &console->settings);
}

rect_t screen_cell(const console_t *console, int row, int columns, int column)
{
    const rect_t body = ui_page_body(console->io.board->screen);
    const int gap = body.height < PAGE_ROWS * (UI_BUTTON_HEIGHT + UI_GAP) ? UI_GAP - 1 : UI_GAP;

    return rect_cell(body, columns, PAGE_ROWS, gap, row * columns + column);
}

void screen_ask(console_t *console, const char *heading, const char *text, const char *yes,
                const char *no, void (*on_answer)(console_t *console, int answer))
{
    console->on_answer = on_answer;
    ui_dialog_open(&console->dialog, &console->io, heading, text, yes, no);
}

void screen_draw_all(const console_t *console, gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx);

    console->screen->draw(console, gfx);
    gfx_unclip(gfx);
    ui_dialog_draw(&console->dialog, gfx);
    ui_toast_draw(&console->toast, gfx,
                  rect_at(0, screen.height - TOAST_BAND_HEIGHT, screen.width, TOAST_BAND_HEIGHT));
    if (console->notice != NULL) {
        const rect_t band = rect_at(0, 0, screen.width, NOTICE_HEIGHT);
        gfx_rect(gfx, band, UI_BAD);
        gfx_label(gfx, &font_small, band, ALIGN_CENTRE, UI_NIGHT, console->notice);
    }
}

/* The pause menu, over any game. */
#include "console/play.h"

enum { RESUME, RESTART, HELP, VOLUME, QUIT };
enum { ROWS = 4, PADDING = 12, HEADING_HEIGHT = 32, PANEL_WIDTH = 252 };
enum { ROWS_HEIGHT = ROWS * (UI_BUTTON_HEIGHT + UI_GAP) - UI_GAP };

static rect_t panel_in(rect_t screen)
{
    return rect_centred(screen, PANEL_WIDTH, 2 * PADDING + HEADING_HEIGHT + ROWS_HEIGHT);
}

static void enter(console_t *console)
{
    ui_menu_t *menu = &console->menu;
    const rect_t inside = rect_inset(panel_in(console->io.board->screen), PADDING);
    const rect_t rows = rect_at(inside.x, inside.y + HEADING_HEIGHT, inside.width, ROWS_HEIGHT);

    ui_add_button(menu, RESUME, "Resume", rect_cell(rows, 1, ROWS, UI_GAP, 0))->primary = true;
    ui_add_button(menu, RESTART, "Restart", rect_cell(rows, 2, ROWS, UI_GAP, 2));
    ui_add_button(menu, HELP, "How to play", rect_cell(rows, 2, ROWS, UI_GAP, 3));
    ui_add_slider(menu, VOLUME, "Volume", rect_cell(rows, 1, ROWS, UI_GAP, 2), 0, MIXER_VOLUME_MAX,
                  console->settings.volume);
    ui_add_button(menu, QUIT, "Quit", rect_cell(rows, 1, ROWS, UI_GAP, 3));
}

static void restart(console_t *console)
{
    if (console->game->restart == NULL) {
        play_start(console, console->game, GAME_START_FRESH);
        return;
    }
    screen_show(console, &playing_screen);
    console->game->restart(console->config.arena, &console->io);
}

static void update(console_t *console)
{
    switch (screen_update_menu(console)) {
    case RESUME:
    case UI_BACK:
        screen_show(console, &playing_screen);
        break;
    case RESTART:
        restart(console);
        break;
    case HELP:
        screen_show(console, &help_screen);
        break;
    case VOLUME:
        screen_take_volume(console, VOLUME);
        break;
    case QUIT:
        play_leave(console);
        break;
    default:
        break;
    }
}

static void draw(const console_t *console, gfx_t *gfx)
{
    const rect_t panel = panel_in(gfx_screen(gfx));

    playing_screen.draw(console, gfx);
    ui_draw_scrim(gfx);
    ui_draw_panel(gfx, panel);
    gfx_text(gfx, &font_heading, rect_middle_x(panel), panel.y + PADDING - 1, ALIGN_CENTRE, UI_TEXT,
             "Paused");
    ui_menu_draw(&console->menu, gfx);
}

const screen_t pause_screen = {enter, update, draw};

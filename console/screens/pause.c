/* The pause menu, over any game. */
#include "console/play.h"

enum { RESTART, VOLUME, QUIT };
enum { ROWS = 4, PADDING = 12, HEADING_HEIGHT = 32, PANEL_WIDTH = 252 };
enum { ROWS_HEIGHT = ROWS * (UI_BUTTON_HEIGHT + UI_GAP) - UI_GAP };

static rect_t panel_in(rect_t screen)
{
    return rect_centred(screen, PANEL_WIDTH, 2 * PADDING + HEADING_HEIGHT + ROWS_HEIGHT);
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    ui_menu_t *menu = &console->screens.menu;
    const rect_t inside = rect_inset(panel_in(io->board->screen), PADDING);
    const rect_t rows = rect_at(inside.x, inside.y + HEADING_HEIGHT, inside.width, ROWS_HEIGHT);

    ui_add_link(menu, "Resume", rect_cell(rows, 1, ROWS, UI_GAP, 0), &playing_screen)->primary =
        true;
    ui_add_button(menu, RESTART, "Restart", rect_cell(rows, 2, ROWS, UI_GAP, 2));
    ui_add_link(menu, "How to play", rect_cell(rows, 2, ROWS, UI_GAP, 3), &help_screen);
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

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    (void)io;
    if (chosen == RESTART) {
        restart(state);
    } else if (chosen == VOLUME) {
        screen_take_volume(state, VOLUME);
    } else if (chosen == QUIT) {
        play_leave(state);
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const rect_t panel = panel_in(gfx_screen(gfx));

    playing_screen.draw(state, gfx);
    ui_draw_scrim(gfx);
    ui_draw_panel(gfx, panel);
    gfx_text(gfx, &font_heading, rect_middle_x(panel), panel.y + PADDING - 1, ALIGN_CENTRE, UI_TEXT,
             "Paused");
}

const ui_screen_t pause_screen = {
    .enter = enter, .update = update, .draw = draw, .back = &playing_screen};

/* "How to play": the game's own words, a page at a time. */
#include "console/state.h"

enum { MORE, BUTTON_ROW = 4 };

static rect_t text_area(const console_t *console)
{
    rect_t area = ui_page_body(console->io.board->screen);
    const int room = screen_cell(console, BUTTON_ROW, 1, 0).y - area.y;

    area.height = (int16_t)(room - room % font_body.line_height);
    return area;
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    const board_t *board = io->board;
    const bool by_stick = board->has_stick && !io->input.by_touch;
    const char *help = by_stick ? console->game->stick_help : console->game->touch_help;
    const char *text = help != NULL ? help : "This game comes without instructions.";
    const rect_t area = text_area(console);
    const int height = font_paragraph_height(&font_body, area.width, text);

    console->state.help.text = text;
    console->state.help.pages = (height + area.height - 1) / area.height;
    ui_add_back(&console->screens.menu, screen_cell(console, BUTTON_ROW, 2, 0));
    if (console->state.help.pages > 1) {
        ui_add_button(&console->screens.menu, MORE, "More", screen_cell(console, BUTTON_ROW, 2, 1))
            ->primary = true;
        ui_menu_focus(&console->screens.menu, MORE);
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    (void)io;
    if (chosen == MORE) {
        console->state.help.page = (console->state.help.page + 1) % console->state.help.pages;
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const int page = console->state.help.page;
    const int pages = console->state.help.pages;
    const rect_t area = text_area(console);
    char number[16];

    if (pages > 1) {
        gfx_label(gfx, &font_body, rect_at(area.x, 0, area.width, UI_HEADER_HEIGHT), ALIGN_RIGHT,
                  UI_TEXT_DIM, text_format(number, sizeof number, "%d of %d", page + 1, pages));
    }
    gfx_clip(gfx, area);
    gfx_paragraph(gfx, &font_body,
                  rect_at(area.x, area.y - page * area.height, area.width, pages * area.height),
                  ALIGN_LEFT, UI_TEXT, console->state.help.text);
}

const ui_screen_t help_screen = {.heading = "How to play",
                                 .enter = enter,
                                 .update = update,
                                 .draw = draw,
                                 .back = &pause_screen};

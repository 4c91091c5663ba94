/* The launcher: a card for each game, three or four to a page. */
#include "console/play.h"

enum { CARDS_IN_1_0 = 3, CARDS_MAX = 4 };
enum {
    CARD_WIDTH_MIN = 80,
    TIGHT_GAP = 4,
    CARD_GAP = 8,
    CARD_WIDTH_MAX = 150,
    HEADER_HEIGHT = 50,
    ICON_SIZE = 64
};

enum { RESCUE_TICKS = 5 * TICKS_PER_SECOND };

/* A card's id is its place on the page. */
enum { FIRST_CONTINUE = CARDS_MAX, MORE = 2 * CARDS_MAX };

static int all_games(const console_t *console)
{
    int count = 0;

    while (console->config.games[count] != NULL) {
        count++;
    }
    return count;
}

/* Wick came after 1.0, and is last. A console without it is laid out as then, so that what was
 * written or recorded for 1.0 finds the same cards and the same "More". */
static bool has_wick(const console_t *console)
{
    const int count = all_games(console);

    return count > CARDS_IN_1_0 && text_equal(console->config.games[count - 1]->id, "wick");
}

static int game_count(const console_t *console)
{
    return all_games(console) - (has_wick(console) && console->io.plays_as_1_0);
}

static int page_size(const console_t *console)
{
    return has_wick(console) && !console->io.plays_as_1_0 ? CARDS_MAX : CARDS_IN_1_0;
}

static const game_t *game_at(const console_t *console, int place)
{
    return console->config.games[console->state.launcher.first_game + place];
}

static void add_cards(console_t *console)
{
    const rect_t screen = console->io.board->screen;
    const int count =
        int_min(page_size(console), game_count(console) - console->state.launcher.first_game);
    const bool is_tight = screen.width <= count * CARD_WIDTH_MIN;
    const int margin = is_tight ? TIGHT_GAP : UI_MARGIN, gap = is_tight ? TIGHT_GAP : CARD_GAP;
    const int width = int_min(screen.width - 2 * margin, count * (CARD_WIDTH_MAX + CARD_GAP));
    const rect_t row = rect_at((screen.width - width) / 2, HEADER_HEIGHT, width,
                               screen.height - HEADER_HEIGHT - UI_MARGIN);

    for (int place = 0; place < count; place++) {
        const game_t *game = game_at(console, place);
        ui_control_t *card = ui_add_button(&console->screens.menu, place, game->title,
                                           rect_cell(row, count, 1, gap, place));

        card->plain = true;
        if (play_can_continue(console, game)) {
            card->rect.height -= UI_BUTTON_HEIGHT + UI_GAP;
            ui_add_button(&console->screens.menu, FIRST_CONTINUE + place, "Continue",
                          rect_at(card->rect.x, rect_bottom(card->rect) + UI_GAP, card->rect.width,
                                  UI_BUTTON_HEIGHT))
                ->primary = true;
        }
    }
}

static void show_page(console_t *console, int first_game)
{
    enum { SETTINGS_WIDTH = 84, MORE_WIDTH = 58, TOP = (HEADER_HEIGHT - UI_BUTTON_HEIGHT) / 2 };
    const int left = console->io.board->screen.width - UI_MARGIN - SETTINGS_WIDTH;

    console->state.launcher.first_game = first_game;
    ui_menu_open(&console->screens.menu, &console->io);
    add_cards(console);
    ui_add_link(&console->screens.menu, "Settings",
                rect_at(left, TOP, SETTINGS_WIDTH, UI_BUTTON_HEIGHT), &settings_screen);
    if (game_count(console) > page_size(console)) {
        ui_add_button(&console->screens.menu, MORE, "More",
                      rect_at(left - UI_GAP - MORE_WIDTH, TOP, MORE_WIDTH, UI_BUTTON_HEIGHT));
    }
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;

    (void)io;
    for (int index = 0; index < game_count(console); index++) {
        if (console->config.games[index] == console->game) {
            show_page(console, index - index % page_size(console));
            ui_menu_focus(&console->screens.menu, index % page_size(console));
            return;
        }
    }
    show_page(console, 0);
}

/* The way out of wrong axes or a wrong calibration needs neither stick nor touch. */
static void forget_axes(console_t *console)
{
    console->settings.stick = console->settings.touch = (axes_t){0};
    settings_store(&console->log, &console->settings);
    if (console->io.board->touch_needs_calibration) {
        screen_show(console, &calibration_screen);
    } else {
        ui_toast_show(&console->screens.toast, "The axes are reset");
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;
    int *menu_ticks = &console->state.launcher.menu_ticks;

    *menu_ticks = console->record.menu ? int_min(*menu_ticks, RESCUE_TICKS) + 1 : 0;
    if (*menu_ticks == RESCUE_TICKS && !io->plays_as_1_0) {
        forget_axes(console);
    } else if (chosen == MORE) {
        const int next = console->state.launcher.first_game + page_size(console);
        show_page(console, next < game_count(console) ? next : 0);
        ui_menu_focus(&console->screens.menu, MORE);
    } else if (chosen >= 0) {
        play_start(console, game_at(console, chosen % CARDS_MAX),
                   chosen < FIRST_CONTINUE ? GAME_START_FRESH : GAME_START_CONTINUE);
    }
    return NULL;
}

static void draw_card(gfx_t *gfx, const game_t *game, rect_t card, bool lit)
{
    enum { WORDS_HEIGHT = 62, HALO_RADIUS = 43 };
    const font_t *font =
        font_text_width(&font_heading, game->title) < card.width - 2 * UI_MARGIN && card.width > 120
            ? &font_heading
            : &font_bold;
    const rect_t picture = rect_at(card.x, card.y, card.width, card.height - WORDS_HEIGHT);
    const rect_t icon = rect_centred(picture, ICON_SIZE, ICON_SIZE);
    const int edge = card.width < CARD_WIDTH_MIN ? 1 : 3;
    const rect_t title =
        rect_at(card.x + edge, rect_bottom(picture) + 3, card.width - 2 * edge, 24);

    gfx_round_rect(gfx, card, UI_RADIUS, lit ? UI_CONTROL : UI_PANEL);
    gfx_clip(gfx, picture);
    gfx_round_rect(gfx, card, UI_RADIUS, color_mix(UI_NIGHT, game->color, lit ? 120 : 80));
    gfx_circle(gfx, rect_middle_x(icon), rect_middle_y(icon),
               int_min(HALO_RADIUS, card.width / 2 - 1),
               color_mix(UI_NIGHT, game->color, lit ? 170 : 115));
    gfx_unclip(gfx);
    gfx_rect(gfx, rect_at(card.x, rect_bottom(picture) - 2, card.width, 2), game->color);
    if (game->icon != NULL) {
        const rect_t place = rect_centred(icon, game->icon->width, game->icon->height);
        gfx_sprite(gfx, game->icon, place.x, place.y);
    }
    gfx_label(gfx, font, title, ALIGN_CENTRE, UI_TEXT, game->title);
    if (game->tagline != NULL) {
        gfx_paragraph(gfx, &font_small,
                      rect_at(title.x, rect_bottom(title), title.width, 2 * font_small.line_height),
                      ALIGN_CENTRE, UI_TEXT_DIM, game->tagline);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    enum { DISC_RADIUS = 14, DISC_X = UI_MARGIN + DISC_RADIUS, DISC_Y = HEADER_HEIGHT / 2 };
    const ui_menu_t *menu = &console->screens.menu;

    ui_draw_page(gfx, NULL);
    gfx_ring(gfx, DISC_X, DISC_Y, DISC_RADIUS, 5, UI_ACCENT);
    gfx_circle(gfx, DISC_X, DISC_Y, 5, UI_FOCUS);
    gfx_text(gfx, &font_heading, DISC_X + DISC_RADIUS + 8, DISC_Y - font_heading.line_height / 2,
             ALIGN_LEFT, UI_TEXT, "Discade");
    for (int i = 0; i < menu->count; i++) {
        const ui_control_t *control = &menu->controls[i];
        if (control->id < CARDS_MAX) {
            draw_card(gfx, game_at(console, control->id), control->rect, i == menu->touched);
        }
    }
}

const ui_screen_t launcher_screen = {.enter = enter, .update = update, .draw = draw};

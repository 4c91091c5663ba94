/* The terms of a new game. */
#include "games/chess/screens/offer.h"

enum { START, SIDE, LEVEL, CLOCK };
enum { CLOCKS = 8, NOTE_ROW = 3, BUTTON_ROW = 4 };

static const char *const side_names[] = {"White", "Black", "Random"};
static const char *const clock_names[CLOCKS] = {
    "Count up", "1 min",        "3 min + 2 s",   "5 min",
    "10 min",   "10 min + 5 s", "15 min + 10 s", "30 min",
};
static const struct {
    uint8_t minutes, increment_s;
} clocks[CLOCKS] = {{0, 0}, {1, 0}, {3, 2}, {5, 0}, {10, 0}, {10, 5}, {15, 10}, {30, 0}};

static bool is_for_one(const chess_t *game)
{
    return game->screens.current == &chess_one_player_screen;
}

static int preferred_clock(const chess_preferences_t *preferences)
{
    int clock = CLOCKS - 1;

    while (clock > 0 && (clocks[clock].minutes != preferences->minutes ||
                         clocks[clock].increment_s != preferences->increment_s)) {
        clock--;
    }
    return clock;
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t screen = io->board->screen;
    const chess_preferences_t *preferences = &game->preferences;
    ui_menu_t *menu = &game->screens.menu;
    const bool has_position = game->errand.has_position;
    const int columns = has_position ? 3 : 2;
    int row = 0;

    ui_add_button(menu, START, "Start", chess_page_cell(screen, BUTTON_ROW, columns, columns - 1))
        ->primary = true;
    ui_add_back(menu, chess_page_cell(screen, BUTTON_ROW, columns, 0));
    if (has_position) {
        ui_add_link(menu, is_for_one(game) ? "Two players" : "One player",
                    chess_page_cell(screen, BUTTON_ROW, columns, 1),
                    is_for_one(game) ? &chess_two_players_screen : &chess_one_player_screen);
    }
    if (is_for_one(game)) {
        ui_add_choice(menu, SIDE, "Play as", chess_page_cell(screen, row++, 1, 0), side_names,
                      COUNT_OF(side_names),
                      has_position ? game->offered.now.position.side : preferences->side);
        ui_add_slider(menu, LEVEL, "Level", chess_page_cell(screen, row++, 1, 0), CHESS_MIN_LEVEL,
                      CHESS_MAX_LEVEL, preferences->level);
    }
    ui_add_choice(menu, CLOCK, "Clock", chess_page_cell(screen, row, 1, 0), clock_names, CLOCKS,
                  preferred_clock(preferences));
}

static const ui_screen_t *start(chess_t *game, game_io_t *io)
{
    chess_preferences_t *preferences = &game->preferences;
    const int clock = ui_menu_value(&game->screens.menu, CLOCK);
    chess_terms_t terms = {.computer = MATCH_NOBODY};
    chess_position_t position;

    if (is_for_one(game)) {
        preferences->side = (uint8_t)ui_menu_value(&game->screens.menu, SIDE);
        preferences->level = (uint8_t)ui_menu_value(&game->screens.menu, LEVEL);
        terms.computer = preferences->side == PREFER_RANDOM_SIDE
                             ? (uint8_t)random_below(&io->random, 2)
                             : (uint8_t)chess_opponent(preferences->side);
    }
    terms.level = preferences->level;
    terms.minutes = preferences->minutes = clocks[clock].minutes;
    terms.increment_s = preferences->increment_s = clocks[clock].increment_s;
    chess_preferences_save(&io->saves, preferences);
    chess_position_start(&position);
    return chess_offer_new(game, io, terms,
                           game->errand.has_position ? &game->offered.now.position : &position);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;

    if (chosen == UI_BACK) {
        return game->errand.back != NULL ? game->errand.back : &chess_title_screen;
    }
    return chosen == START ? start(game, io) : NULL;
}

/* The two armies' back ranks, where the computer's settings would be. */
static void draw_armies(const chess_t *game, gfx_t *gfx)
{
    const int size = game->scene.layout->board.width / 8;
    const rect_t row = chess_page_cell(gfx_screen(gfx), 2, 1, 0);
    const rect_t area = rect_at(rect_middle_x(row) - 4 * size, row.y - UI_GAP, 8 * size, 2 * size);
    chess_position_t start;

    chess_position_start(&start);
    for (int i = 0; i < 16; i++) {
        const rect_t cell = rect_cell(area, 8, 2, 0, i);
        const chess_piece_t piece = start.board[chess_square(i % 8, i < 8 ? 7 : 0)];

        gfx_rect(gfx, cell, chess_square_color((i + i / 8) % 2 != 0));
        gfx_sprite(gfx, chess_piece_sprite(piece, size), cell.x, cell.y);
    }
}

/* Beside the heading, clear of a finger on the slider. */
static void draw_rating(gfx_t *gfx, int level)
{
    const int right = rect_right(ui_page_body(gfx_screen(gfx)));
    char text[CHESS_WORDS_BYTES];

    gfx_text(gfx, &font_small, right, 5, ALIGN_RIGHT, UI_TEXT_DIM, "Rating:");
    gfx_text(gfx, &font_small, right, 19, ALIGN_RIGHT, UI_ACCENT,
             text_format(text, sizeof text, "roughly %d", chess_level_rating(level)));
}

static void draw_notes(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    static const char *const levels[CHESS_MAX_LEVEL] = {
        "Has only just learned the moves",
        "A beginner who leaves pieces hanging",
        "Sees simple threats, most of the time",
        "A casual player with some blind spots",
        "Steady, but can be caught by a trick",
        "Seldom gives anything away",
        "Punishes loose play",
        "Looks well ahead",
        "Very hard to beat",
        "Full strength",
    };
    const int clock = ui_menu_value(&game->screens.menu, CLOCK);
    const rect_t area = chess_page_cell(gfx_screen(gfx), is_for_one(game) ? NOTE_ROW : 1, 1, 0);

    if (is_for_one(game) && !game->is_as_1_0) {
        draw_rating(gfx, ui_menu_value(&game->screens.menu, LEVEL));
    }
    if (is_for_one(game)) {
        gfx_label(gfx, &font_body, rect_cell(area, 1, 2, 0, 0), ALIGN_CENTRE, UI_TEXT,
                  levels[ui_menu_value(&game->screens.menu, LEVEL) - CHESS_MIN_LEVEL]);
    }
    gfx_label(gfx, &font_body, rect_cell(area, 1, 2, 0, is_for_one(game)), ALIGN_CENTRE,
              UI_TEXT_DIM,
              clocks[clock].minutes == 0       ? "Take all the time that you like"
              : clocks[clock].increment_s == 0 ? "Run out of time, and you lose"
                                               : "Each move earns a few seconds more");
    if (!is_for_one(game)) {
        draw_armies(game, gfx);
    }
}

const ui_screen_t chess_one_player_screen = {
    .heading = "Play the computer", .enter = enter, .update = update, .draw_over = draw_notes};
const ui_screen_t chess_two_players_screen = {
    .heading = "Play a friend", .enter = enter, .update = update, .draw_over = draw_notes};

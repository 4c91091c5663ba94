/* The player's career against the computer, with a heat map of their shots. */
#include "games/battleship/screens/screens.h"
#include "games/battleship/screens/words.h"

enum { RESET };

enum {
    BUTTON_WIDTH = 92,
    COLUMN_WIDTH = 40,
    TABLE_ROWS = 7,
    BAND_PADDING = 4,
    COLD = COLOR(0x12356A),
    WARM = COLOR(0xC8456A),
    HOT = COLOR(0xFFD766),
};

static rect_t heat_map_rect(rect_t screen)
{
    const rect_t body = ui_page_body(screen);
    const int room = body.height - UI_BUTTON_HEIGHT - UI_GAP - font_small.line_height;
    const int side = room / SEA_SIDE * SEA_SIDE;

    return rect_at(rect_right(body) - side, body.y + font_small.line_height + 2, side, side);
}

static void enter(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const rect_t body = ui_page_body(io->board->screen);
    const int y = rect_bottom(body) - UI_BUTTON_HEIGHT;

    ui_add_back(&game->screens.menu, rect_at(body.x, y, BUTTON_WIDTH, UI_BUTTON_HEIGHT));
    ui_add_button(&game->screens.menu, RESET, "Reset",
                  rect_at(rect_right(body) - BUTTON_WIDTH, y, BUTTON_WIDTH, UI_BUTTON_HEIGHT))
        ->disabled = battleship_career_games(&game->career) == 0;
}

static const ui_screen_t *reset(void *state, game_io_t *io)
{
    battleship_flow_reset_career(state, io);
    return &battleship_statistics_screen;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    if (chosen != RESET) {
        return NULL;
    }
    return ui_ask(&game->screens, io, "Reset the statistics?",
                  "The computer also forgets what it has learnt about you.", "Erase", reset,
                  "Cancel", NULL);
}

static color_t heat_color(int strikes, int most)
{
    const int heat = strikes * 2 * UINT8_MAX / int_max(most, 1);

    return heat <= UINT8_MAX ? color_mix(COLD, WARM, heat) : color_mix(WARM, HOT, heat - UINT8_MAX);
}

static void draw_heat_map(const career_t *career, gfx_t *gfx, rect_t map)
{
    int most = 0;

    for (int cell = 0; cell < SEA_CELLS; cell++) {
        most = int_max(most, career->strikes[cell]);
    }
    gfx_text(gfx, &font_small, rect_middle_x(map), map.y - font_small.line_height - 2, ALIGN_CENTRE,
             UI_TEXT_DIM, "Where you strike");
    map = rect_at(map.x, map.y, map.width - 1, map.height - 1);
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        gfx_rect(gfx, rect_cell(map, SEA_SIDE, SEA_SIDE, 1, cell),
                 heat_color(career->strikes[cell], most));
    }
}

static void draw_row(gfx_t *gfx, rect_t table, int row, const char *name, const char *value)
{
    const rect_t rect = rect_cell(table, 1, TABLE_ROWS, 0, row);

    gfx_label(gfx, &font_body, rect, ALIGN_LEFT, UI_TEXT_DIM, name);
    gfx_label(gfx, &font_bold, rect, ALIGN_RIGHT, UI_ACCENT, value);
}

static void draw_score(gfx_t *gfx, rect_t table, int row, const char *name, int wins, int losses)
{
    rect_t rect = rect_cell(table, 1, TABLE_ROWS, 0, row);
    char words[WORDS_BYTES];

    gfx_label(gfx, &font_body, rect, ALIGN_LEFT, UI_TEXT_DIM, name);
    rect.width -= COLUMN_WIDTH;
    gfx_label(gfx, &font_bold, rect, ALIGN_RIGHT, UI_GOOD,
              text_format(words, sizeof words, "%d", wins));
    rect.width += COLUMN_WIDTH;
    gfx_label(gfx, &font_bold, rect, ALIGN_RIGHT, UI_BAD,
              text_format(words, sizeof words, "%d", losses));
}

static void draw_table(const career_t *career, gfx_t *gfx, rect_t table)
{
    char words[WORDS_BYTES];
    const int wins = battleship_career_wins(career);
    int row = 1;

    for (int band = 1; band < TABLE_ROWS; band += 2) {
        gfx_round_rect(gfx, rect_cell(table, 1, TABLE_ROWS, 0, band), BAND_PADDING, UI_PANEL);
    }
    table = rect_at(table.x + BAND_PADDING, table.y, table.width - 2 * BAND_PADDING, table.height);
    gfx_text(gfx, &font_small, rect_right(table) - COLUMN_WIDTH, table.y, ALIGN_RIGHT, UI_TEXT_DIM,
             "Won");
    gfx_text(gfx, &font_small, rect_right(table), table.y, ALIGN_RIGHT, UI_TEXT_DIM, "Lost");
    for (int level = 0; level < GUN_LEVELS; level++) {
        draw_score(gfx, table, row++, battleship_gun_level_names[level], career->wins[level],
                   career->losses[level]);
    }
    draw_score(gfx, table, row++, "Total", wins, battleship_career_games(career) - wins);
    draw_row(gfx, table, row++, "Accuracy",
             battleship_say_accuracy(career->hits, career->shots, words));
    draw_row(gfx, table, row, "Best game", battleship_say_best(career->best_shots, words));
}

static void draw(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
    const rect_t body = ui_page_body(gfx_screen(gfx));
    const rect_t map = heat_map_rect(gfx_screen(gfx));
    const int games = battleship_career_games(&game->career);
    char words[WORDS_BYTES];

    gfx_label(gfx, &font_small, rect_at(body.x, 0, body.width, UI_HEADER_HEIGHT), ALIGN_RIGHT,
              UI_TEXT,
              text_format(words, sizeof words, "%d game%s played", games, games == 1 ? "" : "s"));
    draw_table(&game->career, gfx,
               rect_at(body.x, body.y, map.x - body.x - UI_GAP, rect_bottom(map) - body.y));
    draw_heat_map(&game->career, gfx, map);
}

const ui_screen_t battleship_statistics_screen = {
    .heading = "Statistics",
    .enter = enter,
    .update = update,
    .draw = draw,
    .back = &battleship_title_screen,
};

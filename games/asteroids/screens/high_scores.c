/* high_scores.c - the high scores of both modes, side by side. */
#include "games/asteroids/state.h"

enum { BACK_WIDTH = 140, PADDING = 5, INITIALS_X = 20, NUMBER_BYTES = 12 };

static void enter(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const rect_t body = ui_page_body(io->board->screen);

    ui_add_back(&game->screens.menu,
                rect_at(rect_middle_x(body) - BACK_WIDTH / 2, rect_bottom(body) - UI_BUTTON_HEIGHT,
                        BACK_WIDTH, UI_BUTTON_HEIGHT));
}

static void draw_row(gfx_t *gfx, rect_t rect, const scores_t *scores, int row, bool is_new)
{
    const rect_t line = rect_at(rect.x + PADDING, rect.y, rect.width - 2 * PADDING, rect.height);
    const rect_t rest = rect_at(line.x + INITIALS_X, line.y, line.width - INITIALS_X, line.height);
    const color_t color = is_new ? UI_ACCENT : UI_TEXT;
    char number[NUMBER_BYTES];

    if (is_new) {
        gfx_round_rect(gfx, rect, PADDING, UI_CONTROL);
    }
    gfx_label(gfx, &font_body, line, ALIGN_LEFT, row < scores->count ? UI_TEXT_DIM : UI_EDGE,
              text_format(number, sizeof number, "%d", row + 1));
    if (row < scores->count) {
        gfx_label(gfx, &font_bold, rest, ALIGN_LEFT, color, scores->entries[row].initials.letters);
        gfx_label(gfx, &font_bold, rest, ALIGN_RIGHT, color,
                  text_format(number, sizeof number, "%d", scores->entries[row].score));
    }
}

static void draw_table(const asteroids_t *game, gfx_t *gfx, rect_t panel, game_mode_t mode)
{
    const rect_t inside = rect_inset(panel, PADDING);
    const int lines = SCORES_MAX + 1;

    ui_draw_panel(gfx, panel);
    gfx_label(gfx, &font_bold, rect_cell(inside, 1, lines, 0, 0), ALIGN_CENTRE, UI_FOCUS,
              asteroids_world_rules[mode].name);
    for (int row = 0; row < SCORES_MAX; row++) {
        draw_row(gfx, rect_cell(inside, 1, lines, 0, row + 1), &game->scores[mode], row,
                 mode == game->mode && row == game->new_row);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;
    rect_t tables = ui_page_body(gfx_screen(gfx));

    tables.height -= UI_BUTTON_HEIGHT + UI_GAP;

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        draw_table(game, gfx, rect_cell(tables, MODE_COUNT, 1, UI_GAP, mode), (game_mode_t)mode);
    }
}

const ui_screen_t asteroids_scores_screen = {
    .heading = "High scores",
    .enter = enter,
    .draw = draw,
    .back = &asteroids_title_screen,
};

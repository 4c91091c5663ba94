/* levels.c - the choice of level, with each one's best time and medal. */
#include "games/wick/medals.h"
#include "games/wick/state.h"
#include "wick_assets.h"

enum {
    COLUMNS = 3,
    ROWS = LEVEL_COUNT / COLUMNS,
    BACK_WIDTH = 70,
    MEDAL_RADIUS = 9,
    LINE_BYTES = 32
};

static rect_t card(rect_t screen, int level)
{
    return rect_cell(ui_page_body(screen), COLUMNS, ROWS, UI_GAP, level);
}

static void enter(void *state, game_io_t *io)
{
    wick_t *game = state;
    ui_menu_t *menu = &game->screens.menu;
    const rect_t screen = io->board->screen;

    music_loop(io->audio, &wick_night_tune);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        ui_control_t *control =
            ui_add_button(menu, level, wick_level_name(level), card(screen, level));

        control->plain = true;
        control->disabled = level > wick_next_level(game);
    }
    ui_add_back(menu,
                rect_at(screen.width - UI_MARGIN - BACK_WIDTH, 3, BACK_WIDTH, UI_BUTTON_HEIGHT));
    ui_menu_focus(menu, game->run.level);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    return chosen >= 0 ? wick_begin(state, io, chosen) : NULL;
}

static void draw_card(const wick_t *game, gfx_t *gfx, int level)
{
    const rect_t rect = card(gfx_screen(gfx), level), inside = rect_inset(rect, UI_GAP);
    const rect_t top = rect_cell(inside, 1, 2, 0, 0), bottom = rect_cell(inside, 1, 2, 0, 1);
    const bool is_open = level <= wick_next_level(game);
    const int ticks = game->best_ticks[level];
    const map_tags_t *tags = wick_levels[level]->tags;
    const color_t sky = color_mix(map_number(tags, "sky", 0), map_number(tags, "horizon", 0), 50);
    char time[TIME_BYTES];

    gfx_round_rect(gfx, rect, UI_RADIUS, is_open ? sky : UI_PANEL);
    gfx_label(gfx, &font_bold, top, ALIGN_LEFT, is_open ? UI_TEXT : UI_EDGE,
              wick_level_name(level));
    gfx_label(gfx, &font_body, bottom, ALIGN_LEFT, is_open ? UI_TEXT : UI_EDGE,
              ticks > 0 ? wick_time_text(time, ticks)
              : is_open ? "New"
                        : "Locked");
    if (ticks > 0) {
        wick_medal_draw(gfx, wick_medal_for(level, ticks), rect_right(bottom) - MEDAL_RADIUS,
                        rect_middle_y(bottom), MEDAL_RADIUS);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const wick_t *game = state;
    char time[TIME_BYTES], line[LINE_BYTES];
    int total = 0;

    for (int level = 0; level < LEVEL_COUNT; level++) {
        draw_card(game, gfx, level);
        total += game->best_ticks[level];
    }
    if (wick_next_level(game) == LEVEL_COUNT) {
        gfx_label(gfx, &font_body, rect_at(0, 0, gfx_screen(gfx).width, UI_HEADER_HEIGHT),
                  ALIGN_CENTRE, UI_ACCENT,
                  text_format(line, sizeof line, "In all %s", wick_time_text(time, total)));
    }
}

const ui_screen_t wick_levels_screen = {.heading = "Levels",
                                        .enter = enter,
                                        .update = update,
                                        .draw = draw,
                                        .back = &wick_title_screen};

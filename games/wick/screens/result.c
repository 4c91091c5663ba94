/* result.c - the beacon is lit: the time, its medal, and the next time to beat. */
#include "games/wick/medals.h"
#include "games/wick/scene.h"
#include "games/wick/state.h"
#include "wick_assets.h"

enum { NEXT, AGAIN };
enum { WIDTH = 288, HEIGHT = 200, MEDAL_RADIUS = 26, TIME_Y = 36, TEXT_X = 116, LINE_BYTES = 40 };

static rect_t content_of(rect_t screen)
{
    return rect_inset(rect_centred(screen, WIDTH, HEIGHT), UI_MARGIN);
}

static bool is_last(const wick_t *game)
{
    return game->run.level == LEVEL_COUNT - 1;
}

static void enter(void *state, game_io_t *io)
{
    enum { BUTTONS_HEIGHT = 2 * UI_BUTTON_HEIGHT + UI_GAP };
    wick_t *game = state;
    ui_menu_t *menu = &game->screens.menu;
    const rect_t content = content_of(io->board->screen);
    const rect_t buttons =
        rect_at(content.x, rect_bottom(content) - BUTTONS_HEIGHT, content.width, BUTTONS_HEIGHT);
    const rect_t top = rect_cell(buttons, 1, 2, UI_GAP, 0),
                 bottom = rect_cell(buttons, 1, 2, UI_GAP, 1);

    if (is_last(game)) {
        music_loop(io->audio, &wick_night_tune);
        ui_add_link(menu, "Levels", top, &wick_levels_screen)->primary = true;
        ui_add_button(menu, AGAIN, "Play again", bottom);
        return;
    }
    ui_add_button(menu, NEXT, "Next level", top)->primary = true;
    ui_add_button(menu, AGAIN, "Play again", rect_cell(bottom, 2, 1, UI_GAP, 0));
    ui_add_link(menu, "Levels", rect_cell(bottom, 2, 1, UI_GAP, 1), &wick_levels_screen);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    wick_t *game = state;

    return chosen >= 0 ? wick_begin(game, io, game->run.level + (chosen == NEXT)) : NULL;
}

static void draw_times(const wick_t *game, gfx_t *gfx, int x, int y)
{
    const int level = game->run.level, before = game->ghost.ticks, gain = before - game->run.ticks;
    const medal_t best = wick_medal_for(level, game->best_ticks[level]);
    char time[TIME_BYTES], line[LINE_BYTES];

    gfx_text(gfx, &font_title, x, y, ALIGN_LEFT, UI_TEXT, wick_time_text(time, game->run.ticks));
    y += font_title.line_height;
    if (before > 0) {
        text_format(line, sizeof line, gain > 0 ? "New best, by %s" : "Your best is %s",
                    wick_time_text(time, gain > 0 ? gain : before));
    } else {
        text_format(line, sizeof line, "%s medal", wick_medal_names[best]);
    }
    gfx_text(gfx, &font_body, x, y, ALIGN_LEFT, gain > 0 ? UI_GOOD : UI_TEXT, line);
    y += font_body.line_height;
    if (best != MEDAL_GOLD) {
        text_format(line, sizeof line, "%s needs %s", wick_medal_names[best - 1],
                    wick_time_text(time, wick_medal_ticks(level, best - 1)));
        gfx_text(gfx, &font_body, x, y, ALIGN_LEFT, UI_TEXT_DIM, line);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const wick_t *game = state;
    const rect_t content = content_of(gfx_screen(gfx));
    char line[LINE_BYTES];

    wick_scene_draw(gfx, &game->world, NULL);
    ui_draw_panel(gfx, rect_inset(content, -UI_MARGIN));
    text_format(line, sizeof line, "Beacon %d of %d is lit", game->run.level + 1, LEVEL_COUNT);
    gfx_text(gfx, &font_heading, rect_middle_x(content), content.y, ALIGN_CENTRE, UI_ACCENT,
             is_last(game) ? "All nine beacons burn!" : line);
    wick_medal_draw(gfx, wick_medal_for(game->run.level, game->run.ticks),
                    content.x + TEXT_X - 2 * MEDAL_RADIUS, content.y + TIME_Y + MEDAL_RADIUS,
                    MEDAL_RADIUS);
    draw_times(game, gfx, content.x + TEXT_X - UI_MARGIN, content.y + TIME_Y - UI_MARGIN);
}

const ui_screen_t wick_result_screen = {.enter = enter, .update = update, .draw = draw};

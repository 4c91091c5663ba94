/* result.c - game over, or victory. */
#include "games/asteroids/scene.h"
#include "games/asteroids/state.h"

enum {
    WIDTH = 280,
    HEIGHT = 216,
    FIGURES_Y = 64,
    FIGURES_HEIGHT = 58,
    BUTTONS_HEIGHT = 2 * UI_BUTTON_HEIGHT + UI_GAP,
    ORNAMENT_PX = 24, /* in from each side */
    FIGURE_BYTES = 12,
};

static rect_t content_of(rect_t screen)
{
    return rect_centred(screen, WIDTH, HEIGHT);
}

static void enter(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const rect_t content = content_of(io->board->screen);
    const rect_t buttons =
        rect_at(content.x, rect_bottom(content) - BUTTONS_HEIGHT, WIDTH, BUTTONS_HEIGHT);
    const rect_t top = rect_cell(buttons, 1, 2, UI_GAP, 0);
    const rect_t bottom = rect_cell(buttons, 1, 2, UI_GAP, 1);
    scores_t *scores = &game->scores[game->mode];
    ui_menu_t *menu = &game->screens.menu;

    game->new_row = asteroids_scores_add(scores, game->world.score);
    /* Saved at once under the last initials, so the score outlives a player who never signs. */
    if (game->new_row != SCORES_UNRANKED || game->saved_unfinished) {
        asteroids_scores_save(scores, &io->saves, game->mode);
        game->saved_unfinished = false;
    }
    if (game->new_row == SCORES_UNRANKED) {
        ui_add_link(menu, "Play again", top, &asteroids_play_screen)->primary = true;
        ui_add_link(menu, "Title screen", bottom, &asteroids_title_screen);
        return;
    }
    ui_add_link(menu, "Enter initials", top, &asteroids_initials_screen)->primary = true;
    ui_add_link(menu, "Play again", rect_cell(bottom, 2, 1, UI_GAP, 0), &asteroids_play_screen);
    ui_add_link(menu, "Title screen", rect_cell(bottom, 2, 1, UI_GAP, 1), &asteroids_title_screen);
}

static void draw_figures(const world_t *world, gfx_t *gfx, rect_t panel)
{
    const struct {
        const char *name, *unit;
        int value;
        color_t color;
    } figures[] = {
        {"Wave", "", world->wave, UI_TEXT},
        {"Score", "", world->score, UI_ACCENT},
        {"Accuracy", "%", world->hits * 100 / int_max(world->shots, 1), UI_TEXT},
    };
    char text[FIGURE_BYTES];

    ui_draw_panel(gfx, panel);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        const rect_t cell = rect_cell(rect_inset(panel, UI_GAP + 2), COUNT_OF(figures), 1, 0, i);

        gfx_text(gfx, &font_small, rect_middle_x(cell), cell.y, ALIGN_CENTRE, UI_TEXT_DIM,
                 figures[i].name);
        gfx_text(gfx, &font_heading, rect_middle_x(cell),
                 rect_bottom(cell) - font_heading.line_height, ALIGN_CENTRE, figures[i].color,
                 text_format(text, sizeof text, "%d%s", figures[i].value, figures[i].unit));
    }
}

static const char *verdict(const asteroids_t *game)
{
    if (game->new_row != SCORES_UNRANKED) {
        return game->new_row == 0 ? "New high score: the best yet!" : "New high score!";
    }
    return game->world.outcome == WORLD_WON ? "The way home is clear" : "Lost among the rocks";
}

/* Either side of the heading: the way home, or the rocks that barred it. */
static void draw_ornaments(gfx_t *gfx, rect_t content, bool won)
{
    const int left = content.x + ORNAMENT_PX;
    const int right = rect_right(content) - ORNAMENT_PX;
    const int y = content.y + font_title.line_height / 2;

    if (won) {
        asteroids_scene_draw_ship(
            gfx, &(ship_t){.body = asteroids_body_at(left, y), .thrusting = true}, 0);
        asteroids_scene_draw_earth(gfx, right, y);
    } else {
        asteroids_scene_draw_rock(
            gfx, &(rock_t){.body = asteroids_body_at(left, y), .size = ROCK_SMALL});
        asteroids_scene_draw_rock(
            gfx, &(rock_t){.body = asteroids_body_at(right, y), .size = ROCK_SMALL, .look = 1});
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;
    const rect_t content = content_of(gfx_screen(gfx));
    const int middle = rect_middle_x(content);
    const bool won = game->world.outcome == WORLD_WON;

    asteroids_scene_draw_sky(gfx, 0);
    draw_ornaments(gfx, content, won);
    gfx_text(gfx, &font_title, middle, content.y, ALIGN_CENTRE, won ? UI_GOOD : UI_BAD,
             won ? "Victory" : "Game over");
    gfx_text(gfx, &font_body, middle, content.y + font_title.line_height + 2, ALIGN_CENTRE, UI_TEXT,
             verdict(game));
    draw_figures(&game->world, gfx,
                 rect_at(content.x, content.y + FIGURES_Y, WIDTH, FIGURES_HEIGHT));
}

/* B does nothing here: it was the thrust button a moment ago. */
const ui_screen_t asteroids_result_screen = {.enter = enter, .draw = draw};

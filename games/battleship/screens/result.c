/* Who won, and how well. */
#include "games/battleship/screens/screens.h"
#include "games/battleship/screens/words.h"
#include "games/battleship/view/seascape.h"

enum { PLAY_AGAIN };
enum { MENU_WIDTH = 280, WATER_HEIGHT = 110, FIGURES = 3, GOING_DOWN_TICKS = 200 };

static rect_t button_area(rect_t screen)
{
    return rect_at((screen.width - MENU_WIDTH) / 2, screen.height - UI_BUTTON_HEIGHT - UI_MARGIN,
                   MENU_WIDTH, UI_BUTTON_HEIGHT);
}

static void enter(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const rect_t area = button_area(io->board->screen);

    ui_add_button(&game->screens.menu, PLAY_AGAIN, "Play again", rect_cell(area, 2, 1, UI_GAP, 1))
        ->primary = true;
    ui_add_link(&game->screens.menu, "Main menu", rect_cell(area, 2, 1, UI_GAP, 0),
                &battleship_title_screen);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    return chosen == PLAY_AGAIN ? battleship_new_game(game, io, game->progress.opponent) : NULL;
}

static void draw_figure(gfx_t *gfx, int index, const char *name, const char *value, color_t color)
{
    const rect_t buttons = button_area(gfx_screen(gfx));
    const int x = rect_middle_x(rect_cell(buttons, FIGURES, 1, 0, index));
    const int name_y = buttons.y - UI_MARGIN - font_small.line_height;

    gfx_text(gfx, &font_small, x, name_y, ALIGN_CENTRE, UI_TEXT_DIM, name);
    gfx_text(gfx, &font_heading, x, name_y - font_heading.line_height, ALIGN_CENTRE, color, value);
}

static void draw_figures(const battleship_t *game, gfx_t *gfx, bool won)
{
    const sighting_t *sightings = game->progress.match.sightings;
    const int shots = battleship_cells_count(sightings[game->viewer].shots);
    const int hits = battleship_cells_count(sightings[game->viewer].hits);
    const sighting_t *losers_view = &sightings[won ? other_player(game->viewer) : game->viewer];
    char words[WORDS_BYTES];

    draw_figure(gfx, 0, game->battle.new_best ? "Shots: a new best!" : "Shots",
                text_format(words, sizeof words, "%d", shots),
                game->battle.new_best ? UI_GOOD : UI_ACCENT);
    draw_figure(gfx, 1, "Accuracy", battleship_say_accuracy(hits, shots, words), UI_ACCENT);
    draw_figure(gfx, 2, won ? "Ships lost" : "Ships sunk",
                text_format(words, sizeof words, "%d", battleship_sighting_sunk_count(losers_view)),
                UI_ACCENT);
}

static void draw(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
    const bool won = battleship_match_winner(&game->progress.match) == game->viewer;
    const int horizon_y = gfx_screen(gfx).height - WATER_HEIGHT;
    char words[WORDS_BYTES];

    if (!won) {
        battleship_seascape_draw(
            gfx, SKY_NIGHT, horizon_y,
            ease(EASE_IN_OUT, 0, SEASCAPE_SUNK_PX, (int)game->screens.ticks, GOING_DOWN_TICKS),
            "Defeat");
    } else if (has_two_players(game)) {
        battleship_seascape_draw(
            gfx, SKY_SUNSET, horizon_y, 0,
            text_format(words, sizeof words, "%s wins!", battleship_say_player(game->viewer)));
    } else {
        battleship_seascape_draw(gfx, SKY_SUNSET, horizon_y, 0, "Victory!");
    }
    draw_figures(game, gfx, won);
}

const ui_screen_t battleship_result_screen = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .back = &battleship_title_screen,
};

/* All that has no button beside the board. The clocks stand still meanwhile. */
#include "games/chess/autosave.h"
#include "games/chess/match/words.h"
#include "games/chess/scene.h"
#include "games/chess/study.h"

enum { OFFER_DRAW, RESIGN, COMPUTER, LEVEL, GAUGE, ANALYSE, SET_UP };

/* Beside the heading, counted from the right. */
static rect_t heading_cell(rect_t screen, int place)
{
    enum { WIDTH = 64, TOP = 3 };

    return rect_at(screen.width - UI_MARGIN - WIDTH - place * (WIDTH + UI_GAP), TOP, WIDTH,
                   UI_HEADER_HEIGHT - TOP - UI_GAP);
}

static void enter(void *state, game_io_t *io)
{
    static const char *const roles[] = {
        [CHESS_WHITE] = "Plays White", [CHESS_BLACK] = "Plays Black", [MATCH_NOBODY] = "Off"};
    chess_t *game = state;
    const rect_t screen = io->board->screen;
    const chess_match_t *match = &game->match;
    const bool is_over = chess_match_is_over(match);
    ui_menu_t *menu = &game->screens.menu;
    rect_t gauge = chess_page_cell(screen, 4, 3, 1);

    game->computer_before = match->terms.computer;
    gauge.width = (int16_t)(rect_right(chess_page_cell(screen, 4, 1, 0)) - gauge.x);
    ui_add_link(menu, "Save", chess_page_cell(screen, 0, 3, 0), &chess_save_screen);
    ui_add_link(menu, "Load", chess_page_cell(screen, 0, 3, 1), &chess_load_screen);
    ui_add_link(menu, "New game", chess_page_cell(screen, 0, 3, 2), &chess_title_screen);
    ui_add_button(menu, OFFER_DRAW, "Offer draw", chess_page_cell(screen, 1, 2, 0))->disabled =
        is_over;
    ui_add_button(menu, RESIGN, "Resign", chess_page_cell(screen, 1, 2, 1))->disabled = is_over;
    ui_add_choice(menu, COMPUTER, "Computer", chess_page_cell(screen, 2, 1, 0), roles,
                  COUNT_OF(roles), match->terms.computer);
    ui_add_slider(menu, LEVEL, "Level", chess_page_cell(screen, 3, 1, 0), CHESS_MIN_LEVEL,
                  CHESS_MAX_LEVEL, match->terms.level)
        ->disabled = match->terms.computer == MATCH_NOBODY;
    ui_add_back(menu, chess_page_cell(screen, 4, 3, 0))->primary = true;
    ui_add_toggle(menu, GAUGE, "Evaluation bar", gauge, game->preferences.shows_gauge);
    if (!game->is_as_1_0) {
        ui_add_link(menu, "Review", heading_cell(screen, 2), &chess_review_screen)->disabled =
            match->ply_count == 0;
        ui_add_button(menu, ANALYSE, "Analyse", heading_cell(screen, 1));
        ui_add_button(menu, SET_UP, "Set up", heading_cell(screen, 0));
    }
}

/* The one who resigns or offers. */
static chess_colour_t player_of(const chess_match_t *match)
{
    return match->terms.computer == MATCH_NOBODY ? (chess_colour_t)match->now.position.side
                                                 : chess_opponent(match->terms.computer);
}

static const ui_screen_t *resign(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_scene_end(game, io, MATCH_RESIGNATION, chess_defeat_of(player_of(&game->match)));
    return &chess_play_screen;
}

static const ui_screen_t *agree(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_scene_end(game, io, MATCH_AGREEMENT, PGN_DRAWN);
    return &chess_play_screen;
}

static const ui_screen_t *decline(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    ui_toast_show(&game->screens.toast, "Draw declined");
    return &chess_play_screen;
}

static const ui_screen_t *offer_draw(chess_t *game, game_io_t *io)
{
    const chess_colour_t player = player_of(&game->match);
    char text[UI_DIALOG_TEXT_BYTES];

    if (game->match.terms.computer != MATCH_NOBODY) {
        chess_scene_ask_computer(game, io, JOB_OFFER);
        return &chess_play_screen;
    }
    text_format(text, sizeof text, "%s offers a draw. Does %s accept?", chess_words_side(player),
                chess_words_side(chess_opponent(player)));
    return ui_ask(&game->screens, io, "A draw?", text, "Accept", agree, "Decline", decline);
}

static void change_computer(chess_t *game)
{
    chess_terms_t *terms = &game->match.terms;

    terms->computer = (uint8_t)ui_menu_value(&game->screens.menu, COMPUTER);
    terms->level = (uint8_t)ui_menu_value(&game->screens.menu, LEVEL);
    ui_menu_control(&game->screens.menu, LEVEL)->disabled = terms->computer == MATCH_NOBODY;
    game->computer.job = JOB_NONE;
    game->computer_joins = terms->computer != MATCH_NOBODY &&
                           terms->computer != game->computer_before && !game->is_as_1_0;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;

    switch (chosen) {
    case OFFER_DRAW:
        return offer_draw(game, io);
    case RESIGN:
        return ui_ask(&game->screens, io, "Resign?",
                      player_of(&game->match) == CHESS_WHITE ? "Black wins the game."
                                                             : "White wins the game.",
                      "Resign", resign, "Cancel", NULL);
    case COMPUTER:
    case LEVEL:
        change_computer(game);
        return NULL;
    case GAUGE:
        game->preferences.shows_gauge = ui_menu_value(&game->screens.menu, GAUGE);
        chess_preferences_save(&io->saves, &game->preferences);
        return NULL;
    case ANALYSE:
        return chess_study_open(game, &chess_play_screen);
    case SET_UP:
        return chess_editor_open(game, io, &game->scene.shown.position, game->is_turned,
                                 &chess_play_screen);
    case UI_BACK:
        chess_autosave(game, io);
        return &chess_play_screen;
    default:
        return NULL;
    }
}

/* Under the slider's track, at the end that the knob and a finger leave free. */
static void draw_rating(const void *state, gfx_t *gfx)
{
    enum { LEFT_PX = 74, RIGHT_PX = 36 };
    const chess_t *game = state;
    const chess_terms_t terms = game->match.terms;
    const rect_t row = chess_page_cell(gfx_screen(gfx), 3, 1, 0);
    const bool is_low = terms.level <= CHESS_MAX_LEVEL / 2;
    char text[CHESS_WORDS_BYTES];

    if (terms.computer != MATCH_NOBODY && !game->is_as_1_0) {
        gfx_text(
            gfx, &font_small, is_low ? rect_right(row) - RIGHT_PX : row.x + LEFT_PX,
            rect_bottom(row) - font_small.line_height, is_low ? ALIGN_RIGHT : ALIGN_LEFT,
            UI_TEXT_DIM,
            text_format(text, sizeof text, "Rated roughly %d", chess_level_rating(terms.level)));
    }
}

const ui_screen_t chess_options_screen = {
    .heading = "Options", .enter = enter, .update = update, .draw_over = draw_rating};

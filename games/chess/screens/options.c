/* All that has no button beside the board. The clocks stand still meanwhile. */
#include "games/chess/flow.h"
#include "games/chess/match/words.h"
#include "games/chess/scene.h"

enum { SAVE, LOAD, NEW_GAME, OFFER_DRAW, RESIGN, COMPUTER, LEVEL, GAUGE, BACK };

static void enter(chess_t *game, game_io_t *io)
{
    static const char *const roles[] = {
        [CHESS_WHITE] = "Plays White", [CHESS_BLACK] = "Plays Black", [MATCH_NOBODY] = "Off"};
    const rect_t screen = io->board->screen;
    const chess_match_t *match = &game->match;
    const bool is_over = chess_match_is_over(match);
    ui_menu_t *menu = &game->menu;
    rect_t gauge = chess_page_cell(screen, 4, 3, 1);

    gauge.width = (int16_t)(rect_right(chess_page_cell(screen, 4, 1, 0)) - gauge.x);
    ui_menu_open(menu, io);
    ui_add_button(menu, SAVE, "Save", chess_page_cell(screen, 0, 3, 0));
    ui_add_button(menu, LOAD, "Load", chess_page_cell(screen, 0, 3, 1));
    ui_add_button(menu, NEW_GAME, "New game", chess_page_cell(screen, 0, 3, 2));
    ui_add_button(menu, OFFER_DRAW, "Offer draw", chess_page_cell(screen, 1, 2, 0))->disabled =
        is_over;
    ui_add_button(menu, RESIGN, "Resign", chess_page_cell(screen, 1, 2, 1))->disabled = is_over;
    ui_add_choice(menu, COMPUTER, "Computer", chess_page_cell(screen, 2, 1, 0), roles,
                  COUNT_OF(roles), match->terms.computer);
    ui_add_slider(menu, LEVEL, "Level", chess_page_cell(screen, 3, 1, 0), CHESS_MIN_LEVEL,
                  CHESS_MAX_LEVEL, match->terms.level)
        ->disabled = match->terms.computer == MATCH_NOBODY;
    ui_add_button(menu, BACK, "Back", chess_page_cell(screen, 4, 3, 0))->primary = true;
    ui_add_toggle(menu, GAUGE, "Evaluation bar", gauge, game->preferences.shows_gauge);
}

/* The one who resigns or offers. */
static chess_colour_t player_of(const chess_match_t *match)
{
    return match->terms.computer == MATCH_NOBODY ? (chess_colour_t)match->now.position.side
                                                 : chess_opponent(match->terms.computer);
}

static chess_phase_t resign(chess_t *game, game_io_t *io)
{
    chess_scene_end(game, io, MATCH_RESIGNATION, chess_defeat_of(player_of(&game->match)));
    return PHASE_PLAY;
}

static chess_phase_t agree(chess_t *game, game_io_t *io)
{
    chess_scene_end(game, io, MATCH_AGREEMENT, PGN_DRAWN);
    return PHASE_PLAY;
}

static chess_phase_t decline(chess_t *game, game_io_t *io)
{
    (void)io;
    ui_toast_show(&game->toast, "Draw declined");
    return PHASE_PLAY;
}

static chess_phase_t offer_draw(chess_t *game, game_io_t *io)
{
    const chess_colour_t player = player_of(&game->match);
    char text[UI_DIALOG_TEXT_BYTES];

    if (game->match.terms.computer != MATCH_NOBODY) {
        chess_scene_ask_computer(game, io, JOB_OFFER);
        return PHASE_PLAY;
    }
    text_format(text, sizeof text, "%s offers a draw. Does %s accept?", chess_words_side(player),
                chess_words_side(chess_opponent(player)));
    return chess_ask(game, io, "A draw?", text, "Accept", agree, "Decline", decline);
}

static void change_computer(chess_t *game)
{
    chess_terms_t *terms = &game->match.terms;

    terms->computer = (uint8_t)ui_menu_value(&game->menu, COMPUTER);
    terms->level = (uint8_t)ui_menu_value(&game->menu, LEVEL);
    ui_menu_control(&game->menu, LEVEL)->disabled = terms->computer == MATCH_NOBODY;
    game->computer.job = JOB_NONE;
}

static chess_phase_t update(chess_t *game, game_io_t *io)
{
    switch (ui_menu_update(&game->menu, io)) {
    case SAVE:
        return PHASE_SAVE;
    case LOAD:
        return PHASE_LOAD;
    case NEW_GAME:
        return PHASE_TITLE;
    case OFFER_DRAW:
        return offer_draw(game, io);
    case RESIGN:
        return chess_ask(game, io, "Resign?",
                         player_of(&game->match) == CHESS_WHITE ? "Black wins the game."
                                                                : "White wins the game.",
                         "Resign", resign, "Cancel", NULL);
    case COMPUTER:
    case LEVEL:
        change_computer(game);
        return PHASE_SAME;
    case GAUGE:
        game->preferences.shows_gauge = ui_menu_value(&game->menu, GAUGE);
        chess_preferences_save(&io->saves, &game->preferences);
        return PHASE_SAME;
    case BACK:
    case UI_BACK:
        chess_autosave(game, io);
        return PHASE_PLAY;
    default:
        return PHASE_SAME;
    }
}

static void draw(const chess_t *game, gfx_t *gfx)
{
    ui_draw_page(gfx, "Options");
    ui_menu_draw(&game->menu, gfx);
}

const chess_phase_handlers_t chess_options_phase = {.enter = enter, .update = update, .draw = draw};

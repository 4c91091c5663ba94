/* The playing screen's input: the board, and the tools that change the game. */
#include "games/chess/autosave.h"
#include "games/chess/panel.h"
#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "games/chess/tools.h"
#include "kit/input/guard.h"

static const ui_screen_t *play_from_here(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_scene_take_back(game, io, game->scene.ply);
    return NULL;
}

static const ui_screen_t *play_from_end(void *state, game_io_t *io)
{
    (void)io;
    chess_scene_return(state);
    return NULL;
}

/* The player gets the other side, at the bottom of the board. */
static void seat_computer(chess_t *game, game_io_t *io)
{
    game->computer_joins = false;
    if (game->is_turned != (game->match.terms.computer == CHESS_WHITE)) {
        chess_scene_turn(game);
    }
    chess_autosave(game, io);
    if (chess_scene_looks_back(game) && game->match.ending != MATCH_TIME) {
        ui_ask(&game->screens, io, "Play on from here?",
               "To play the computer from the position shown, the later moves are taken back.",
               "From here", play_from_here, "From the end", play_from_end);
    }
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (chess_scene_tries(game)) {
        chess_scene_lay(game, game->is_turned);
    }
    game->scene.arrow = CHESS_NO_MOVE;
    chess_tools_open(game, io);
    if (game->computer_joins) {
        seat_computer(game, io);
    }
}

static const ui_screen_t *take_back(chess_t *game, game_io_t *io)
{
    if (chess_scene_looks_back(game)) {
        return ui_ask(&game->screens, io, "Play on from here?",
                      "All the later moves are taken back.", "Take back", play_from_here, "Cancel",
                      NULL);
    }
    chess_scene_take_back(game, io, chess_plies_after_take_back(&game->match));
    return NULL;
}

static const ui_screen_t *play(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    chess_scene_play(game, io, move, slides);
    return NULL;
}

/* B undoes one thing at a time, and with nothing to undo it is a short cut for the stick. */
static void go_back(chess_t *game)
{
    ui_menu_t *menu = &game->scene.menu;

    if (chess_scene_looks_back(game)) {
        chess_scene_return(game);
    } else {
        ui_menu_focus(menu, ui_menu_has_focus(menu, TABLE_BOARD) ? TOOL_OPTIONS : TABLE_BOARD);
    }
}

/* Away from live play, reaching for a piece of the side to move tries a move. */
static bool reaches_for_piece(const chess_t *game, const game_io_t *io, int chosen)
{
    const chess_scene_t *scene = &game->scene;
    const chess_position_t *position = &scene->shown.position;
    const touch_t *touch = &io->input.touch;
    const int square = chosen == TABLE_BOARD
                           ? chess_board_cell(&scene->board, scene->cursor)
                           : chess_board_square_at(&scene->board, touch->start_x, touch->start_y);

    return chess_scene_is_studied(game) && chess_scene_can_go_on(game) &&
           scene->ticks_to_result == 0 &&
           (scene->hand.selection.square != CHESS_NO_SQUARE ||
            (square != CHESS_NO_SQUARE && (position->by_colour[position->side] >> square & 1)));
}

static const ui_screen_t *use_board(chess_t *game, game_io_t *io, int chosen)
{
    if (chess_scene_awaits_player(game)) {
        return chess_table_handle(game, io, chosen, play);
    }
    if (reaches_for_piece(game, io, chosen)) {
        return chess_table_handle(game, io, chosen, chess_study_try);
    }
    if (chess_table_chosen_square(game, io, chosen) == CHESS_NO_SQUARE) {
        return NULL;
    }
    if (chess_scene_looks_back(game)) {
        chess_scene_return(game);
        return NULL;
    }
    return chess_match_is_over(&game->match) && game->scene.ticks_to_result == 0
               ? &chess_result_screen
               : NULL;
}

static const ui_screen_t *follow(chess_t *game, game_io_t *io, int chosen)
{
    switch (chosen) {
    case UI_BACK:
        go_back(game);
        return NULL;
    case TOOL_TAKE_BACK:
        return take_back(game, io);
    case TOOL_OPTIONS:
        return &chess_options_screen;
    case TOOL_SAVE:
        return &chess_save_screen;
    case TOOL_LOAD:
        return &chess_load_screen;
    case TOOL_REVIEW:
        return &chess_review_screen;
    default:
        return use_board(game, io, chosen);
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    const ui_screen_t *next = follow(game, io, chess_tools_update(game, io));

    (void)chosen;
    if (next != NULL) {
        guard_expect_screen(&io->input);
    } else if (!game->screens.dialog.is_open && chess_scene_tick(game, io)) {
        next = &chess_result_screen;
    }
    chess_tools_refresh(game);
    return next;
}

const ui_screen_t chess_play_screen = {
    .enter = enter, .update = update, .draw = chess_panel_draw, .think = chess_scene_think};

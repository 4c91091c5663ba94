/* The playing screen's input: the board, and the tools beside it. */
#include "chess_assets.h"
#include "games/chess/rules/moves.h"
#include "games/chess/scene.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"
#include "kit/input/guard.h"

/* How many plies stay: those before the player's last move. Negative if there is none. */
static int plies_after_take_back(const chess_match_t *match)
{
    const int last = match->ply_count - 1;

    return last >= 0 && chess_match_side_at(match, last) == match->terms.computer ? last - 1 : last;
}

static bool can_use(const chess_t *game, chess_tool_t tool)
{
    switch (tool) {
    case TOOL_PREVIOUS:
        return game->scene.ply > 0;
    case TOOL_NEXT:
        return chess_scene_looks_back(game);
    case TOOL_TAKE_BACK:
        return game->match.ending != MATCH_TIME &&
               (chess_scene_looks_back(game) || plies_after_take_back(&game->match) >= 0);
    case TOOL_HINT:
        return chess_scene_awaits_player(game);
    default:
        return true;
    }
}

/* The stick's tool is never disabled, or one press too many would land on its neighbour. */
static void refresh_tools(chess_t *game)
{
    ui_menu_t *menu = &game->scene.menu;

    for (int i = 0; i < menu->count; i++) {
        ui_control_t *control = &menu->controls[i];
        const bool holds_stick = i == menu->focus && menu->show_focus;

        control->disabled = !holds_stick && !can_use(game, (chess_tool_t)control->id);
    }
}

static void enter(void *state, game_io_t *io)
{
    static const char *const labels[TOOLS] = {
        "Previous move", "Next move", "Take back", "Hint", "Turn board", "Options", "Save", "Load",
    };
    chess_t *game = state;
    chess_scene_t *scene = &game->scene;
    const chess_layout_t *layout = scene->layout;
    const int pictured = layout->is_wide ? TOOL_OPTIONS : TOOL_OPTIONS + 1;

    if (scene->line != &game->match) {
        chess_scene_lay(game, game->is_turned);
    }
    chess_table_open(game, io);
    for (int tool = 0; tool < TOOLS; tool++) {
        if (layout->tools[tool].width > 0) {
            ui_control_t *button =
                ui_add_button(&scene->menu, tool, labels[tool], layout->tools[tool]);
            button->icon = tool < pictured ? &chess_buttons[tool] : NULL;
            button->repeats = tool <= TOOL_NEXT;
        }
    }
    refresh_tools(game);
}

static const ui_screen_t *play_from_here(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_scene_take_back(game, io, game->scene.ply);
    return NULL;
}

static const ui_screen_t *take_back(chess_t *game, game_io_t *io)
{
    if (chess_scene_looks_back(game)) {
        return ui_ask(&game->screens, io, "Play on from here?",
                      "All the later moves are taken back.", "Take back", play_from_here, "Cancel",
                      NULL);
    }
    chess_scene_take_back(game, io, plies_after_take_back(&game->match));
    return NULL;
}

static const ui_screen_t *use_tool(chess_t *game, game_io_t *io, chess_tool_t tool)
{
    if (!can_use(game, tool)) {
        if (game->scene.menu.held_ticks <= 1) {
            audio_play(io->audio, &ui_sound_refuse);
        }
        return NULL;
    }
    switch (tool) {
    case TOOL_PREVIOUS:
    case TOOL_NEXT:
        chess_scene_step(game, io, game->scene.ply + (tool == TOOL_NEXT ? 1 : -1));
        return NULL;
    case TOOL_TAKE_BACK:
        return take_back(game, io);
    case TOOL_HINT:
        chess_scene_ask_computer(game, io, JOB_HINT);
        return NULL;
    case TOOL_TURN:
        chess_scene_turn(game);
        return NULL;
    case TOOL_SAVE:
        return &chess_save_screen;
    case TOOL_LOAD:
        return &chess_load_screen;
    default:
        return &chess_options_screen;
    }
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

static const ui_screen_t *use_board(chess_t *game, game_io_t *io, int chosen)
{
    if (chess_scene_awaits_player(game)) {
        return chess_table_handle(game, io, chosen, play);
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

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    const ui_screen_t *next = NULL;

    chosen = chess_table_update(game, io);
    if (chosen == UI_BACK) {
        go_back(game);
    } else if (chosen == UI_NOTHING || chosen == TABLE_BOARD) {
        next = use_board(game, io, chosen);
    } else {
        next = use_tool(game, io, (chess_tool_t)chosen);
    }
    if (next != NULL) {
        guard_expect_screen(&io->input);
    } else if (!game->screens.dialog.is_open && chess_scene_tick(game, io)) {
        next = &chess_result_screen;
    }
    refresh_tools(game);
    return next;
}

const ui_screen_t chess_play_screen = {
    .enter = enter, .update = update, .draw = chess_scene_draw, .think = chess_scene_think};

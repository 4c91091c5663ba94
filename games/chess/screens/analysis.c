/* The board on which moves are tried and a review is browsed. The game stands still meanwhile. */
#include "games/chess/panel.h"
#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "games/chess/tools.h"
#include "games/chess/view/graph.h"
#include "kit/input/guard.h"

static void catch_up(chess_t *game, game_io_t *io)
{
    const chess_study_t *study = &game->study;
    const bool waited = study->retry == RETRY_WAITS;

    if (chess_study_shows_review(game)) {
        chess_study_follow(game, io);
    }
    /* After a verdict, A does what comes next. */
    if (waited && study->retry == RETRY_JUDGED && game->scene.ply == study->branch_ply + 1 &&
        game->scene.hand.selection.square == CHESS_NO_SQUARE && game->scene.menu.show_focus &&
        chess_tools_have(game, TOOL_RETRY) && ui_menu_has_focus(&game->scene.menu, TABLE_BOARD)) {
        ui_menu_focus(&game->scene.menu,
                      study->note.mark == MARK_NONE ? TOOL_NEXT_MARK : TOOL_RETRY);
        guard_lock(&io->input, GUARD_READING_TICKS);
    }
    chess_tools_refresh(game);
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_tools_open(game, io);
    catch_up(game, io);
    if (chess_study_shows_review(game) && !chess_scene_tries(game)) {
        ui_menu_focus(&game->scene.menu, TOOL_NEXT_MARK);
    }
}

static const ui_screen_t *go_back(chess_t *game, game_io_t *io)
{
    if (chess_scene_tries(game) && !game->study.has_no_game) {
        chess_study_return(game, io);
        if (!game->study.ends_with_line) {
            guard_new_screen(&io->input, GUARD_SCREEN); /* the same button now leaves */
            return NULL;
        }
    }
    game->computer.job = JOB_NONE;
    return game->study.back;
}

static void touch_graph(chess_t *game, game_io_t *io)
{
    const chess_layout_t *panel = game->scene.panel;
    const touch_t *touch = &io->input.touch;

    if (touch->down && chess_is_wide(panel) &&
        rect_contains(panel->graph, touch->start_x, touch->start_y)) {
        const int ply = chess_graph_ply_at(panel->graph, game->computer.review,
                                           game->match.ply_count, touch->x);

        if (ply != game->scene.ply || chess_scene_tries(game)) {
            chess_study_go_to(game, io, ply);
        }
    }
}

static const ui_screen_t *follow(chess_t *game, game_io_t *io, int chosen)
{
    switch (chosen) {
    case UI_BACK:
        return go_back(game, io);
    case TOOL_TAKE_BACK:
        chess_study_take_back(game, io);
        return NULL;
    case TOOL_PREVIOUS_MARK:
    case TOOL_NEXT_MARK:
        if (!chess_study_go_to_mark(game, io, chosen == TOOL_NEXT_MARK ? 1 : -1)) {
            ui_toast_show(&game->screens.toast, "No marks");
        }
        return NULL;
    case TOOL_RETRY:
        chess_study_retry(game, io);
        ui_menu_focus(&game->scene.menu, TABLE_BOARD);
        guard_new_screen(&io->input, GUARD_SCREEN);
        return NULL;
    default:
        touch_graph(game, io);
        return chess_table_handle(game, io, chosen, chess_study_try);
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    const ui_screen_t *next = follow(game, io, chess_tools_update(game, io));

    (void)chosen;
    if (next != NULL) {
        guard_expect_screen(&io->input);
        return next;
    }
    catch_up(game, io);
    chess_scene_tick(game, io);
    return NULL;
}

const ui_screen_t chess_analysis_screen = {
    .enter = enter, .update = update, .draw = chess_panel_draw, .think = chess_study_think};

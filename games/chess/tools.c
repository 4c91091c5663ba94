#include "games/chess/tools.h"

#include "chess_assets.h"
#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "kit/input/guard.h"

int chess_plies_after_take_back(const chess_match_t *match)
{
    const int last = match->ply_count - 1;

    return last >= 0 && chess_match_side_at(match, last) == match->terms.computer ? last - 1 : last;
}

static bool lists_moves(const chess_scene_t *scene)
{
    return scene->panel == scene->layout->list;
}

/* In the place of a clock that does not matter, or of Last move. */
static bool offers_review(const chess_t *game)
{
    const chess_match_t *match = &game->match;

    return !chess_scene_analyses(game) && !game->is_as_1_0 && chess_match_is_over(match) &&
           match->ply_count > 0 &&
           (chess_is_wide(game->scene.layout) ? !chess_match_is_timed(match)
                                              : !chess_scene_looks_back(game));
}

bool chess_tools_have(const chess_t *game, chess_tool_t tool)
{
    const chess_scene_t *scene = &game->scene;
    const bool plays = !chess_scene_analyses(game), is_wide = chess_is_wide(scene->panel);

    if (scene->panel->tools[tool].width == 0) {
        return false;
    }
    switch (tool) {
    case TOOL_OPTIONS:
    case TOOL_SAVE:
    case TOOL_LOAD:
        return plays;
    case TOOL_BACK:
        return !plays || lists_moves(scene);
    case TOOL_MOVES:
        return !game->is_as_1_0;
    case TOOL_FIRST:
    case TOOL_LAST:
        return is_wide || lists_moves(scene) ||
               (chess_scene_is_studied(game) && (tool == TOOL_FIRST || !offers_review(game)));
    case TOOL_REVIEW:
        return offers_review(game);
    default:
        return true;
    }
}

static bool can_use(const chess_t *game, chess_tool_t tool)
{
    const chess_match_t *match = &game->match;
    const bool plays = !chess_scene_analyses(game);

    switch (tool) {
    case TOOL_PREVIOUS:
    case TOOL_FIRST:
        return game->scene.ply > 0;
    case TOOL_NEXT:
    case TOOL_LAST:
        return chess_scene_looks_back(game);
    case TOOL_MOVES:
        return game->scene.line->ply_count > 0;
    case TOOL_TAKE_BACK:
        return plays ? match->ending != MATCH_TIME &&
                           (chess_scene_looks_back(game) || chess_plies_after_take_back(match) >= 0)
                     : game->scene.ply > int_max(chess_scene_played_plies(game), 0);
    case TOOL_HINT:
        return game->is_as_1_0 ? chess_scene_awaits_player(game)
                               : chess_scene_can_go_on(game) && game->computer.job != JOB_OFFER &&
                                     !(plays && chess_match_awaits_computer(match));
    case TOOL_RETRY:
        return game->study.retry == RETRY_NONE ? game->study.note.mark != MARK_NONE
                                               : game->scene.ply != game->study.branch_ply;
    default:
        return true;
    }
}

static ui_control_t *add_tool(chess_t *game, chess_tool_t tool)
{
    enum { WORD_PX = 48, GAP_PX = 3 };
    static const char *const labels[TOOLS] = {
        "Previous move", "Next move", "Take back",     "Hint",      "Turn board", "Options",
        "First move",    "Last move", "Previous mark", "Next mark", "Moves",      "Back",
        "Save",          "Load",      "Review",        "Try again",
    };
    chess_scene_t *scene = &game->scene;
    const chess_layout_t *panel = scene->panel;
    ui_control_t *button = ui_add_button(&scene->menu, tool, labels[tool], panel->tools[tool]);

    button->icon = button->rect.width < WORD_PX ? &chess_buttons[tool] : NULL;
    button->repeats = tool <= TOOL_NEXT;
    button->primary = tool >= TOOL_REVIEW;
    if (tool == TOOL_BACK && !lists_moves(scene) && chess_scene_tries(game) &&
        !game->study.has_no_game) {
        button->label = "Back to game";
    } else if (tool == TOOL_FIRST && !chess_is_wide(panel) && chess_tools_have(game, TOOL_REVIEW)) {
        button->rect.width = (int16_t)(panel->tools[TOOL_REVIEW].x - GAP_PX - button->rect.x);
    } else if (tool == TOOL_MOVES && panel->move_rows > 0) {
        button->plain = true;
        button->description = scene->opening;
        if (lists_moves(scene)) {
            button->label = NULL; /* its moves have names of their own */
        } else if (!scene->menu.show_focus) {
            button->rect.width = panel->number_px;
        }
    }
    return button;
}

/* The focus stays in its place. The stick's tool is never disabled, or one press too many would
 * land on its neighbour. */
void chess_tools_refresh(chess_t *game)
{
    ui_menu_t *menu = &game->scene.menu;
    const ui_control_t had = menu->controls[menu->focus];

    menu->count = 1;
    menu->focus = 0;
    for (chess_tool_t tool = 0; tool < TOOLS; tool++) {
        if (chess_tools_have(game, tool)) {
            ui_control_t *button = add_tool(game, tool);
            const bool has_focus =
                (int)tool == had.id ||
                (menu->focus == 0 &&
                 rect_contains(button->rect, rect_middle_x(had.rect), rect_middle_y(had.rect)));

            menu->focus = has_focus ? (int16_t)(menu->count - 1) : menu->focus;
            button->disabled = !(has_focus && menu->show_focus) && !can_use(game, tool);
        }
    }
    menu->touched = menu->touched > 0 ? menu->focus : menu->touched;
}

static void show_panel(chess_t *game, bool as_list)
{
    chess_scene_t *scene = &game->scene;

    scene->panel = as_list                          ? scene->layout->list
                   : chess_study_shows_review(game) ? scene->layout->review
                                                    : scene->layout;
    chess_sheet_fill(&scene->sheet, scene->panel, scene->line,
                     chess_sheet_centre(scene->panel, scene->line, scene->ply));
    chess_tools_refresh(game);
}

void chess_tools_open(chess_t *game, game_io_t *io)
{
    chess_table_open(game, io);
    show_panel(game, false);
}

static void toggle_list(chess_t *game, game_io_t *io)
{
    show_panel(game, !lists_moves(&game->scene));
    ui_menu_focus(&game->scene.menu, TOOL_MOVES);
    guard_expect_screen(&io->input);
    guard_new_screen(&io->input, GUARD_SCREEN);
}

/* A drag scrolls. A tap shows that move, and opens the long list if it was meant to or the short
 * one is too small for a finger. */
static void touch_list(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;
    const chess_layout_t *panel = scene->panel;
    const touch_t touch = io->input.touch;

    if (!(touch.down || touch.ended) || game->is_as_1_0 || scene->line->ply_count == 0 ||
        !rect_contains(panel->moves, touch.start_x, touch.start_y)) {
        return;
    }
    const int rows = (touch.start_y - touch.y) * panel->move_rows / panel->moves.height;
    const int ply = chess_sheet_ply_at(&scene->sheet, panel, touch.start_x, touch.start_y);

    io->input.touch = (touch_t){0};
    if (touch.began) {
        scene->gripped_row = scene->sheet.top_row;
        scene->is_sheet_dragged = false;
    }
    scene->is_sheet_dragged |= rows != 0;
    const bool taps = touch.ended && !scene->is_sheet_dragged;
    if (taps && ply > 0 && ply != scene->ply) {
        chess_scene_step(game, io, ply);
    }
    if (taps && !lists_moves(scene) && (ply == 0 || !chess_is_wide(panel))) {
        toggle_list(game, io);
    } else if (scene->sheet.top_row != scene->gripped_row + rows) {
        chess_sheet_fill(&scene->sheet, panel, scene->line, scene->gripped_row + rows);
    }
}

/* In a list of one column, left and right turn the page. Past either end, the focus moves on. */
static void walk_list(chess_t *game, game_io_t *io)
{
    const chess_scene_t *scene = &game->scene;
    const int pushed = io->input.repeated;
    const int down = !!(pushed & BUTTON_DOWN) - !!(pushed & BUTTON_UP);
    const int across = !!(pushed & BUTTON_RIGHT) - !!(pushed & BUTTON_LEFT);
    const int step = down != 0
                         ? down * chess_sheet_columns(scene->panel)
                         : across * (chess_is_wide(scene->panel) ? 1 : scene->panel->move_rows);
    const int ply = int_clamp(scene->ply + step, 0, scene->line->ply_count);

    if (lists_moves(scene) && ui_menu_has_focus(&scene->menu, TOOL_MOVES)) {
        /* A stick that is still held stops at the end. */
        if (ply != scene->ply || !(io->input.pressed & BUTTON_DIRECTIONS)) {
            io->input.repeated &= (uint8_t)~BUTTON_DIRECTIONS;
        }
        if (ply != scene->ply) {
            chess_scene_step(game, io, ply);
        }
    }
}

static void give_hint(chess_t *game, game_io_t *io)
{
    const chess_review_t *review = chess_scene_review(game);
    const chess_move_t best =
        review != NULL ? chess_review_best(review, game->scene.ply) : CHESS_NO_MOVE;

    if (best != CHESS_NO_MOVE) {
        chess_scene_give_hint(game, io, best);
    } else {
        chess_scene_ask_computer(game, io, JOB_HINT);
    }
}

static int use_tool(chess_t *game, game_io_t *io, chess_tool_t tool)
{
    if (!can_use(game, tool)) {
        if (game->scene.menu.held_ticks <= 1) {
            audio_play(io->audio, &ui_sound_refuse);
        }
        return UI_NOTHING;
    }
    switch (tool) {
    case TOOL_PREVIOUS:
    case TOOL_NEXT:
        chess_scene_step(game, io, game->scene.ply + (tool == TOOL_NEXT ? 1 : -1));
        return UI_NOTHING;
    case TOOL_FIRST:
    case TOOL_LAST:
        chess_scene_step(game, io, tool == TOOL_LAST ? game->scene.line->ply_count : 0);
        guard_new_screen(&io->input, GUARD_SCREEN); /* another tool may take its place */
        return UI_NOTHING;
    case TOOL_HINT:
        give_hint(game, io);
        return UI_NOTHING;
    case TOOL_TURN:
        chess_scene_turn(game);
        return UI_NOTHING;
    case TOOL_MOVES:
        toggle_list(game, io);
        return UI_NOTHING;
    default:
        return (int)tool;
    }
}

int chess_tools_update(chess_t *game, game_io_t *io)
{
    if (!io->input.is_early) {
        touch_list(game, io);
        walk_list(game, io);
    }
    const int chosen = chess_table_update(game, io);

    if (chosen == UI_BACK || chosen == TOOL_BACK) {
        if (!lists_moves(&game->scene)) {
            return UI_BACK;
        }
        toggle_list(game, io);
        return UI_NOTHING;
    }
    return chosen >= 0 && chosen < TOOLS ? use_tool(game, io, (chess_tool_t)chosen) : chosen;
}

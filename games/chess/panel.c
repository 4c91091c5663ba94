#include "games/chess/panel.h"

#include <string.h>

#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "games/chess/tools.h"
#include "games/chess/view/graph.h"

/* NULL unless a hint has been asked for. */
static const char *hint_of(const chess_t *game, char out[CHESS_WORDS_BYTES])
{
    if (game->computer.job == JOB_HINT) {
        return "Thinking...";
    }
    return game->scene.hint != CHESS_NO_MOVE
               ? text_format(out, CHESS_WORDS_BYTES, "Try %s", game->scene.hint_name)
               : NULL;
}

static const char *status_of(const chess_t *game, char out[CHESS_WORDS_BYTES])
{
    const chess_match_t *line = game->scene.line;
    const char *hint = hint_of(game, out),
               *turn = chess_words_turn(game->scene.shown.position.side);

    if (hint != NULL) {
        return hint;
    }
    if (chess_match_is_over(line) && !chess_scene_looks_back(game)) {
        return chess_words_result(line->tags.result);
    }
    if (chess_scene_analyses(game)) {
        return game->study.has_no_game   ? turn
               : chess_scene_tries(game) ? "Trying moves"
                                         : "Analysis";
    }
    if (chess_scene_looks_back(game)) {
        return "Looking back";
    }
    if (!chess_scene_awaits_player(game)) {
        return "Thinking...";
    }
    return line->terms.computer == MATCH_NOBODY ? turn : "Your move";
}

static void draw_line(gfx_t *gfx, const chess_layout_t *panel, rect_t place, align_t align,
                      color_t color, const char *text)
{
    if (chess_is_wide(panel)) {
        gfx_text(gfx, &font_bold, align == ALIGN_LEFT ? place.x : rect_right(place), place.y, align,
                 color, text);
    } else {
        gfx_text(gfx, &font_small, rect_middle_x(place), place.y, ALIGN_CENTRE, color, text);
    }
}

static void draw_score(const chess_t *game, gfx_t *gfx)
{
    const chess_scene_t *scene = &game->scene;
    const bool is_studied = chess_scene_is_studied(game);
    char text[CHESS_WORDS_BYTES];

    if (chess_scene_shows_score(game) &&
        (is_studied ? scene->has_score && chess_scene_can_go_on(game)
                    : chess_is_wide(scene->panel) && !chess_match_is_over(&game->match))) {
        draw_line(gfx, scene->panel, scene->panel->score, ALIGN_RIGHT, UI_TEXT_DIM,
                  chess_words_score(scene->score, text));
    }
}

static void draw_opening(const chess_scene_t *scene, gfx_t *gfx)
{
    const rect_t place = scene->panel->words;
    const int height = font_paragraph_height(&font_small, place.width, scene->opening);

    gfx_paragraph(gfx, &font_small, rect_centred(place, place.width, height),
                  chess_is_wide(scene->panel) ? ALIGN_LEFT : ALIGN_CENTRE, UI_TEXT_DIM,
                  scene->opening);
}

static void draw_game(const chess_t *game, gfx_t *gfx)
{
    const chess_scene_t *scene = &game->scene;
    const chess_layout_t *panel = scene->panel;
    const bool plays = !chess_scene_analyses(game), turned = scene->board.turned;
    const bool is_timed = plays && chess_match_is_timed(&game->match);
    const bool names_opening = scene->opening[0] != '\0' && !game->is_as_1_0;
    char text[CHESS_WORDS_BYTES];

    if (chess_is_wide(panel) || !chess_scene_is_studied(game)) {
        chess_players_draw(gfx, panel, scene->line, &scene->shown, turned,
                           plays && !chess_tools_have(game, TOOL_REVIEW));
        if (chess_is_wide(panel) && names_opening) {
            draw_opening(scene, gfx);
        }
    } else if (names_opening && (!plays || (chess_scene_looks_back(game) &&
                                            (!is_timed || chess_match_is_over(&game->match))))) {
        draw_opening(scene, gfx);
    } else {
        chess_pair_draw(gfx, panel->far_player, scene->line, turned, is_timed);
    }
    draw_line(gfx, panel, panel->status, ALIGN_LEFT, chess_scene_tries(game) ? UI_GOOD : UI_FOCUS,
              status_of(game, text));
    draw_score(game, gfx);
}

static const char *remark_of(const chess_t *game, char out[CHESS_WORDS_BYTES])
{
    const char *words = hint_of(game, out);

    words = words != NULL ? words : chess_study_words(game, out);
    if (words != NULL) {
        return words;
    }
    if (game->study.retry == RETRY_WAITS) {
        return "Thinking...";
    }
    if (chess_scene_tries(game) || !chess_scene_looks_back(game)) {
        return status_of(game, out);
    }
    return chess_scene_review(game) == NULL ? "Not reviewed yet" : game->scene.opening;
}

/* In the largest letters that fit. The arrow shows the better move, so its name gives way last. */
static int draw_remark(const chess_t *game, gfx_t *gfx)
{
    const chess_layout_t *panel = game->scene.panel;
    const rect_t place = panel->words;
    const font_t *font = chess_is_wide(panel) ? &font_body : &font_small;
    char remark[CHESS_WORDS_BYTES], text[2 * CHESS_WORDS_BYTES];
    const char *words = remark_of(game, remark);

    if (game->scene.arrow != CHESS_NO_MOVE && hint_of(game, text) == NULL) {
        text_format(text, sizeof text, "%s\nBetter: %s", words, game->study.better_name);
        words =
            font_paragraph_height(&font_small, place.width, text) <= place.height ? text : words;
    }
    font = font_paragraph_height(font, place.width, words) <= place.height ? font : &font_small;
    gfx_paragraph(gfx, font, place, chess_is_wide(panel) ? ALIGN_LEFT : ALIGN_CENTRE, UI_TEXT,
                  words);
    return place.y + font_paragraph_height(font, place.width, words);
}

static void draw_review(const chess_t *game, gfx_t *gfx)
{
    enum { COLUMN_PX = 3, BAR_PX = 2 };
    const chess_layout_t *panel = game->scene.panel;
    const chess_review_t *review = game->computer.review;
    const chess_mark_t mark = game->study.note.mark;
    const rect_t graph = panel->graph;
    char text[CHESS_WORDS_BYTES];

    if (chess_is_wide(panel)) {
        chess_graph_draw(gfx, graph, COLUMN_PX, review, game->match.ply_count,
                         int_min(game->scene.ply, chess_scene_played_plies(game)));
        gfx_control(gfx, "Graph", graph, false);
    }
    if (!chess_review_is_done(review)) {
        gfx_rect(gfx,
                 rect_at(graph.x, rect_bottom(graph) - BAR_PX * !chess_is_wide(panel),
                         graph.width * chess_review_progress(review) / CHESS_REVIEW_PROGRESS_DONE,
                         BAR_PX),
                 UI_ACCENT);
    }
    text_format(text, sizeof text, "%s%s", game->study.move_name, chess_mark_sign(mark));
    const bool fits = font_text_width(&font_small, text) <= panel->status.width;
    draw_line(gfx, panel, panel->status, ALIGN_LEFT,
              mark == MARK_NONE && game->scene.ply > chess_scene_played_plies(game)
                  ? UI_GOOD
                  : chess_mark_color(mark),
              fits ? text : strchr(text, ' ') + 1);
    if (draw_remark(game, gfx) <= panel->score.y || chess_is_wide(panel)) {
        draw_score(game, gfx);
    }
}

/* On the square of the piece that moved. */
static void draw_badge(const chess_t *game, gfx_t *gfx)
{
    enum { RADIUS = 8 };
    const chess_scene_t *scene = &game->scene;
    const chess_mark_t mark = game->study.note.mark;

    if (mark != MARK_NONE && scene->board.slide_count == 0) {
        const rect_t square =
            chess_board_square_rect(&scene->board, chess_move_to(scene->last_move));
        const int x = rect_right(square) - RADIUS, y = square.y + RADIUS;

        gfx_circle(gfx, x, y, RADIUS, chess_mark_color(mark));
        gfx_text(gfx, &font_small, x, y - font_small.line_height / 2, ALIGN_CENTRE, UI_NIGHT,
                 chess_mark_sign(mark));
    }
}

static void draw_sheet(const chess_t *game, gfx_t *gfx)
{
    const chess_scene_t *scene = &game->scene;
    const bool is_long = scene->panel == scene->layout->list;
    const chess_sheet_style_t style = {
        .ply = scene->ply,
        .played_plies = chess_scene_played_plies(game),
        .review = game->computer.review,
        .names_moves = is_long || !(scene->menu.show_focus || game->is_as_1_0),
        .has_focus = is_long && ui_menu_has_focus(&scene->menu, TOOL_MOVES),
    };

    chess_sheet_draw(&scene->sheet, gfx, scene->panel, &style);
}

void chess_panel_draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_scene_t *scene = &game->scene;
    const chess_layout_t *layout = scene->layout;

    gfx_rect(gfx, layout->sidebar, UI_NIGHT);
    if (chess_scene_shows_score(game)) {
        chess_gauge_draw(gfx, layout, scene->gauge_px, scene->board.turned);
    }
    if (scene->panel == layout) {
        draw_game(game, gfx);
    } else if (scene->panel == layout->review) {
        draw_review(game, gfx);
    }
    draw_sheet(game, gfx);
    chess_table_draw(game, gfx,
                     chess_scene_analyses(game) || chess_scene_awaits_player(game) ||
                         chess_scene_looks_back(game) || chess_match_is_over(&game->match));
    if (chess_study_shows_review(game)) {
        draw_badge(game, gfx);
    }
}

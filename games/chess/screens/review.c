/* A review at a glance: its progress, the graph, and how well each side played. */
#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "games/chess/view/graph.h"
#include "kit/input/guard.h"

enum { BOARD, GO_ON, SAVE, GRAPH };
enum { ROWS = 2 + MARK_BLUNDER, ROW_PX = 17, BAR_PX = 4, BUTTON_ROW = 4, GRAPH_COLUMNS_MAX = 154 };

static rect_t table_of(rect_t screen)
{
    const rect_t buttons = chess_page_cell(screen, BUTTON_ROW, 1, 0);

    return rect_at(buttons.x, buttons.y - UI_GAP / 2 - ROWS * ROW_PX, buttons.width, ROWS * ROW_PX);
}

static rect_t graph_of(rect_t screen)
{
    rect_t graph = ui_page_body(screen);

    graph.height = (int16_t)(table_of(screen).y - BAR_PX - UI_GAP - graph.y);
    return graph;
}

static void refresh(chess_t *game, game_io_t *io)
{
    const bool is_done = chess_review_is_done(game->computer.review);
    ui_control_t *go_on = ui_menu_control(&game->screens.menu, GO_ON);

    if (is_done && !go_on->primary) {
        text_print(&io->announcer, "The review is done\n");
    }
    go_on->label = is_done ? "First mark" : game->study.is_stopped ? "Resume" : "Stop";
    go_on->primary = is_done;
    ui_menu_control(&game->screens.menu, SAVE)->disabled = !is_done && !game->study.is_stopped;
    chess_study_follow(game, io);
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t screen = io->board->screen;
    ui_menu_t *menu = &game->screens.menu;

    game->study.is_stopped &= game->computer.review != NULL;
    chess_computer_open_review(&game->computer, &game->match);
    chess_study_open(game, &chess_review_screen);
    ui_add_button(menu, BOARD, "Board", chess_page_cell(screen, BUTTON_ROW, 4, 2));
    ui_add_button(menu, GO_ON, "", chess_page_cell(screen, BUTTON_ROW, 4, 3));
    ui_add_button(menu, SAVE, "Save", chess_page_cell(screen, BUTTON_ROW, 4, 1));
    ui_add_back(menu, chess_page_cell(screen, BUTTON_ROW, 4, 0));
    ui_add_button(menu, GRAPH, "Graph", graph_of(screen))->plain = true;
    ui_menu_control(menu, GRAPH)->description = game->study.move_name;
    refresh(game, io);
}

/* A finger or the stick moves the line along the graph. Lifting the finger, or A, chooses it. */
static void move_along_graph(chess_t *game, game_io_t *io)
{
    enum { PUSHES_ACROSS = 100 };
    const chess_review_t *review = game->computer.review;
    const rect_t graph = graph_of(io->board->screen);
    const input_t *input = &io->input;
    const int count = game->match.ply_count;
    const int way = !!(input->repeated & BUTTON_RIGHT) - !!(input->repeated & BUTTON_LEFT);
    int ply = int_clamp(game->scene.ply + way * (1 + count / PUSHES_ACROSS), 0, count);

    if (input->touch.down && rect_contains(graph, input->touch.start_x, input->touch.start_y)) {
        ply = chess_graph_ply_at(graph, review, count, input->touch.x);
    }
    if (ui_menu_has_focus(&game->screens.menu, GRAPH) && ply != game->scene.ply) {
        chess_study_go_to(game, io, ply);
    }
}

static const ui_screen_t *to_board(chess_t *game, const ui_screen_t *screen)
{
    chess_scene_t *scene = &game->scene;

    chess_board_set(&scene->board, &scene->shown.position, scene->last_move);
    return screen;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;

    if (chosen == UI_BACK) {
        if (!chess_match_is_over(&game->match)) {
            chess_scene_return(game);
        }
        return to_board(game, &chess_play_screen);
    }
    if (chosen == SAVE) {
        game->errand.back = &chess_review_screen;
        return &chess_save_screen;
    }
    if (chosen == GO_ON && chess_review_is_done(game->computer.review)) {
        chess_scene_show(game, 0);
        chess_study_go_to_mark(game, io, 1);
        chosen = BOARD;
    }
    if (chosen == BOARD || chosen == GRAPH) {
        return to_board(game, &chess_analysis_screen);
    }
    if (chosen == GO_ON) {
        game->study.is_stopped = !game->study.is_stopped;
        guard_new_screen(&io->input, GUARD_SCREEN); /* a double tap does not undo itself */
    }
    move_along_graph(game, io);
    refresh(game, io);
    return NULL;
}

/* The heading of a row lies between the two sides' figures. */
static void draw_row(gfx_t *gfx, int row, color_t color, const char *heading,
                     char figures[2][CHESS_WORDS_BYTES])
{
    enum { CHIP_PX = 30 };
    const rect_t line = rect_cell(table_of(gfx_screen(gfx)), 1, ROWS, 0, row);
    const font_t *font = row == 1 ? &font_bold : &font_body;
    const int width = row == 0 ? line.width * 2 / 5 : line.width / 3;
    const int middle_x = line.width / 5;

    gfx_label(gfx, font, line, ALIGN_CENTRE, row > 1 ? color : UI_TEXT_DIM, heading);
    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        const int x = side == CHESS_WHITE ? line.x + middle_x : rect_right(line) - middle_x;

        gfx_label(gfx, font, rect_at(x - width / 2, line.y, width, line.height), ALIGN_CENTRE,
                  color, figures[side]);
        if (row == 1) {
            chess_chip_draw(gfx, side == CHESS_WHITE ? x - CHIP_PX : x + CHIP_PX,
                            rect_middle_y(line), (chess_colour_t)side);
        }
    }
}

static void draw_table(const chess_t *game, gfx_t *gfx)
{
    static const char *const headings[MARK_KINDS] = {"Accuracy", "Inaccuracies", "Mistakes",
                                                     "Blunders"};
    const chess_review_t *review = game->computer.review;
    const chess_match_t *match = &game->match;
    char figures[2][CHESS_WORDS_BYTES], name[CHESS_WORDS_BYTES];
    int counts[2][MARK_KINDS] = {{0}};

    for (int ply = 0; ply < match->ply_count; ply++) {
        counts[chess_match_side_at(match, ply)][chess_review_mark(review, ply)]++;
    }
    for (chess_colour_t side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        text_format(figures[side], CHESS_WORDS_BYTES, "%s", chess_words_player(match, side, name));
    }
    draw_row(gfx, 0, UI_TEXT, chess_pgn_result_text(match->tags.result), figures);
    for (chess_mark_t mark = MARK_NONE; mark < MARK_KINDS; mark++) {
        for (chess_colour_t side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
            const int figure =
                mark == MARK_NONE ? chess_review_accuracy(review, side) : counts[side][mark];

            text_format(figures[side], CHESS_WORDS_BYTES,
                        figure == CHESS_REVIEW_NO_ACCURACY ? "–"
                        : mark == MARK_NONE                ? "%d%%"
                                                           : "%d",
                        figure);
        }
        draw_row(gfx, 1 + (int)mark, chess_mark_color(mark), headings[mark], figures);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_review_t *review = game->computer.review;
    const chess_study_t *study = &game->study;
    const rect_t graph = graph_of(gfx_screen(gfx));
    const int right = rect_right(graph), progress = chess_review_progress(review);
    char text[CHESS_WORDS_BYTES];

    if (chess_review_is_done(review)) {
        chess_book_name(chess_match_start(&game->match), game->match.moves, game->match.ply_count,
                        text);
    } else {
        text_format(text, sizeof text, study->is_stopped ? "Stopped at %d%%" : "Reviewing: %d%%",
                    100 * progress / CHESS_REVIEW_PROGRESS_DONE);
        ui_draw_progress(gfx, rect_at(graph.x, rect_bottom(graph) + BAR_PX, graph.width, BAR_PX),
                         (uint32_t)progress, CHESS_REVIEW_PROGRESS_DONE);
    }
    gfx_text(gfx, &font_body, right, 3, ALIGN_RIGHT, UI_TEXT, text);
    gfx_text(gfx, &font_small, right, 22, ALIGN_RIGHT, chess_mark_color(study->note.mark),
             text_format(text, sizeof text, "%s%s", study->move_name,
                         chess_mark_sign(study->note.mark)));
    chess_graph_draw(gfx, graph, 1 + graph.width / GRAPH_COLUMNS_MAX, review, game->match.ply_count,
                     game->scene.ply);
    draw_table(game, gfx);
}

const ui_screen_t chess_review_screen = {.heading = "Review",
                                         .enter = enter,
                                         .update = update,
                                         .draw = draw,
                                         .think = chess_study_think};

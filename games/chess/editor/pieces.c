/* The editor's board, and the palette beside it. */
#include <string.h>

#include "chess_assets.h"
#include "games/chess/rules/notation.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"
#include "games/chess/table.h"

enum { CLEAR, START, TURN, LEAVE, DONE, PALETTE, MORE };
/* The palette has a row for each type, from the king down, and then these. */
enum { MOVER = CHESS_PIECE_KINDS, ERASER, CELLS, PALETTE_ROWS = CELLS / 2 };
enum { EDGE = 3, DRAG_PX = 8, BLAMED = COLOR(0xE0141E) };

static const ui_screen_t more_screen;

static chess_piece_t piece_of(int tool)
{
    return tool < MOVER ? chess_piece((chess_colour_t)(tool % 2), CHESS_KING - tool / 2)
                        : CHESS_EMPTY;
}

static rect_t palette_rect(const chess_layout_t *layout)
{
    enum { WIDTH = 74 };

    return rect_at(layout->sidebar.x + EDGE + 1, 0, WIDTH, PALETTE_ROWS * layout->board.height / 8);
}

static void copy_position(chess_editor_t *editor, const chess_position_t *position)
{
    editor->setup = (chess_setup_t){.side = position->side,
                                    .castling = position->castling,
                                    .en_passant = position->en_passant,
                                    .move_number = position->move_number};
    memcpy(editor->setup.board, position->board, sizeof editor->setup.board);
}

const ui_screen_t *chess_editor_open(chess_t *game, game_io_t *io, const chess_position_t *position,
                                     bool turned, const ui_screen_t *back)
{
    chess_editor_t *editor = &game->editor;

    if (position != NULL) {
        copy_position(editor, position);
        editor->is_turned = turned;
    }
    editor->back = back;
    editor->tool = MOVER;
    chess_editor_check(editor, io, &(chess_position_t){0});
    return &chess_editor_screen;
}

bool chess_editor_check(chess_editor_t *editor, game_io_t *io, chess_position_t *position)
{
    const chess_fault_t before = editor->fault;

    chess_fault_find(&editor->fault, &editor->setup, position);
    const bool is_possible = editor->fault.text[0] == '\0';
    if (strcmp(before.text, editor->fault.text) != 0) {
        text_print(&io->announcer, "%s\n",
                   is_possible ? "The position is possible." : editor->fault.text);
    }
    return is_possible;
}

/* A king and a rook that come home get their right to castle, and lose it when they leave. */
static void follow_change(chess_editor_t *editor, game_io_t *io, unsigned could_castle)
{
    chess_setup_t *setup = &editor->setup;

    setup->castling =
        (uint8_t)(chess_possible_castling(setup->board) & (setup->castling | ~could_castle));
    setup->en_passant = CHESS_NO_SQUARE;
    chess_editor_check(editor, io, &(chess_position_t){0});
}

/* `from` is emptied, and either square may be CHESS_NO_SQUARE. */
static void put(chess_t *game, game_io_t *io, chess_piece_t piece, int from, int to)
{
    chess_piece_t *board = game->editor.setup.board;
    const unsigned could_castle = chess_possible_castling(board);
    const int changed = to != CHESS_NO_SQUARE ? to : from;
    char name[sizeof "e4"] = "", words[GFX_DESCRIPTION_BYTES];

    if (from != CHESS_NO_SQUARE) {
        board[from] = CHESS_EMPTY;
    }
    if (to != CHESS_NO_SQUARE) {
        board[to] = piece;
    }
    chess_hand_empty(&game->scene.hand);
    memcpy(game->scene.shown.position.board, board, CHESS_SQUARES);
    chess_square_write(changed, name);
    text_print(&io->announcer, "%s, %s\n", name,
               chess_describe_square(&game->scene.shown.position, &game->scene.hand.selection,
                                     changed, words));
    audio_play(io->audio, &chess_sound_lift);
    follow_change(&game->editor, io, could_castle);
}

/* A tap, or A. */
static void press(chess_t *game, game_io_t *io, int square)
{
    const chess_piece_t *board = game->editor.setup.board;
    const chess_piece_t piece = piece_of(game->editor.tool);
    int *held = &game->scene.hand.selection.square;

    if (game->editor.tool != MOVER) {
        put(game, io, board[square] != piece ? piece : CHESS_EMPTY, CHESS_NO_SQUARE, square);
    } else if (*held == square) {
        *held = CHESS_NO_SQUARE;
    } else if (*held != CHESS_NO_SQUARE) {
        put(game, io, board[*held], *held, square);
    } else if (board[square] != CHESS_EMPTY) {
        *held = square;
        audio_play(io->audio, &chess_sound_lift);
        text_print(&io->announcer, "Picked up\n");
    }
}

/* With any tool, a piece can be dragged on the board, off it, or on to it from the palette. */
static void follow_finger(chess_t *game, game_io_t *io)
{
    const touch_t *touch = &io->input.touch;
    chess_scene_t *scene = &game->scene;
    chess_selection_t *selection = &scene->hand.selection;
    const int first = chess_board_square_at(&scene->board, touch->start_x, touch->start_y);
    const int square = chess_board_square_at(&scene->board, touch->x, touch->y);
    const chess_piece_t *board = game->editor.setup.board;
    const int distance =
        int_max(int_abs(touch->x - touch->start_x), int_abs(touch->y - touch->start_y));

    if (rect_contains(palette_rect(scene->layout), touch->start_x, touch->start_y)) {
        if (touch->began) {
            game->editor.tool = ui_menu_value(&scene->menu, PALETTE);
            chess_hand_empty(&scene->hand);
        } else if (touch->ended && square != CHESS_NO_SQUARE && game->editor.tool != MOVER) {
            put(game, io, piece_of(game->editor.tool), CHESS_NO_SQUARE, square);
        }
    } else if (first != CHESS_NO_SQUARE) {
        if (selection->is_dragged || (board[first] != CHESS_EMPTY && distance >= DRAG_PX)) {
            *selection = (chess_selection_t){
                .square = first, .is_dragged = true, .x = touch->x, .y = touch->y};
        }
        if (touch->ended && selection->is_dragged && square != first) {
            put(game, io, board[first], first, square);
        } else if (touch->ended) {
            if (selection->is_dragged) {
                chess_hand_empty(&scene->hand);
            }
            press(game, io, first);
        }
    }
}

static void add_commands(ui_menu_t *menu, rect_t area, int gap)
{
    static const char *const labels[] = {"Clear board", "Start position", "Turn board", "Leave"};

    for (int command = CLEAR; command <= LEAVE; command++) {
        ui_add_button(menu, command, labels[command], rect_cell(area, 1, LEAVE + 1, gap, command));
    }
}

static void obey(chess_editor_t *editor, game_io_t *io, int command)
{
    chess_position_t position = {.side = CHESS_WHITE};

    if (command == TURN) {
        editor->is_turned = !editor->is_turned;
        return;
    }
    if (command == START) {
        chess_position_start(&position);
    }
    copy_position(editor, &position);
    editor->tool = command == CLEAR ? 0 : MOVER;
    follow_change(editor, io, 0);
}

static void enter(void *state, game_io_t *io)
{
    enum { MORE_WIDTH = 30 };
    chess_t *game = state;
    const chess_layout_t *layout = game->scene.layout;
    const rect_t palette = palette_rect(layout);
    const int size = layout->board.height / 8;
    rect_t done = rect_at(palette.x, palette.height + 1, palette.width, size - EDGE);
    ui_menu_t *menu = &game->scene.menu;
    chess_position_t picture = {.side = CHESS_WHITE}; /* it has no checks to mark */

    memcpy(picture.board, game->editor.setup.board, sizeof picture.board);
    chess_table_set(game, &picture, CHESS_NO_MOVE, game->editor.is_turned);
    chess_table_open(game, io);
    ui_add_grid(menu, PALETTE, palette, 2, PALETTE_ROWS)->value = (int16_t)game->editor.tool;
    if (layout->is_wide) {
        const int x = rect_right(palette) + UI_GAP, width = rect_right(layout->sidebar) - x - EDGE;

        add_commands(menu, rect_at(x, EDGE, width, (LEAVE + 1) * (size + EDGE) - EDGE), EDGE);
        done.width = (int16_t)(x + width - done.x);
    } else {
        ui_add_button(menu, MORE, "More", rect_at(done.x, done.y, MORE_WIDTH, done.height))->icon =
            &chess_buttons[TOOL_OPTIONS];
        done.x += MORE_WIDTH + EDGE;
        done.width -= MORE_WIDTH + EDGE;
    }
    ui_add_button(menu, DONE, "Done", done);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_editor_t *editor = &game->editor;
    chess_scene_t *scene = &game->scene;
    ui_menu_t *menu = &scene->menu;

    chosen = chess_table_update(game, io);
    switch (chosen) {
    case LEAVE:
        return editor->back;
    case DONE:
        return &chess_rights_screen;
    case MORE:
        return &more_screen;
    case PALETTE:
        editor->tool = ui_menu_value(menu, PALETTE);
        audio_play(io->audio, &ui_sound_choose);
        chess_hand_empty(&scene->hand);
        ui_menu_focus(menu, TABLE_BOARD);
        break;
    case UI_BACK:
        ui_menu_control(menu, PALETTE)->value = (int16_t)editor->tool;
        ui_menu_focus(menu, ui_menu_has_focus(menu, TABLE_BOARD) ? PALETTE : TABLE_BOARD);
        break;
    case TABLE_BOARD:
        press(game, io, chess_board_cell(&scene->board, scene->cursor));
        break;
    case UI_NOTHING:
        if (io->input.touch.down || io->input.touch.ended) {
            follow_finger(game, io);
        }
        break;
    default:
        obey(editor, io, chosen);
        chess_hand_empty(&scene->hand);
        memcpy(scene->shown.position.board, editor->setup.board, CHESS_SQUARES);
        scene->board.turned = editor->is_turned;
    }
    ui_menu_control(menu, DONE)->primary = editor->fault.text[0] == '\0';
    chess_table_animate(game, io);
    return NULL;
}

static void draw_palette(const chess_t *game, gfx_t *gfx)
{
    static const char *const names[] = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    const ui_menu_t *menu = &game->scene.menu;
    const rect_t palette = palette_rect(game->scene.layout);
    const int size = palette.height / PALETTE_ROWS;
    const int cursor = ui_menu_has_focus(menu, PALETTE) ? ui_menu_value(menu, PALETTE) : -1;

    for (int tool = 0; tool < CELLS; tool++) {
        const rect_t cell = rect_cell(palette, 2, PALETTE_ROWS, 0, tool);
        const bool is_chosen = tool == game->editor.tool;
        const char *label = tool == MOVER ? "Move" : "Erase";
        char text[sizeof "White knight"];

        gfx_round_rect(gfx, rect_inset(cell, 1), 4, is_chosen ? UI_ACCENT : UI_TEXT_DIM);
        if (tool < MOVER) {
            label = text_format(text, sizeof text, "%s %s",
                                chess_words_side((chess_colour_t)(tool % 2)), names[tool / 2]);
            gfx_sprite(gfx, chess_piece_sprite(piece_of(tool), size),
                       rect_middle_x(cell) - size / 2, cell.y);
        } else {
            gfx_label(gfx, &font_small, cell, ALIGN_CENTRE, UI_NIGHT, label);
        }
        gfx_control(gfx, label, cell, tool == cursor);
        gfx_describe(gfx, is_chosen ? "chosen" : NULL);
        if (tool == cursor && menu->show_focus) {
            gfx_outline(gfx, cell, 5, 4, UI_NIGHT);
            gfx_outline(gfx, cell, 5, 2, UI_FOCUS);
        }
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_layout_t *layout = game->scene.layout;
    const chess_fault_t *fault = &game->editor.fault;

    gfx_rect(gfx, layout->sidebar, UI_NIGHT);
    draw_palette(game, gfx);
    if (layout->is_wide) {
        const rect_t under_commands = {356, 156, 121, 80};
        gfx_paragraph(gfx, &font_small, under_commands, ALIGN_CENTRE, UI_BAD, fault->text);
    }
    chess_table_draw(game, gfx, true);
    for (bitboard_t rest = fault->squares; rest != 0; rest &= rest - 1) {
        gfx_outline(gfx, chess_board_square_rect(&game->scene.board, bitboard_first(rest)), 0, 3,
                    BLAMED);
    }
}

const ui_screen_t chess_editor_screen = {.enter = enter, .update = update, .draw = draw};

/* The commands that a small screen has no room for. */
static void enter_more(void *state, game_io_t *io)
{
    ui_menu_t *menu = &((chess_t *)state)->screens.menu;
    const rect_t back = chess_page_cell(io->board->screen, 4, 2, 0);
    rect_t area = ui_page_body(io->board->screen);

    area.height = (int16_t)(back.y - UI_GAP - area.y);
    add_commands(menu, area, UI_GAP);
    ui_add_back(menu, back);
}

static const ui_screen_t *update_more(void *state, game_io_t *io, int chosen)
{
    chess_editor_t *editor = &((chess_t *)state)->editor;

    if (chosen == UI_NOTHING || chosen == LEAVE) {
        return chosen == LEAVE ? editor->back : NULL;
    }
    obey(editor, io, chosen);
    return &chess_editor_screen;
}

static const ui_screen_t more_screen = {
    .heading = "Set up", .enter = enter_more, .update = update_more, .back = &chess_editor_screen};

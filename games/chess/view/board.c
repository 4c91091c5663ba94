#include "games/chess/view/board.h"

#include <assert.h>
#include <stddef.h>

#include "chess_assets.h"
#include "games/chess/view/layout.h"
#include "kit/base/maths.h"
#include "kit/ui/theme.h"

enum { CELLS_A_TICK = 5, MARK_THICKNESS = 3 };

enum {
    LIGHT = COLOR(0xEFDDB9),
    DARK = COLOR(0xB48A62),
    MOVED_LIGHT = COLOR(0xB5DC7C),
    MOVED_DARK = COLOR(0x84B450),
    CHECKED = COLOR(0xE8453C),
    HELD = COLOR(0xFFD65C),
    SELECTED = COLOR(0xFF9F0A),
    MARKER = COLOR(0x14553A),
    HINTED = COLOR(0x1E6FE8),
    MARKER_ALPHA = 175,
};

static int square_size(const chess_board_view_t *view)
{
    return view->rect.width / 8;
}

static rect_t cell_rect(const chess_board_view_t *view, int cell)
{
    const int size = square_size(view);

    return rect_at(view->rect.x + cell % 8 * size, view->rect.y + cell / 8 * size, size, size);
}

rect_t chess_board_square_rect(const chess_board_view_t *view, int square)
{
    return cell_rect(view, chess_board_cell(view, square));
}

int chess_board_square_at(const chess_board_view_t *view, int x, int y)
{
    const int size = square_size(view);

    if (!rect_contains(view->rect, x, y)) {
        return CHESS_NO_SQUARE;
    }
    return chess_board_cell(view, (y - view->rect.y) / size * 8 + (x - view->rect.x) / size);
}

void chess_board_settle(chess_board_view_t *view)
{
    for (int i = 0; i < view->slide_count; i++) {
        view->cells[chess_board_cell(view, view->slides[i].to)] = view->slides[i].piece;
    }
    view->slide_count = view->slide_ticks = 0;
}

static void add_slide(chess_board_view_t *view, const chess_position_t *before, chess_move_t move,
                      bool backwards)
{
    const int from = chess_move_from(move), to = chess_move_to(move);
    const chess_slide_t slide = {before->board[from], (uint8_t)(backwards ? to : from),
                                 (uint8_t)(backwards ? from : to)};

    assert(view->slide_count < BOARD_SLIDES_MAX);
    view->slides[view->slide_count++] = slide;
    view->cells[chess_board_cell(view, slide.from)] = CHESS_EMPTY;
}

void chess_board_slide(chess_board_view_t *view, const chess_position_t *before, chess_move_t move,
                       bool backwards)
{
    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        add_slide(view, before, chess_castling_rook_move(move), backwards);
    }
    add_slide(view, before, move, backwards);
}

static bool awaits_slide(const chess_board_view_t *view, int square)
{
    for (int i = 0; i < view->slide_count; i++) {
        if (view->slides[i].to == square) {
            return true;
        }
    }
    return false;
}

/* Returns how many cells changed. */
static int catch_up(chess_board_view_t *view, const chess_position_t *position, int most)
{
    int changed = 0;

    for (int cell = 0; cell < CHESS_SQUARES && changed < most; cell++) {
        const int square = chess_board_cell(view, cell);
        if (view->cells[cell] != position->board[square] && !awaits_slide(view, square)) {
            view->cells[cell] = position->board[square];
            changed++;
        }
    }
    return changed;
}

static void mark_squares(chess_board_view_t *view, const chess_position_t *position,
                         chess_move_t last_move)
{
    view->last_move = last_move;
    view->checked = chess_in_check(position) ? position->king[position->side] : CHESS_NO_SQUARE;
}

void chess_board_set(chess_board_view_t *view, const chess_position_t *position,
                     chess_move_t last_move)
{
    chess_board_settle(view);
    catch_up(view, position, CHESS_SQUARES);
    mark_squares(view, position, last_move);
}

bool chess_board_follow(chess_board_view_t *view, const chess_position_t *position,
                        chess_move_t last_move)
{
    if (view->slide_count > 0 && ++view->slide_ticks == BOARD_SLIDE_TICKS) {
        chess_board_settle(view);
    }
    if (view->slide_count == 0) {
        mark_squares(view, position, last_move);
    }
    return catch_up(view, position, CELLS_A_TICK) == 0 && view->slide_count == 0;
}

const sprite_t *chess_piece_sprite(chess_piece_t piece, int size)
{
    const sprite_t *set =
        chess_screen_is_wide(size == LAYOUT_LARGE_SQUARE) ? chess_large_pieces : chess_small_pieces;

    return &set[piece - CHESS_FIRST_PIECE];
}

color_t chess_square_color(bool is_dark)
{
    return is_dark ? DARK : LIGHT;
}

static bool is_dark(int cell)
{
    return (cell / 8 + cell) % 2 != 0;
}

static void draw_moved(const chess_board_view_t *view, gfx_t *gfx, int square)
{
    const int cell = chess_board_cell(view, square);

    gfx_rect(gfx, cell_rect(view, cell), is_dark(cell) ? MOVED_DARK : MOVED_LIGHT);
}

static void draw_squares(const chess_board_view_t *view, gfx_t *gfx)
{
    for (int cell = 0; cell < CHESS_SQUARES; cell++) {
        gfx_rect(gfx, cell_rect(view, cell), chess_square_color(is_dark(cell)));
    }
    if (view->last_move != CHESS_NO_MOVE) {
        draw_moved(view, gfx, chess_move_from(view->last_move));
        draw_moved(view, gfx, chess_move_to(view->last_move));
    }
    if (view->checked != CHESS_NO_SQUARE) {
        gfx_rect(gfx, chess_board_square_rect(view, view->checked), CHECKED);
    }
}

/* Stencils and not text, which would be read out with the screen's words. */
static void draw_coordinate(gfx_t *gfx, int index, int x, int y, int cell)
{
    gfx_stencil(gfx, &chess_coordinates[index], x, y,
                is_dark(cell) ? (color_t)COLOR(0xFBF0D8) : (color_t)COLOR(0x8A6440));
}

static void draw_coordinates(const chess_board_view_t *view, gfx_t *gfx)
{
    const sprite_t *glyph = &chess_coordinates[0];

    for (int i = 0; i < 8; i++) {
        const int bottom = CHESS_SQUARES - 8 + i, left = 8 * i;
        const rect_t below = cell_rect(view, bottom), beside = cell_rect(view, left);

        draw_coordinate(gfx, chess_file(chess_board_cell(view, bottom)),
                        rect_right(below) - glyph->width, rect_bottom(below) - glyph->height,
                        bottom);
        draw_coordinate(gfx, 8 + chess_rank(chess_board_cell(view, left)), beside.x + 1, beside.y,
                        left);
    }
}

static void draw_pieces(const chess_board_view_t *view, gfx_t *gfx, int lifted_cell)
{
    enum { GHOST_ALPHA = 80 };
    const int size = square_size(view);

    for (int cell = 0; cell < CHESS_SQUARES; cell++) {
        if (view->cells[cell] != CHESS_EMPTY) {
            const rect_t rect = cell_rect(view, cell);
            gfx_sprite_faded(gfx, chess_piece_sprite(view->cells[cell], size), rect.x, rect.y,
                             cell == lifted_cell ? GHOST_ALPHA : ALPHA_OPAQUE);
        }
    }
    for (int i = 0; i < view->slide_count; i++) {
        const rect_t from = chess_board_square_rect(view, view->slides[i].from);
        const rect_t to = chess_board_square_rect(view, view->slides[i].to);

        gfx_sprite(gfx, chess_piece_sprite(view->slides[i].piece, size),
                   ease(EASE_OUT, from.x, to.x, view->slide_ticks, BOARD_SLIDE_TICKS),
                   ease(EASE_OUT, from.y, to.y, view->slide_ticks, BOARD_SLIDE_TICKS));
    }
}

static void draw_frame(const chess_board_view_t *view, gfx_t *gfx, int square, color_t color)
{
    gfx_outline(gfx, chess_board_square_rect(view, square), 0, MARK_THICKNESS, color);
}

static void draw_markers(const chess_board_view_t *view, gfx_t *gfx,
                         const chess_selection_t *selection)
{
    const int size = square_size(view);
    const color_t color = color_alpha(MARKER, MARKER_ALPHA);

    draw_frame(view, gfx, selection->square, SELECTED);
    for (bitboard_t rest = selection->targets; rest != 0; rest &= rest - 1) {
        const int square = bitboard_first(rest);
        const rect_t rect = chess_board_square_rect(view, square);

        if (selection->captures >> square & 1) {
            gfx_ring(gfx, rect_middle_x(rect), rect_middle_y(rect), size / 2, MARK_THICKNESS,
                     color);
        } else {
            gfx_circle(gfx, rect_middle_x(rect), rect_middle_y(rect), size / 6, color);
        }
    }
}

/* The piece rides above the finger, which would hide it. */
static void draw_dragged(const chess_board_view_t *view, gfx_t *gfx,
                         const chess_selection_t *selection)
{
    const int size = square_size(view);
    const int under = chess_board_square_at(view, selection->x, selection->y);
    const chess_piece_t piece = view->cells[chess_board_cell(view, selection->square)];

    if (under != CHESS_NO_SQUARE && (selection->targets >> under & 1)) {
        draw_frame(view, gfx, under, UI_TEXT);
    }
    if (piece != CHESS_EMPTY) {
        gfx_sprite(gfx, chess_piece_sprite(piece, size),
                   int_min(selection->x, rect_right(view->rect) - size / 2) - size / 2,
                   selection->y - size * 5 / 6);
    }
}

void chess_board_draw(const chess_board_view_t *view, gfx_t *gfx,
                      const chess_selection_t *selection, chess_move_t hint)
{
    const bool is_held = selection != NULL && selection->square != CHESS_NO_SQUARE;
    const bool is_dragged = is_held && selection->is_dragged;

    draw_squares(view, gfx);
    if (is_held && selection->square != view->checked) {
        gfx_rect(gfx, chess_board_square_rect(view, selection->square), HELD);
    }
    draw_coordinates(view, gfx);
    draw_pieces(view, gfx, is_dragged ? chess_board_cell(view, selection->square) : -1);
    if (hint != CHESS_NO_MOVE) {
        draw_frame(view, gfx, chess_move_from(hint), HINTED);
        draw_frame(view, gfx, chess_move_to(hint), HINTED);
    }
    if (is_held) {
        draw_markers(view, gfx, selection);
    }
    if (is_dragged) {
        draw_dragged(view, gfx, selection);
    }
}

#include "games/chess/view/sheet.h"

#include "games/chess/view/graph.h"
#include "kit/base/maths.h"
#include "kit/ui/theme.h"

/* A game may begin with Black's move. */
static int blanks_of(const chess_layout_t *layout, const chess_match_t *match)
{
    return chess_match_start(match)->side % chess_sheet_columns(layout);
}

static int row_of(const chess_layout_t *layout, const chess_match_t *match, int ply)
{
    return (ply - 1 + blanks_of(layout, match)) / chess_sheet_columns(layout);
}

int chess_sheet_centre(const chess_layout_t *layout, const chess_match_t *match, int ply)
{
    return row_of(layout, match, ply) - layout->move_rows / 2;
}

void chess_sheet_fill(chess_sheet_t *sheet, const chess_layout_t *layout,
                      const chess_match_t *match, int top_row)
{
    const int columns = chess_sheet_columns(layout), rows = layout->move_rows;
    const int blanks = blanks_of(layout, match);
    chess_moment_t moment;

    top_row = int_max(int_min(top_row, row_of(layout, match, match->ply_count) - rows + 1), 0);
    sheet->top_row = top_row;
    sheet->first = int_max(top_row * columns - blanks, 0);
    sheet->count = int_min((top_row + rows) * columns - blanks, match->ply_count) - sheet->first;
    chess_match_recall(match, sheet->first, &moment);
    sheet->first_half_move = 2 * moment.position.move_number + moment.position.side;
    for (int i = 0; i < sheet->count; i++) {
        const chess_move_t move = match->moves[sheet->first + i];

        chess_san_write(&moment.position, move, sheet->moves[i]);
        chess_play(&moment.position, move);
    }
}

static rect_t cell_of(const chess_sheet_t *sheet, const chess_layout_t *layout, int i)
{
    const int columns = chess_sheet_columns(layout);
    rect_t area = layout->moves;

    area.x = (int16_t)(area.x + layout->number_px);
    area.width = (int16_t)(area.width - layout->number_px);
    return rect_cell(area, columns, layout->move_rows, 0, i + sheet->first_half_move % columns);
}

int chess_sheet_ply_at(const chess_sheet_t *sheet, const chess_layout_t *layout, int x, int y)
{
    for (int i = 0; i < sheet->count; i++) {
        if (rect_contains(cell_of(sheet, layout, i), x, y)) {
            return sheet->first + i + 1;
        }
    }
    return 0;
}

const char *chess_sheet_label(int half_move, const char *san, char out[SHEET_LABEL_BYTES])
{
    return text_format(out, SHEET_LABEL_BYTES, "%d%s %s", half_move / 2,
                       half_move % 2 == CHESS_WHITE ? "." : "...", san);
}

static void draw_move(const chess_sheet_t *sheet, gfx_t *gfx, const chess_layout_t *layout,
                      const chess_sheet_style_t *style, int i)
{
    enum { BOXED_FROM_PX = 16, ROOMY_NUMBER_PX = 38 };
    const int half_move = sheet->first_half_move + i, ply = sheet->first + i + 1;
    const bool is_shown = ply == style->ply, is_tried = ply > style->played_plies;
    const chess_mark_t mark =
        style->review != NULL && !is_tried ? chess_review_mark(style->review, ply - 1) : MARK_NONE;
    const rect_t cell = cell_of(sheet, layout, i);
    const int padding = layout->number_px == ROOMY_NUMBER_PX ? 6 : 2 + chess_is_wide(layout);
    const font_t *font = chess_is_wide(layout) ? &font_body : &font_small;
    char text[SHEET_LABEL_BYTES], number[sizeof "99999."];

    text_format(text, sizeof text, "%s%s", sheet->moves[i], chess_mark_sign(mark));
    /* A move as long as bxa8=Q+ needs smaller letters, or else its number's room too. */
    const int overhang = int_max(padding + font_text_width(font, text) - cell.width, 0);
    const font_t *move_font = overhang > 0 ? &font_small : font;

    if (chess_is_wide(layout) ? half_move % 2 == CHESS_WHITE || i == 0 : overhang == 0) {
        const bool is_numbered = half_move % 2 == CHESS_WHITE || chess_is_wide(layout);
        gfx_text(gfx, font, layout->moves.x + layout->number_px - padding,
                 cell.y + (cell.height - font->line_height) / 2, ALIGN_RIGHT, UI_TEXT_DIM,
                 is_numbered ? text_format(number, sizeof number, "%d.", half_move / 2) : "...");
    }
    if (is_shown && cell.height >= BOXED_FROM_PX) {
        gfx_round_rect(gfx, cell, 4, UI_CONTROL);
    }
    gfx_text(gfx, move_font, cell.x + padding - (chess_is_wide(layout) ? 0 : overhang),
             cell.y + (cell.height - move_font->line_height) / 2, ALIGN_LEFT,
             mark != MARK_NONE && (!is_shown || cell.height >= BOXED_FROM_PX)
                 ? chess_mark_color(mark)
             : is_shown ? UI_ACCENT
             : is_tried ? UI_GOOD
                        : UI_TEXT,
             text);
    if (style->names_moves) {
        gfx_control(gfx, chess_sheet_label(half_move, sheet->moves[i], text), cell,
                    is_shown && style->has_focus);
        gfx_describe(gfx, chess_mark_name(mark));
    }
}

void chess_sheet_draw(const chess_sheet_t *sheet, gfx_t *gfx, const chess_layout_t *layout,
                      const chess_sheet_style_t *style)
{
    if (style->has_focus &&
        (style->ply <= sheet->first || style->ply > sheet->first + sheet->count)) {
        gfx_control(gfx, "Moves", rect_at(layout->moves.x, 0, layout->moves.width, 1), true);
    }
    for (int i = 0; i < sheet->count; i++) {
        draw_move(sheet, gfx, layout, style, i);
    }
}

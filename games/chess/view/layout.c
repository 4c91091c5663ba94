#include "games/chess/view/layout.h"

#include "kit/ui/theme.h"

static const chess_layout_t wide = {
    .is_wide = true,
    .board = {0, 0, 8 * LAYOUT_LARGE_SQUARE, 8 * LAYOUT_LARGE_SQUARE},
    .sidebar = {272, 0, 208, 272},
    .gauge = {274, 0, 4, 272},
    .far_player = {280, 4, 196, 40},
    .status = {284, 47, 188, 18},
    .moves = {280, 67, 196, 80},
    .move_rows = 5,
    .near_player = {280, 152, 196, 40},
    .tools = {[TOOL_PREVIOUS] = {280, 196, 36, 34},
              [TOOL_NEXT] = {320, 196, 36, 34},
              [TOOL_TAKE_BACK] = {360, 196, 36, 34},
              [TOOL_HINT] = {400, 196, 36, 34},
              [TOOL_TURN] = {440, 196, 36, 34},
              [TOOL_SAVE] = {280, 234, 56, 34},
              [TOOL_LOAD] = {340, 234, 56, 34},
              [TOOL_OPTIONS] = {400, 234, 76, 34}},
};

static const chess_layout_t narrow = {
    .board = {0, 0, 8 * LAYOUT_SMALL_SQUARE, 8 * LAYOUT_SMALL_SQUARE},
    .sidebar = {240, 0, 80, 240},
    .gauge = {241, 0, 2, 240},
    .far_player = {245, 2, 73, 38},
    .status = {243, 42, 77, 14},
    .moves = {245, 58, 73, 42},
    .move_rows = 3,
    .near_player = {245, 103, 73, 38},
    .tools = {[TOOL_PREVIOUS] = {245, 144, 35, 29},
              [TOOL_NEXT] = {283, 144, 35, 29},
              [TOOL_TAKE_BACK] = {245, 176, 35, 29},
              [TOOL_HINT] = {283, 176, 35, 29},
              [TOOL_TURN] = {245, 208, 35, 30},
              [TOOL_OPTIONS] = {283, 208, 35, 30}},
};

const chess_layout_t *chess_layout(rect_t screen)
{
    return screen.width >= rect_right(wide.sidebar) ? &wide : &narrow;
}

rect_t chess_page_cell(rect_t screen, int row, int columns, int column)
{
    enum { ROWS = 5 };

    return rect_cell(ui_page_body(screen), columns, ROWS, UI_GAP, row * columns + column);
}

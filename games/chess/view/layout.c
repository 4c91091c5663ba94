#include "games/chess/view/layout.h"

#include "kit/ui/theme.h"

static const chess_layout_t wide_review = {
    .is_wide = true,
    .graph = {280, 4, 196, 42},
    .status = {284, 49, 188, 18},
    .score = {284, 49, 188, 18},
    .words = {284, 67, 190, 38},
    .moves = {280, 106, 196, 48},
    .move_rows = 3,
    .number_px = 38,
    .tools = {[TOOL_MOVES] = {280, 106, 196, 48},
              [TOOL_PREVIOUS_MARK] = {280, 158, 46, 34},
              [TOOL_RETRY] = {330, 158, 96, 34},
              [TOOL_NEXT_MARK] = {430, 158, 46, 34},
              [TOOL_FIRST] = {280, 196, 46, 34},
              [TOOL_PREVIOUS] = {330, 196, 46, 34},
              [TOOL_NEXT] = {380, 196, 46, 34},
              [TOOL_LAST] = {430, 196, 46, 34},
              [TOOL_HINT] = {280, 234, 46, 34},
              [TOOL_TURN] = {330, 234, 46, 34},
              [TOOL_BACK] = {380, 234, 96, 34}},
};

static const chess_layout_t wide_list = {
    .is_wide = true,
    .moves = {280, 4, 196, 225},
    .move_rows = 9,
    .number_px = 38,
    .tools = {[TOOL_MOVES] = {280, 4, 196, 225},
              [TOOL_FIRST] = {280, 234, 46, 34},
              [TOOL_LAST] = {330, 234, 46, 34},
              [TOOL_BACK] = {380, 234, 96, 34}},
};

#define WIDE_BOARD                                                                                 \
    .is_wide = true, .board = {0, 0, 8 * LAYOUT_LARGE_SQUARE, 8 * LAYOUT_LARGE_SQUARE},            \
    .sidebar = {272, 0, 208, 272}, .gauge = {274, 0, 4, 272}, .move_rows = 5,                      \
    .review = &wide_review, .list = &wide_list
#define WIDE_TOOLS                                                                                 \
    [TOOL_PREVIOUS] = {280, 196, 36, 34}, [TOOL_NEXT] = {320, 196, 36, 34},                        \
    [TOOL_TAKE_BACK] = {360, 196, 36, 34}, [TOOL_HINT] = {400, 196, 36, 34},                       \
    [TOOL_TURN] = {440, 196, 36, 34}, [TOOL_SAVE] = {280, 234, 56, 34},                            \
    [TOOL_LOAD] = {340, 234, 56, 34}, [TOOL_OPTIONS] = {400, 234, 76, 34}

static const chess_layout_t wide = {
    WIDE_BOARD,
    .far_player = {280, 2, 196, 38},
    .status = {284, 41, 188, 18},
    .score = {284, 41, 188, 18},
    .words = {284, 58, 192, 14},
    .moves = {280, 73, 156, 80},
    .number_px = 34,
    .near_player = {280, 155, 196, 38},
    .tools = {WIDE_TOOLS, [TOOL_MOVES] = {280, 73, 156, 80}, [TOOL_FIRST] = {440, 75, 36, 36},
              [TOOL_LAST] = {440, 115, 36, 36}, [TOOL_REVIEW] = {400, 5, 72, 32},
              [TOOL_BACK] = {280, 234, 196, 34}},
};

static const chess_layout_t wide_in_1_0 = {
    WIDE_BOARD,
    .far_player = {280, 4, 196, 40},
    .status = {284, 47, 188, 18},
    .score = {284, 47, 188, 18},
    .moves = {280, 67, 196, 80},
    .number_px = 38,
    .near_player = {280, 152, 196, 40},
    .tools = {WIDE_TOOLS},
};

static const chess_layout_t narrow_review = {
    .graph = {245, 0, 73, 2},
    .status = {243, 2, 77, 14},
    .words = {243, 15, 77, 70},
    .score = {243, 71, 77, 14},
    .tools = {[TOOL_RETRY] = {245, 86, 73, 26},
              [TOOL_PREVIOUS_MARK] = {245, 115, 35, 26},
              [TOOL_NEXT_MARK] = {283, 115, 35, 26},
              [TOOL_PREVIOUS] = {245, 144, 35, 29},
              [TOOL_NEXT] = {283, 144, 35, 29},
              [TOOL_MOVES] = {245, 176, 35, 29},
              [TOOL_HINT] = {283, 176, 35, 29},
              [TOOL_TURN] = {245, 208, 35, 30},
              [TOOL_BACK] = {283, 208, 35, 30}},
};

static const chess_layout_t narrow_list = {
    .moves = {245, 2, 73, 171},
    .move_rows = 9,
    .number_px = 26,
    .tools = {[TOOL_MOVES] = {245, 2, 73, 171},
              [TOOL_FIRST] = {245, 176, 35, 29},
              [TOOL_LAST] = {283, 176, 35, 29},
              [TOOL_BACK] = {245, 208, 73, 30}},
};

/* Away from live play, the score and the first row of tools take the near player's place. */
static const chess_layout_t narrow = {
    .board = {0, 0, 8 * LAYOUT_SMALL_SQUARE, 8 * LAYOUT_SMALL_SQUARE},
    .sidebar = {240, 0, 80, 240},
    .gauge = {241, 0, 2, 240},
    .far_player = {245, 2, 73, 38},
    .words = {243, 0, 77, 42},
    .status = {243, 42, 77, 14},
    .moves = {245, 58, 73, 42},
    .move_rows = 3,
    .number_px = 26,
    .near_player = {245, 103, 73, 38},
    .score = {243, 101, 77, 14},
    .tools = {[TOOL_MOVES] = {245, 58, 73, 42},
              [TOOL_FIRST] = {245, 115, 35, 26},
              [TOOL_LAST] = {283, 115, 35, 26},
              [TOOL_REVIEW] = {270, 115, 48, 26},
              [TOOL_PREVIOUS] = {245, 144, 35, 29},
              [TOOL_NEXT] = {283, 144, 35, 29},
              [TOOL_TAKE_BACK] = {245, 176, 35, 29},
              [TOOL_HINT] = {283, 176, 35, 29},
              [TOOL_TURN] = {245, 208, 35, 30},
              [TOOL_OPTIONS] = {283, 208, 35, 30},
              [TOOL_BACK] = {283, 208, 35, 30}},
    .review = &narrow_review,
    .list = &narrow_list,
};

const chess_layout_t *chess_layout(rect_t screen, bool is_as_1_0)
{
    if (!chess_screen_is_wide(screen.width >= LAYOUT_WIDE_PX)) {
        return &narrow;
    }
    return is_as_1_0 ? &wide_in_1_0 : &wide;
}

rect_t chess_page_cell(rect_t screen, int row, int columns, int column)
{
    enum { ROWS = 5 };

    return rect_cell(ui_page_body(screen), columns, ROWS, UI_GAP, row * columns + column);
}

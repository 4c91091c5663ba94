/* layout.h - where the parts beside the board lie, at each of the two sizes. */
#ifndef CHESS_LAYOUT_H
#define CHESS_LAYOUT_H

#include <stdbool.h>

#include "kit/base/rect.h"

enum { LAYOUT_LARGE_SQUARE = 34, LAYOUT_SMALL_SQUARE = 30, LAYOUT_WIDE_PX = 480 };

/* Those up to TOOL_BACK have the pictures of art/buttons.svg. */
typedef enum {
    TOOL_PREVIOUS,
    TOOL_NEXT,
    TOOL_TAKE_BACK,
    TOOL_HINT,
    TOOL_TURN,
    TOOL_OPTIONS,
    TOOL_FIRST,
    TOOL_LAST,
    TOOL_PREVIOUS_MARK,
    TOOL_NEXT_MARK,
    TOOL_MOVES,
    TOOL_BACK,
    TOOL_SAVE,
    TOOL_LOAD,
    TOOL_REVIEW,
    TOOL_RETRY,
    TOOLS,
} chess_tool_t;

/* A part has no width where there is no room for it. Tools that are never there together may share
 * a place. */
typedef struct chess_layout {
    bool is_wide;
    uint8_t move_rows, number_px;
    rect_t board;
    rect_t sidebar; /* all that is right of the board */
    rect_t gauge;
    rect_t far_player, near_player;
    rect_t status, score;
    rect_t words; /* the opening's name, or what a review says */
    rect_t graph;
    rect_t moves;
    rect_t tools[TOOLS];
    /* The same sidebar, given to a review or to the list of moves. They have no board or gauge. */
    const struct chess_layout *review, *list;
} chess_layout_t;

const chess_layout_t *chess_layout(rect_t screen, bool is_as_1_0);
/* Row `row` of the five on a page, cut into `columns`. */
rect_t chess_page_cell(rect_t screen, int row, int columns, int column);

/* A firmware image knows its screen, and leaves out the other size's layouts and pieces. */
#ifndef CHESS_SCREEN_WIDTH
#define CHESS_SCREEN_WIDTH 0
#endif

static inline bool chess_screen_is_wide(bool if_unknown)
{
    return CHESS_SCREEN_WIDTH == 0 ? if_unknown : CHESS_SCREEN_WIDTH >= LAYOUT_WIDE_PX;
}

static inline bool chess_is_wide(const chess_layout_t *layout)
{
    return chess_screen_is_wide(layout->is_wide);
}

#endif

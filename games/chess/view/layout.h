/* layout.h - where the parts of the playing screen lie, at each of the two sizes. */
#ifndef CHESS_LAYOUT_H
#define CHESS_LAYOUT_H

#include <stdbool.h>

#include "kit/base/rect.h"

enum { LAYOUT_LARGE_SQUARE = 34, LAYOUT_SMALL_SQUARE = 30 };

/* The first six have the pictures of art/buttons.svg. */
typedef enum {
    TOOL_PREVIOUS,
    TOOL_NEXT,
    TOOL_TAKE_BACK,
    TOOL_HINT,
    TOOL_TURN,
    TOOL_OPTIONS,
    TOOL_SAVE,
    TOOL_LOAD,
    TOOLS,
} chess_tool_t;

typedef struct {
    bool is_wide;
    rect_t board;
    rect_t sidebar; /* all that is right of the board */
    rect_t gauge;
    rect_t far_player, near_player;
    rect_t status;
    rect_t moves;
    int move_rows;
    rect_t tools[TOOLS]; /* without a width where there is no room */
} chess_layout_t;

const chess_layout_t *chess_layout(rect_t screen);
/* Row `row` of the five on a page, cut into `columns`. */
rect_t chess_page_cell(rect_t screen, int row, int columns, int column);

#endif

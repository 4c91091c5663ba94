#include "wasm4/player/layout.h"

#include "kit/base/maths.h"
#include "kit/ui/theme.h"
#include "wasm4/machine/memory.h"

enum { COLUMN_MIN = 80, COLUMN_MAX = 120, EDGE = 3 };

wasm4_layout_t wasm4_lay_out(const board_t *board, bool fills_height)
{
    const rect_t screen = board->screen;
    const int side = fills_height ? screen.height : WASM4_SIDE;
    wasm4_layout_t layout = {.picture = rect_centred(screen, side, side)};

    if (!board->has_touch) {
        return layout;
    }
    /* Where there is no room for a column on each side, one holds everything. */
    const bool is_single = layout.picture.x < COLUMN_MIN;
    const int margin = is_single ? screen.width - side : layout.picture.x;
    const int size = int_min(margin, COLUMN_MAX) - 2 * EDGE, button = size * 14 / 25;
    const int right = screen.width - (margin + size) / 2;
    const int left = is_single ? right : (margin - size) / 2;
    const int low = is_single ? screen.height - EDGE - size : (screen.height * 5 / 4 - size) / 2;
    const int buttons_top = is_single ? low - 2 * EDGE - size : low;

    if (is_single) {
        layout.picture.x = 0;
    }
    layout.cross = rect_at(left, low, size, size);
    layout.button_x = rect_at(right + size - button, buttons_top, button, button);
    layout.button_z = rect_at(right, buttons_top + size - button, button, button);
    layout.options = rect_at(left, EDGE, size, UI_BUTTON_HEIGHT);
    layout.mouse_button =
        rect_at(right, is_single ? 2 * EDGE + UI_BUTTON_HEIGHT : EDGE, size, UI_BUTTON_HEIGHT);
    return layout;
}

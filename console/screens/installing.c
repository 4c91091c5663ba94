/* What is shown while a cartridge goes in. It reads no cartridge, as they may be on the move. */
#include "console/state.h"

enum { BAR_WIDTH = 240, BAR_HEIGHT = 14, LINE_HEIGHT = 28 };

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const install_t *install = &console->state.install;
    const rect_t screen = gfx_screen(gfx);
    const rect_t bar = rect_centred(screen, BAR_WIDTH, BAR_HEIGHT);
    rect_t line =
        rect_at(UI_MARGIN, bar.y - 2 * LINE_HEIGHT, screen.width - 2 * UI_MARGIN, LINE_HEIGHT);
    /* The same for a board and a desktop, which keep different parts of the file. */
    const uint32_t native_bytes = install->header.wasm_at;

    ui_draw_page(gfx, NULL);
    gfx_label(gfx, &font_heading, line, ALIGN_CENTRE, UI_TEXT, install->header.title);
    gfx_round_rect(gfx, rect_inset(bar, -2), BAR_HEIGHT, UI_EDGE);
    ui_draw_progress(gfx, bar, install->done, native_bytes > 0 ? native_bytes : 1);
    line.y = (int16_t)(rect_bottom(bar) + LINE_HEIGHT / 2);
    gfx_label(gfx, &font_body, line, ALIGN_CENTRE, UI_TEXT_DIM, install->doing);
}

const ui_screen_t installing_screen = {.draw = draw};

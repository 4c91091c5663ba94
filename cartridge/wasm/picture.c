/* The game's picture, which the kit paints here, and its words and controls. */
#include <string.h>

#include "cartridge/wasm/module.h"
#include "kit/gfx/renderer.h"

enum { VERIFIED_ROWS = 16 };

static uint16_t pixels[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX];
static _Alignas(uint32_t) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
static display_t display;
static rect_t window; /* what is left of it */
static boundary_frame_t frame;
static gfx_t gfx;

static void open_window(void *context, int x, int y, int width, int height)
{
    (void)context;
    window = rect_at(x, y, width, height);
    frame.first_row = (uint16_t)int_min(frame.first_row, y);
    frame.end_row = (uint16_t)int_max(frame.end_row, y + height);
}

static void write_rows(void *context, const uint16_t *from, int rows)
{
    (void)context;
    for (; rows > 0; rows--, window.y++, from += window.width) {
        memcpy(&pixels[window.y * display.width + window.x], from,
               (size_t)window.width * sizeof *from);
    }
}

static void end_frame(void *context)
{
    (void)context;
}

const uint16_t *discade_picture_pixels(void)
{
    return pixels;
}

void discade_picture_open(rect_t screen)
{
    display = (display_t){.width = screen.width,
                          .height = screen.height,
                          .strips = {strips[0], strips[1]},
                          .open_window = open_window,
                          .write_rows = write_rows,
                          .end_frame = end_frame};
    gfx_init(&gfx, &display);
}

static bool differs_from_repaint(void)
{
    _Alignas(uint32_t) uint16_t fresh[BOARD_WIDTH_MAX * VERIFIED_ROWS];
    uint16_t differences = 0;

    for (int y = 0; y < display.height; y += VERIFIED_ROWS) {
        const int rows = int_min(VERIFIED_ROWS, display.height - y);

        gfx_paint_rows(&gfx, y, rows, fresh);
        for (int i = 0; i < rows * display.width; i++) {
            differences |= fresh[i] ^ pixels[y * display.width + i];
        }
    }
    return differences != 0;
}

boundary_frame_t discade_picture_draw(const game_t *game, const void *state, bool verifies)
{
    frame = (boundary_frame_t){.first_row = (uint16_t)display.height};
    gfx_begin_frame(&gfx);
    game->draw(state, &gfx);
    frame.dropped_items = gfx_end_frame(&gfx).dropped_items;
    frame.differs_from_repaint = verifies && differs_from_repaint();
    return frame;
}

static void tell_words(void *context, const char *text)
{
    (void)context;
    discade_ask_with_text(ASK_WORDS, text, 0, 0);
}

static void tell_control(void *context, const char *label, rect_t rect, bool focused)
{
    (void)context;
    discade_ask_with_text(ASK_CONTROL, label, (uintptr_t)&rect, focused);
}

static void tell_description(void *context, const char *text)
{
    (void)context;
    discade_ask_with_text(ASK_DESCRIPTION, text, 0, 0);
}

static void tell_cover(void *context)
{
    (void)context;
    discade_ask(ASK_COVER_CONTROLS, 0, 0, 0, 0);
}

void discade_picture_tell(const game_t *game, const void *state)
{
    static const gfx_listener_t listener = {.words = tell_words,
                                            .control = tell_control,
                                            .cover_controls = tell_cover,
                                            .description = tell_description};

    gfx_listen(&gfx, &listener);
    game->draw(state, &gfx);
    gfx_listen(&gfx, NULL);
}

#include "wasm4/player/view.h"

#include "kit/base/maths.h"
#include "kit/ui/theme.h"

void wasm4_draw_picture(gfx_t *gfx, const wasm4_machine_t *machine, rect_t area)
{
    color_t palette[WASM4_COLORS];

    for (int i = 0; i < WASM4_COLORS; i++) {
        palette[i] = COLOR(wasm4_word_at(machine->memory + WASM4_PALETTE + 4 * i));
    }
    gfx_clear(gfx, UI_NIGHT);
    gfx_rect(gfx, rect_inset(area, -1), UI_CONTROL);
    gfx_canvas_packed(gfx, machine->memory + WASM4_FRAMEBUFFER, WASM4_SIDE, WASM4_SIDE, area,
                      palette);
}

/* An arrow's head, as bars from its tip backwards. (x, y) is the way that it points. */
static void draw_arrow(gfx_t *gfx, rect_t key, int x, int y, color_t color)
{
    enum { BARS = 6 };

    for (int bar = 0; bar < BARS; bar++) {
        const int ahead = BARS / 2 - bar, wide = y != 0 ? bar : 0, high = x != 0 ? bar : 0;

        gfx_rect(gfx,
                 rect_at(rect_middle_x(key) + x * ahead - wide,
                         rect_middle_y(key) + y * ahead - high, 2 * wide + 1, 2 * high + 1),
                 color);
    }
}

static void draw_cross(gfx_t *gfx, rect_t cross, uint8_t held)
{
    static const struct {
        const char *label;
        uint8_t button;
        int8_t x, y;
    } keys[] = {{"Up", WASM4_BUTTON_UP, 0, -1},
                {"Down", WASM4_BUTTON_DOWN, 0, 1},
                {"Left", WASM4_BUTTON_LEFT, -1, 0},
                {"Right", WASM4_BUTTON_RIGHT, 1, 0}};
    const int side = cross.width / 3 | 1, reach = (cross.width - side) / 2;
    const rect_t hub = rect_centred(cross, side, side);

    gfx_round_rect(gfx, rect_centred(cross, side + 2 * reach, side), UI_RADIUS, UI_CONTROL);
    gfx_round_rect(gfx, rect_centred(cross, side, side + 2 * reach), UI_RADIUS, UI_CONTROL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const rect_t key =
            rect_at(hub.x + keys[i].x * reach, hub.y + keys[i].y * reach, side, side);
        const bool is_held = held & keys[i].button;

        if (is_held) {
            gfx_round_rect(gfx, key, UI_RADIUS, UI_ACCENT);
        }
        draw_arrow(gfx, key, keys[i].x, keys[i].y, is_held ? UI_NIGHT : UI_TEXT);
        gfx_control(gfx, keys[i].label, key, false);
    }
}

static void draw_button(gfx_t *gfx, rect_t place, const char *label, bool is_held)
{
    gfx_circle(gfx, rect_middle_x(place), rect_middle_y(place), place.width / 2,
               is_held ? UI_ACCENT : UI_CONTROL);
    gfx_label(gfx, &font_heading, place, ALIGN_CENTRE, is_held ? UI_NIGHT : UI_TEXT, label);
    gfx_control(gfx, label, place, false);
}

static void draw_switch(gfx_t *gfx, rect_t place, const char *label, color_t color)
{
    gfx_round_rect(gfx, place, UI_RADIUS, UI_PANEL);
    gfx_label(gfx, &font_small, place, ALIGN_CENTRE, color, label);
    gfx_control(gfx, label, place, false);
}

static void draw_touch_controls(gfx_t *gfx, const wasm4_controls_t *controls)
{
    const wasm4_layout_t *layout = &controls->layout;
    const uint8_t held = controls->input.gamepad, click = controls->touch_button;

    draw_switch(gfx, layout->options, "Options", UI_TEXT_DIM);
    if (wasm4_controls_have_mouse(controls)) {
        draw_switch(gfx, layout->mouse_button,
                    click == WASM4_MOUSE_LEFT    ? "Left click"
                    : click == WASM4_MOUSE_RIGHT ? "Right click"
                                                 : "Middle click",
                    click == WASM4_MOUSE_LEFT ? UI_TEXT_DIM : UI_ACCENT);
    }
    if (wasm4_controls_have_pad(controls)) {
        draw_cross(gfx, layout->cross, held);
        draw_button(gfx, layout->button_x, "X", held & WASM4_BUTTON_X);
        draw_button(gfx, layout->button_z, "Z", held & WASM4_BUTTON_Z);
    }
}

static void draw_help(gfx_t *gfx, const wasm4_controls_t *controls)
{
    const int middle = rect_middle_x(controls->layout.picture);
    const int top = rect_bottom(controls->layout.picture) + UI_GAP;
    const bool points = wasm4_controls_stick_points(controls);

    gfx_text(gfx, &font_small, middle, top, ALIGN_CENTRE, UI_TEXT_DIM,
             points                     ? "A clicks, and B right-clicks."
             : controls->options.a_is_z ? "A is Z, and B is X."
                                        : "A is X, and B is Z.");
    gfx_text(gfx, &font_small, middle, top + font_small.line_height, ALIGN_CENTRE, UI_TEXT_DIM,
             !points && controls->has_read_mouse ? "Hold both for options, and for a pointer."
                                                 : "Hold both for options.");
}

/* Black and white, to show on any palette; and open, to leave the pixel that it points at. */
static void draw_pointer(gfx_t *gfx, const wasm4_controls_t *controls)
{
    enum { RADIUS = 6, BLACK = COLOR(0x000000), WHITE = COLOR(0xFFFFFF) };
    const rect_t picture = controls->layout.picture;
    const int x = picture.x + (2 * controls->input.mouse_x + 1) * picture.width / (2 * WASM4_SIDE);
    const int y = picture.y + (2 * controls->input.mouse_y + 1) * picture.height / (2 * WASM4_SIDE);

    gfx_ring(gfx, x, y, RADIUS, 4, BLACK);
    gfx_ring(gfx, x, y, RADIUS - 1, 2, controls->input.mouse_buttons != 0 ? UI_ACCENT : WHITE);
}

void wasm4_draw_controls(gfx_t *gfx, const wasm4_controls_t *controls)
{
    if (controls->layout.options.width > 0) {
        draw_touch_controls(gfx, controls);
    } else if (!controls->options.fills_height) {
        draw_help(gfx, controls);
    }
    if (wasm4_controls_stick_points(controls) && controls->stick_moved_pointer) {
        draw_pointer(gfx, controls);
    }
}

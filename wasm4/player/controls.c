#include "wasm4/player/controls.h"

#include "kit/base/maths.h"

enum {
    DIRECTIONS = WASM4_BUTTON_LEFT | WASM4_BUTTON_RIGHT | WASM4_BUTTON_UP | WASM4_BUTTON_DOWN,
    BOTH_BUTTONS = BUTTON_A | BUTTON_B,
    OPTIONS_TICKS = 90,
    GAMEPAD_FRAMES = 30,
    CROSS_DEAD_PX = 7,
    DRAG_DEAD_PX = 12,
    SLOP_PX = 3, /* by which a finger may miss */
    /* The pointer starts slowly, so that a tap of a key moves it by about a pixel. */
    POINTER_SPEED_MIN = WASM4_POINTER_UNIT / 4,
    POINTER_SPEED_MAX = WASM4_POINTER_UNIT * 5 / 2,
    POINTER_RAMP_TICKS = 24,
};

void wasm4_controls_set(wasm4_controls_t *controls, wasm4_options_t options, const board_t *board)
{
    controls->options = options;
    controls->layout = wasm4_lay_out(board, options.fills_height);
    controls->touch_button = WASM4_MOUSE_LEFT;
    controls->both_held_ticks = 0;
}

void wasm4_controls_watch(wasm4_controls_t *controls, const wasm4_machine_t *machine)
{
    const bool reads_gamepad = machine->addresses_read >> WASM4_GAMEPADS & 1;
    const bool reads_mouse = machine->addresses_read >> WASM4_MOUSE_X != 0;

    controls->has_read_gamepad |= reads_gamepad;
    controls->has_read_mouse |= reads_mouse;
    controls->hides_pad = machine->memory[WASM4_SYSTEM_FLAGS] & WASM4_HIDE_GAMEPAD_OVERLAY;
    if (reads_gamepad) {
        controls->gamepad_frames_left = GAMEPAD_FRAMES;
    } else if (reads_mouse && controls->gamepad_frames_left > 0) {
        controls->gamepad_frames_left--;
    }
}

bool wasm4_controls_stick_points(const wasm4_controls_t *controls)
{
    if (controls->options.role != WASM4_AS_GAME_ASKS) {
        return controls->options.role == WASM4_AS_POINTER;
    }
    return controls->has_read_mouse && (controls->gamepad_frames_left == 0 || controls->hides_pad);
}

bool wasm4_controls_have_pad(const wasm4_controls_t *controls)
{
    if (controls->options.role != WASM4_AS_GAME_ASKS) {
        return controls->options.role == WASM4_AS_PAD;
    }
    return !controls->hides_pad && (controls->has_read_gamepad || !controls->has_read_mouse);
}

bool wasm4_controls_have_mouse(const wasm4_controls_t *controls)
{
    return controls->has_read_mouse || controls->options.role == WASM4_AS_POINTER;
}

static uint8_t gamepad_of_stick(const wasm4_controls_t *controls, uint8_t held)
{
    const bool a_is_z = controls->options.a_is_z;

    return (held & (a_is_z ? BUTTON_B : BUTTON_A) ? WASM4_BUTTON_X : 0) |
           (held & (a_is_z ? BUTTON_A : BUTTON_B) ? WASM4_BUTTON_Z : 0) |
           (held & BUTTON_LEFT ? WASM4_BUTTON_LEFT : 0) |
           (held & BUTTON_RIGHT ? WASM4_BUTTON_RIGHT : 0) |
           (held & BUTTON_UP ? WASM4_BUTTON_UP : 0) | (held & BUTTON_DOWN ? WASM4_BUTTON_DOWN : 0);
}

/* Returns the mouse's buttons. */
static uint8_t point_by_stick(wasm4_controls_t *controls, const input_t *input)
{
    static const uint8_t buttons[] = {[BUTTON_A] = WASM4_MOUSE_LEFT,
                                      [BUTTON_B] = WASM4_MOUSE_RIGHT,
                                      [BOTH_BUTTONS] = WASM4_MOUSE_MIDDLE};
    const bool is_pushed = input->stick_x != 0 || input->stick_y != 0;
    const int speed = ease(EASE_IN, POINTER_SPEED_MIN, POINTER_SPEED_MAX, controls->pushed_ticks,
                           POINTER_RAMP_TICKS);
    const int last = WASM4_SIDE * WASM4_POINTER_UNIT - 1;

    if (!controls->has_pointer) {
        controls->has_pointer = true;
        controls->stick_moved_pointer = !input->by_touch;
        controls->pointer_x = controls->pointer_y = (last + WASM4_POINTER_UNIT) / 2;
    }
    controls->pushed_ticks =
        is_pushed ? (uint8_t)int_min(controls->pushed_ticks + 1, POINTER_RAMP_TICKS) : 0;
    if (is_pushed) {
        const int x = speed * input->stick_x * int_abs(input->stick_x) / (STICK_MAX * STICK_MAX);
        const int y = speed * input->stick_y * int_abs(input->stick_y) / (STICK_MAX * STICK_MAX);

        controls->pointer_x = int_clamp(controls->pointer_x + x, 0, last);
        controls->pointer_y = int_clamp(controls->pointer_y + y, 0, last);
        controls->stick_moved_pointer = true;
    }
    return buttons[input->held & BOTH_BUTTONS];
}

/* Diagonals are narrower than straight directions, which menus and puzzles need to be sure of. */
static uint8_t direction_of(int x, int y, int dead_px)
{
    if (x * x + y * y < dead_px * dead_px) {
        return 0;
    }
    const uint8_t across = x < 0 ? WASM4_BUTTON_LEFT : WASM4_BUTTON_RIGHT;
    const uint8_t down = y < 0 ? WASM4_BUTTON_UP : WASM4_BUTTON_DOWN;

    return (5 * int_abs(x) > 3 * int_abs(y) ? across : 0) |
           (5 * int_abs(y) > 3 * int_abs(x) ? down : 0);
}

static bool is_on(rect_t rect, int x, int y)
{
    return rect.width > 0 && rect_contains(rect_inset(rect, -SLOP_PX), x, y);
}

/* Between the two, a finger presses both. */
static uint8_t buttons_at(const wasm4_layout_t *layout, int x, int y)
{
    return (is_on(layout->button_x, x, y) ? WASM4_BUTTON_X : 0) |
           (is_on(layout->button_z, x, y) ? WASM4_BUTTON_Z : 0);
}

/* A panel that senses one finger must still give a button with a direction. So a finger keeps its
 * direction when it slides from the cross to a button, and steers when it is dragged from one. */
static uint8_t gamepad_of_finger(const wasm4_layout_t *layout, const touch_t *touch, uint8_t before,
                                 bool is_only_finger)
{
    const uint8_t first = buttons_at(layout, touch->start_x, touch->start_y);
    const uint8_t under = buttons_at(layout, touch->x, touch->y);

    if (!touch->down) {
        return 0;
    }
    if (first != 0 && is_only_finger) {
        return first |
               direction_of(touch->x - touch->start_x, touch->y - touch->start_y, DRAG_DEAD_PX);
    }
    if (first != 0) {
        return under != 0 ? under : before;
    }
    if (!is_on(layout->cross, touch->start_x, touch->start_y)) {
        return 0;
    }
    return under != 0 ? under | (before & DIRECTIONS)
                      : direction_of(touch->x - rect_middle_x(layout->cross),
                                     touch->y - rect_middle_y(layout->cross), CROSS_DEAD_PX);
}

/* Returns the mouse's buttons. */
static uint8_t point_by_finger(wasm4_controls_t *controls, const touch_t *touch)
{
    const rect_t picture = controls->layout.picture;
    const int units = WASM4_SIDE * WASM4_POINTER_UNIT;

    if (touch->began && wasm4_controls_have_mouse(controls) &&
        rect_contains(controls->layout.mouse_button, touch->x, touch->y)) {
        controls->touch_button = controls->touch_button == WASM4_MOUSE_MIDDLE
                                     ? WASM4_MOUSE_LEFT
                                     : (uint8_t)(controls->touch_button << 1);
    }
    if (!touch->down || !rect_contains(picture, touch->start_x, touch->start_y)) {
        return 0;
    }
    const int x = int_clamp(touch->x - picture.x, 0, picture.width - 1);
    const int y = int_clamp(touch->y - picture.y, 0, picture.height - 1);

    controls->has_pointer = true;
    controls->stick_moved_pointer = false;
    controls->pointer_x = (2 * x + 1) * units / (2 * picture.width);
    controls->pointer_y = (2 * y + 1) * units / (2 * picture.height);
    return controls->touch_button;
}

static bool asks_for_options(wasm4_controls_t *controls, const input_t *input)
{
    const rect_t button = controls->layout.options;
    const touch_t *touch = &input->touch;

    controls->both_held_ticks = input->held == BOTH_BUTTONS ? controls->both_held_ticks + 1 : 0;
    return controls->both_held_ticks == OPTIONS_TICKS ||
           (touch->ended && rect_contains(button, touch->start_x, touch->start_y) &&
            rect_contains(button, touch->x, touch->y));
}

bool wasm4_controls_update(wasm4_controls_t *controls, const game_io_t *io)
{
    const touch_t *const fingers[] = {&io->input.touch, &io->input.second_touch};
    /* The panels that need calibrating are resistive, and those sense one finger. */
    const bool senses_one_finger = io->board->touch_needs_calibration;
    wasm4_input_t input = {.mouse_x = INT16_MAX, .mouse_y = INT16_MAX};

    if (!wasm4_controls_stick_points(controls)) {
        input.gamepad = gamepad_of_stick(controls, io->input.held);
    } else if (io->board->has_stick) {
        input.mouse_buttons = point_by_stick(controls, &io->input);
    }
    for (int i = 0; i < COUNT_OF(fingers); i++) {
        uint8_t *holds = &controls->finger_holds[i];

        *holds = wasm4_controls_have_pad(controls)
                     ? gamepad_of_finger(&controls->layout, fingers[i], *holds, senses_one_finger)
                     : 0;
        input.gamepad |= *holds;
        input.mouse_buttons |= point_by_finger(controls, fingers[i]);
    }
    if (controls->has_pointer) {
        input.mouse_x = (int16_t)(controls->pointer_x / WASM4_POINTER_UNIT);
        input.mouse_y = (int16_t)(controls->pointer_y / WASM4_POINTER_UNIT);
    }
    controls->input = input;
    return asks_for_options(controls, &io->input);
}

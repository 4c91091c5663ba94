#include "ports/desktop/console/controls.h"

#include "kit/base/maths.h"
#include "kit/input/input.h"

/* Keys go by their place, so that WASD and Z, X keep their shape on any layout. */
static const struct {
    bool on_pad;
    int code;
    button_t button;
} bindings[] = {
    {false, SDL_SCANCODE_UP, BUTTON_UP},
    {false, SDL_SCANCODE_DOWN, BUTTON_DOWN},
    {false, SDL_SCANCODE_LEFT, BUTTON_LEFT},
    {false, SDL_SCANCODE_RIGHT, BUTTON_RIGHT},
    {false, SDL_SCANCODE_W, BUTTON_UP},
    {false, SDL_SCANCODE_S, BUTTON_DOWN},
    {false, SDL_SCANCODE_A, BUTTON_LEFT},
    {false, SDL_SCANCODE_D, BUTTON_RIGHT},
    {false, SDL_SCANCODE_Z, BUTTON_A},
    {false, SDL_SCANCODE_SPACE, BUTTON_A},
    {false, SDL_SCANCODE_RETURN, BUTTON_A},
    {false, SDL_SCANCODE_KP_ENTER, BUTTON_A},
    {false, SDL_SCANCODE_X, BUTTON_B},
    {false, SDL_SCANCODE_LSHIFT, BUTTON_B},
    {false, SDL_SCANCODE_RSHIFT, BUTTON_B},
    {false, SDL_SCANCODE_BACKSPACE, BUTTON_B},
    {false, SDL_SCANCODE_ESCAPE, BUTTON_MENU},
    {false, SDL_SCANCODE_P, BUTTON_MENU},
    {true, SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP},
    {true, SDL_CONTROLLER_BUTTON_DPAD_DOWN, BUTTON_DOWN},
    {true, SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT},
    {true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BUTTON_RIGHT},
    {true, SDL_CONTROLLER_BUTTON_A, BUTTON_A},
    {true, SDL_CONTROLLER_BUTTON_B, BUTTON_B},
    {true, SDL_CONTROLLER_BUTTON_START, BUTTON_MENU},
};

static void set_binding(controls_t *controls, bool on_pad, int code, bool down)
{
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].on_pad == on_pad && bindings[i].code == code) {
            const uint64_t bit = 1ull << i;
            controls->held = down ? controls->held | bit : controls->held & ~bit;
            controls->tapped |= down ? bit : 0;
        }
    }
}

static bool is_for_typing(const SDL_Keysym *key)
{
    const bool is_named_key = key->sym & SDLK_SCANCODE_MASK;

    return (!is_named_key && key->sym > ' ') || key->sym == SDLK_LSHIFT || key->sym == SDLK_RSHIFT;
}

static void set_key(controls_t *controls, const SDL_KeyboardEvent *key)
{
    const bool down = key->type == SDL_KEYDOWN;

    controls->key_repeats = key->repeat;
    if (!key->repeat && !(down && controls->wants_text && is_for_typing(&key->keysym))) {
        set_binding(controls, false, key->keysym.scancode, down);
    }
}

static void set_axis(controls_t *controls, const SDL_ControllerAxisEvent *motion)
{
    const int push = motion->value * STICK_MAX / SDL_JOYSTICK_AXIS_MAX;

    if (motion->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        controls->pad_x = push;
    } else if (motion->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        controls->pad_y = push;
    }
}

static void set_mouse_button(controls_t *controls, const SDL_MouseButtonEvent *click)
{
    if (click->button == SDL_BUTTON_LEFT) {
        controls->mouse_held =
            click->state == SDL_PRESSED && rect_contains(controls->screen, click->x, click->y);
        controls->mouse_tapped |= controls->mouse_held;
        controls->mouse_x = click->x;
        controls->mouse_y = click->y;
    }
}

void controls_handle(controls_t *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        set_key(controls, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (controls->wants_text && !controls->key_repeats) {
            SDL_strlcat(controls->typed, event->text.text, sizeof controls->typed);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_binding(controls, true, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        set_axis(controls, &event->caxis);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_mouse_button(controls, &event->button);
        break;
    case SDL_MOUSEMOTION:
        controls->mouse_x = event->motion.x;
        controls->mouse_y = event->motion.y;
        break;
    default:
        /* Whatever was held will be let go where we cannot hear it. */
        if (event->type == SDL_CONTROLLERDEVICEREMOVED ||
            (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
            *controls = (controls_t){.screen = controls->screen};
        }
    }
}

static int8_t push_of(unsigned buttons, button_t less, button_t more, int pad)
{
    const int keys = !!(buttons & more) - !!(buttons & less);
    return (int8_t)(keys != 0 ? keys * STICK_MAX : pad);
}

input_record_t controls_take_record(controls_t *controls)
{
    const bool touching = controls->mouse_held || controls->mouse_tapped;
    const char typed = controls->typed[0];
    unsigned buttons = 0;

    for (int i = 0; i < COUNT_OF(bindings); i++) {
        buttons |= (controls->held | controls->tapped) >> i & 1 ? bindings[i].button : 0;
    }
    controls->tapped = 0;
    SDL_memmove(controls->typed, controls->typed + 1, CONTROLS_TYPED_MAX);
    controls->mouse_tapped = false;
    return (input_record_t){
        .a = buttons & BUTTON_A,
        .b = buttons & BUTTON_B,
        .menu = buttons & BUTTON_MENU,
        .stick_x = push_of(buttons, BUTTON_LEFT, BUTTON_RIGHT, controls->pad_x),
        .stick_y = push_of(buttons, BUTTON_UP, BUTTON_DOWN, controls->pad_y),
        .touch = touching ? RECORD_TOUCH_PIXELS : RECORD_TOUCH_NONE,
        .touch_x = (int16_t)int_clamp(controls->mouse_x, 0, controls->screen.width - 1),
        .touch_y = (int16_t)int_clamp(controls->mouse_y, 0, controls->screen.height - 1),
        .typed = typed,
    };
}

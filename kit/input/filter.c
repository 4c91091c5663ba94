#include "kit/input/filter.h"

#include "kit/base/maths.h"
#include "kit/input/guard.h"

static uint8_t debounce_contacts(input_filter_t *filter, const input_record_t *record)
{
    const bool closed[INPUT_CONTACTS] = {record->a, record->b, record->menu};
    uint8_t held = 0;

    for (int i = 0; i < INPUT_CONTACTS; i++) {
        uint8_t *left = &filter->release_ticks_left[i];
        *left = closed[i] ? INPUT_RELEASE_TICKS : (uint8_t)int_max(*left - 1, 0);
        held |= *left > 0 ? BUTTON_A << i : 0;
    }
    return held;
}

static uint8_t direction_if_pushed(const input_filter_t *filter, button_t direction, int push)
{
    const int needed = filter->held & direction ? INPUT_DIRECTION_UP : INPUT_DIRECTION_DOWN;
    return push >= needed ? (uint8_t)direction : 0;
}

static void step_buttons(input_filter_t *filter, const input_record_t *record, input_t *input)
{
    const uint8_t held = debounce_contacts(filter, record) |
                         direction_if_pushed(filter, BUTTON_UP, -record->stick_y) |
                         direction_if_pushed(filter, BUTTON_DOWN, record->stick_y) |
                         direction_if_pushed(filter, BUTTON_LEFT, -record->stick_x) |
                         direction_if_pushed(filter, BUTTON_RIGHT, record->stick_x);

    filter->ignored &= held;
    input->held = held & ~filter->ignored;
    input->pressed = held & ~filter->held;
    input->repeated = input->pressed;
    filter->held = held;

    if (input->pressed & BUTTON_DIRECTIONS) {
        filter->repeat_ticks_left = INPUT_REPEAT_DELAY_TICKS;
    } else if ((input->held & BUTTON_DIRECTIONS) && --filter->repeat_ticks_left == 0) {
        filter->repeat_ticks_left = INPUT_REPEAT_TICKS;
        input->repeated |= input->held & BUTTON_DIRECTIONS;
    }
}

static void step_stick(const input_record_t *record, input_t *input)
{
    const int x = int_clamp(record->stick_x, -STICK_MAX, STICK_MAX);
    const int y = int_clamp(record->stick_y, -STICK_MAX, STICK_MAX);
    const bool resting = x * x + y * y < INPUT_DEAD_ZONE * INPUT_DEAD_ZONE;

    input->stick_x = (int8_t)(resting ? 0 : x);
    input->stick_y = (int8_t)(resting ? 0 : y);
}

static touch_t step_finger(input_finger_t *finger, bool down, int16_t x, int16_t y)
{
    touch_t *touch = &finger->touch;

    touch->began = down && !touch->down;
    touch->ended = !down && touch->down;
    touch->down = down;
    if (down) {
        touch->x = x;
        touch->y = y;
    }
    if (touch->began) {
        touch->start_x = x;
        touch->start_y = y;
        touch->ticks = 0;
        finger->ignored = false;
    } else if (touch->ticks < UINT16_MAX) {
        touch->ticks++;
    }
    return finger->ignored ? (touch_t){0} : *touch;
}

void input_filter_step(input_filter_t *filter, const input_record_t *record, input_t *input)
{
    if (input->swallowed) {
        input->swallowed = false;
        filter->ignored = filter->held;
        filter->first.ignored = filter->second.ignored = true;
    }
    step_buttons(filter, record, input);
    step_stick(record, input);
    input->touch = step_finger(&filter->first, record->touch != RECORD_TOUCH_NONE, record->touch_x,
                               record->touch_y);
    input->second_touch =
        step_finger(&filter->second, record->second_touch, record->second_x, record->second_y);
    input->typed = record->typed;
    if (input->touch.began || (input->pressed & ~BUTTON_MENU)) {
        input->by_touch = input->touch.began;
    }
    guard_step(input);
}

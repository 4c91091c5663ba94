#include "kit/input/guard.h"

#include "kit/base/maths.h"

/* The means of answering a screen, as bits beside button_t's. */
enum { BY_TOUCH = 1 << 7, BY_ANY = BUTTON_A | BUTTON_B | BY_TOUCH };

void guard_expect_screen(input_t *input)
{
    input->guard.asked_ticks = GUARD_READING_TICKS;
}

static void begin(input_t *input, guard_kind_t kind, int means, int ticks)
{
    input_guard_t *guard = &input->guard;

    guard->kind = (uint8_t)kind;
    guard->barred = (uint8_t)means;
    guard->ticks = guard->is_off ? 0 : (uint16_t)ticks;
    input_swallow(input);
}

void guard_lock(input_t *input, int ticks)
{
    input->guard.asked_ticks = 0;
    begin(input, GUARD_UNASKED, BY_ANY, int_max(ticks, GUARD_TAPPING_TICKS));
}

void guard_new_screen(input_t *input, guard_kind_t kind)
{
    input_guard_t *guard = &input->guard;

    if (guard->asked_ticks == 0) {
        guard_lock(input, 0);
        return;
    }
    guard->tapping_ticks = 0;
    begin(input, kind, guard->last_means & (kind == GUARD_DIALOG ? BY_ANY : BY_TOUCH),
          GUARD_READING_TICKS);
}

static bool bars(const input_guard_t *guard, int means)
{
    return guard->ticks > 0 && (guard->barred & means) != 0;
}

bool guard_bars_button(const input_t *input)
{
    return bars(&input->guard, BUTTON_A);
}

bool guard_bars_touch(const input_t *input, int x, int y)
{
    const input_guard_t *guard = &input->guard;
    const int distance = int_max(int_abs(x - guard->last_x), int_abs(y - guard->last_y));

    return bars(guard, BY_TOUCH) &&
           (guard->kind != GUARD_SCREEN || distance <= GUARD_DOUBLE_CLICK_PX);
}

static void note_press(input_guard_t *guard, int means, bool is_early)
{
    guard->last_means = (uint8_t)means;
    guard->was_alone = guard->tapping_ticks == 0 && !is_early;
    guard->tapping_ticks = GUARD_TAPPING_TICKS;
    guard->asked_ticks = 0;
    if (!is_early) {
        guard->ticks = 0;
    } else if (guard->kind != GUARD_SCREEN) {
        guard->ticks = (uint16_t)int_max(guard->ticks, GUARD_TAPPING_TICKS);
    }
}

void guard_step(input_t *input)
{
    input_guard_t *guard = &input->guard;
    const touch_t *touch = &input->touch;
    const int buttons = input->pressed & (BUTTON_A | BUTTON_B);
    const int means = buttons | (touch->began || input->second_touch.began ? BY_TOUCH : 0);
    /* A second finger answers no menu, but its tapping is tapping all the same. */
    const bool second_is_early = input->second_touch.began && bars(guard, BY_TOUCH);

    if (touch->began) {
        guard->touch_is_early = guard_bars_touch(input, touch->x, touch->y);
    }
    const bool is_touched = touch->down || touch->ended;
    input->is_early = bars(guard, buttons) || (is_touched && guard->touch_is_early);
    if (is_touched && !guard->touch_is_early) {
        guard->last_x = touch->x;
        guard->last_y = touch->y;
    }

    guard->ticks -= guard->ticks > 0;
    guard->asked_ticks -= guard->asked_ticks > 0;
    guard->tapping_ticks -= guard->tapping_ticks > 0;
    if (means != 0) {
        note_press(guard, means, input->is_early || second_is_early);
    }
    /* A game may open a menu for a press that it reads itself. */
    if ((means != 0 || touch->ended) && guard->was_alone && guard->asked_ticks == 0) {
        guard->asked_ticks = 1;
    }
    if (guard->kind == GUARD_DIALOG && (input->pressed & BUTTON_DIRECTIONS)) {
        guard->ticks = 0;
    }
}

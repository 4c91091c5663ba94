/* What the stick and a finger do to a menu. */
#include <limits.h>

#include "kit/input/guard.h"
#include "kit/ui/menu_layout.h"
#include "kit/ui/theme.h"

/* Being off to the side counts for more than being far ahead. */
enum { AHEAD_COST = 4, ASIDE_COST = 12 };

/* A repeating button: after how many ticks it repeats and then races, and how often. */
enum { REPEAT_FROM = 24, REPEAT_TICKS = 8, RACE_FROM = 120, RACE_TICKS = 2 };

typedef struct {
    int x, y;
} step_t;

static int grid_rows(const ui_control_t *grid)
{
    return (grid->max + 1) / grid->columns;
}

/* Where the eye is: a grid's cursor, or else the whole control. */
static rect_t focus_rect(const ui_control_t *control)
{
    return control->kind == UI_GRID
               ? rect_cell(control->rect, control->columns, grid_rows(control), 0, control->value)
               : control->rect;
}

/* Mirrors or transposes `rect`, so that `step` points to the right. */
static rect_t facing_right(rect_t rect, step_t step)
{
    if (step.y != 0) {
        rect = rect_at(rect.y, rect.x, rect.height, rect.width);
    }
    return step.x + step.y < 0 ? rect_at(-rect_right(rect), rect.y, rect.width, rect.height) : rect;
}

static bool move_focus(ui_menu_t *menu, step_t step)
{
    const rect_t from = facing_right(focus_rect(&menu->controls[menu->focus]), step);
    int best = menu->focus;
    int best_cost = INT_MAX;

    for (int i = 0; i < menu->count; i++) {
        const rect_t to = facing_right(menu->controls[i].rect, step);
        if (i == menu->focus || menu->controls[i].disabled || to.x < rect_middle_x(from) ||
            rect_right(to) <= rect_right(from)) {
            continue;
        }
        const int aside = int_max(to.y - rect_bottom(from), from.y - rect_bottom(to)) + 1;
        const int cost = AHEAD_COST * int_abs(to.x - rect_right(from)) +
                         ASIDE_COST * int_max(aside, 0) +
                         int_abs(rect_middle_y(to) - rect_middle_y(from)) / AHEAD_COST;
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    menu->focus = (int16_t)best;
    return best_cost != INT_MAX;
}

static bool move_cursor(ui_control_t *grid, step_t step)
{
    const int column = grid->value % grid->columns + step.x;
    const int row = grid->value / grid->columns + step.y;

    if (!rect_contains(rect_at(0, 0, grid->columns, grid_rows(grid)), column, row)) {
        return false;
    }
    grid->value = (int16_t)(row * grid->columns + column);
    return true;
}

static int change_value(ui_control_t *control, int value, game_io_t *io)
{
    value = control->kind == UI_SLIDER ? int_clamp(value, control->min, control->max)
                                       : int_wrap(value, control->max + 1);
    if (value == control->value) {
        return UI_NOTHING;
    }
    control->value = (int16_t)value;
    audio_play(io->audio, &ui_sound_move);
    return control->id;
}

static int activate(ui_control_t *control, game_io_t *io)
{
    switch (control->kind) {
    case UI_BUTTON:
        if (control->repeats) {
            return UI_NOTHING;
        }
        audio_play(io->audio, &ui_sound_choose);
        input_swallow(&io->input);
        return control->id;
    case UI_GRID:
        return control->id;
    case UI_SLIDER:
        return UI_NOTHING;
    default:
        return change_value(control, control->value + 1, io);
    }
}

/* One axis at a time: of a diagonal push, the stronger. */
static step_t stick_step(const input_t *input)
{
    const int x = !!(input->repeated & BUTTON_RIGHT) - !!(input->repeated & BUTTON_LEFT);
    const int y = !!(input->repeated & BUTTON_DOWN) - !!(input->repeated & BUTTON_UP);

    return y == 0 || (x != 0 && int_abs(input->stick_x) > int_abs(input->stick_y)) ? (step_t){x, 0}
                                                                                   : (step_t){0, y};
}

static int update_stick(ui_menu_t *menu, game_io_t *io)
{
    ui_control_t *control = &menu->controls[menu->focus];
    const step_t step = stick_step(&io->input);

    if (io->input.pressed & BUTTON_A) {
        return control->disabled ? UI_NOTHING : activate(control, io);
    }
    if (step.x != 0 && !control->disabled &&
        (control->kind == UI_SLIDER || control->kind == UI_CHOICE)) {
        return change_value(control, control->value + step.x, io);
    }
    if ((step.x != 0 || step.y != 0) &&
        ((control->kind == UI_GRID && move_cursor(control, step)) || move_focus(menu, step))) {
        audio_play(io->audio, &ui_sound_move);
    }
    return UI_NOTHING;
}

/* A near miss in the gap between controls still counts. */
static int control_at(const ui_menu_t *menu, int x, int y)
{
    for (int reach = 0; reach <= UI_GAP / 2; reach += UI_GAP / 2) {
        for (int i = menu->count - 1; i >= 0; i--) {
            if (rect_contains(rect_inset(menu->controls[i].rect, -reach), x, y)) {
                return menu->controls[i].disabled ? -1 : i;
            }
        }
    }
    return -1;
}

static int drag_slider(ui_control_t *slider, game_io_t *io)
{
    const rect_t track = slider_track(slider);
    const int along = int_clamp(io->input.touch.x - track.x, 0, track.width);
    const int steps = (along * (slider->max - slider->min) + track.width / 2) / track.width;

    /* A tap on the label must not throw the value to its least. */
    if (io->input.touch.start_x < control_value_area(slider).x) {
        return UI_NOTHING;
    }
    return change_value(slider, slider->min + steps, io);
}

static void touch_grid(ui_control_t *grid, const touch_t *touch)
{
    if (rect_contains(grid->rect, touch->x, touch->y)) {
        const int column = (touch->x - grid->rect.x) * grid->columns / grid->rect.width;
        const int row = (touch->y - grid->rect.y) * grid_rows(grid) / grid->rect.height;
        grid->value = (int16_t)(row * grid->columns + column);
    }
}

static int update_touch(ui_menu_t *menu, game_io_t *io)
{
    const touch_t touch = io->input.touch;
    const int first = control_at(menu, touch.start_x, touch.start_y);

    if (first < 0) {
        return UI_NOTHING;
    }
    ui_control_t *control = &menu->controls[first];
    const bool still_on = control_at(menu, touch.x, touch.y) == first;
    menu->focus = (int16_t)first;
    menu->touched = (int16_t)(touch.down && still_on ? first : -1);
    if (control->kind == UI_SLIDER) {
        return drag_slider(control, io);
    }
    if (control->kind == UI_GRID) {
        touch_grid(control, &touch);
        return UI_NOTHING;
    }
    if (!touch.ended || !still_on) {
        return UI_NOTHING;
    }
    if (control->kind == UI_CHOICE &&
        int_abs(touch.x - control_value_area(control).x) < UI_MARGIN) {
        return change_value(control, control->value - 1, io);
    }
    return activate(control, io);
}

/* The focus never rests on a control that cannot be chosen, while there is another. */
static void leave_disabled_control(ui_menu_t *menu)
{
    for (int i = 0; i < menu->count && menu->controls[menu->focus].disabled; i++) {
        menu->focus = (int16_t)((menu->focus + 1) % menu->count);
    }
}

static int repeat_held_button(ui_menu_t *menu, const input_t *input)
{
    const ui_control_t *control = &menu->controls[menu->focus];

    if (!control->repeats || control->disabled ||
        !((input->held & BUTTON_A) || menu->touched >= 0)) {
        menu->held_ticks = 0;
        return UI_NOTHING;
    }
    const int ticks = menu->held_ticks++;
    const int period = ticks >= RACE_FROM ? RACE_TICKS : REPEAT_TICKS;

    return ticks == 0 || (ticks >= REPEAT_FROM && ticks % period == 0) ? control->id : UI_NOTHING;
}

static int update_controls(ui_menu_t *menu, game_io_t *io)
{
    leave_disabled_control(menu);
    const int chosen = io->input.touch.down || io->input.touch.ended ? update_touch(menu, io)
                                                                     : update_stick(menu, io);
    const int repeated = repeat_held_button(menu, &io->input);

    return chosen != UI_NOTHING ? chosen : repeated;
}

int ui_menu_update(ui_menu_t *menu, game_io_t *io)
{
    menu->show_focus = io->board->has_stick && !io->input.by_touch;
    menu->touched = -1;
    if (io->input.is_early) {
        return UI_NOTHING;
    }
    const bool goes_back = io->input.pressed & BUTTON_B;
    if (menu->count == 0) {
        return goes_back ? UI_BACK : UI_NOTHING;
    }
    const int chosen = goes_back ? UI_BACK : update_controls(menu, io);
    /* A press on a board is a move, and a result that follows it was not asked for. */
    if (chosen != UI_NOTHING && (goes_back || menu->controls[menu->focus].kind != UI_GRID)) {
        guard_expect_screen(&io->input);
    }
    return chosen;
}

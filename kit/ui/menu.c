/* Building a menu, and asking about it. */
#include "kit/ui/menu.h"

#include <assert.h>

#include "kit/base/maths.h"
#include "kit/input/guard.h"

void ui_menu_open(ui_menu_t *menu, game_io_t *io)
{
    *menu = (ui_menu_t){.touched = -1, .show_focus = io->board->has_stick && !io->input.by_touch};
    guard_new_screen(&io->input, GUARD_SCREEN);
}

static ui_control_t *add(ui_menu_t *menu, ui_kind_t kind, int id, const char *label, rect_t rect)
{
    assert(menu->count < UI_CONTROLS_MAX && id >= 0);
    ui_control_t *control = &menu->controls[menu->count++];

    *control = (ui_control_t){.kind = kind, .id = (int16_t)id, .label = label, .rect = rect};
    return control;
}

/* A range with nothing in it makes a control that cannot be chosen. */
static ui_control_t *with_range(ui_control_t *control, int min, int max, int value)
{
    control->disabled = max < min;
    control->min = (int16_t)min;
    control->max = (int16_t)int_max(max, min);
    control->value = (int16_t)int_clamp(value, min, control->max);
    return control;
}

ui_control_t *ui_add_button(ui_menu_t *menu, int id, const char *label, rect_t rect)
{
    return add(menu, UI_BUTTON, id, label, rect);
}

ui_control_t *ui_add_back(ui_menu_t *menu, rect_t rect)
{
    ui_control_t *button = ui_add_button(menu, 0, "Back", rect);

    button->id = UI_BACK;
    return button;
}

ui_control_t *ui_add_link(ui_menu_t *menu, const char *label, rect_t rect,
                          const ui_screen_t *screen)
{
    ui_control_t *link = ui_add_button(menu, UI_FIRST_LINK + menu->count, label, rect);

    link->leads_to = screen;
    return link;
}

ui_control_t *ui_add_toggle(ui_menu_t *menu, int id, const char *label, rect_t rect, bool on)
{
    return with_range(add(menu, UI_TOGGLE, id, label, rect), 0, 1, on);
}

ui_control_t *ui_add_choice(ui_menu_t *menu, int id, const char *label, rect_t rect,
                            const char *const *options, int count, int value)
{
    static const char *const no_options[] = {""};
    ui_control_t *choice = with_range(add(menu, UI_CHOICE, id, label, rect), 0, count - 1, value);

    choice->options = count > 0 ? options : no_options;
    return choice;
}

ui_control_t *ui_add_slider(ui_menu_t *menu, int id, const char *label, rect_t rect, int min,
                            int max, int value)
{
    return with_range(add(menu, UI_SLIDER, id, label, rect), min, max, value);
}

ui_control_t *ui_add_grid(ui_menu_t *menu, int id, rect_t rect, int columns, int rows)
{
    assert(columns <= UINT8_MAX);
    const int cells = int_max(columns, 0) * int_max(rows, 0);
    ui_control_t *grid = with_range(add(menu, UI_GRID, id, NULL, rect), 0, cells - 1, 0);

    grid->columns = (uint8_t)(cells > 0 ? columns : 1);
    return grid;
}

static int index_of(const ui_menu_t *menu, int id)
{
    int index = 0;

    while (index < menu->count && menu->controls[index].id != id) {
        index++;
    }
    assert(index < menu->count);
    return index;
}

ui_control_t *ui_menu_control(ui_menu_t *menu, int id)
{
    return &menu->controls[index_of(menu, id)];
}

int ui_menu_value(const ui_menu_t *menu, int id)
{
    return menu->controls[index_of(menu, id)].value;
}

void ui_menu_focus(ui_menu_t *menu, int id)
{
    menu->focus = (int16_t)index_of(menu, id);
}

bool ui_menu_has_focus(const ui_menu_t *menu, int id)
{
    return menu->count > 0 && menu->controls[menu->focus].id == id;
}

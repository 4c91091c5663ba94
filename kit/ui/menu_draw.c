/* How controls look. */
#include "kit/ui/menu_layout.h"
#include "kit/ui/theme.h"

enum { TOUCHED_GLOW = 70, FOCUS_THICKNESS = 2, KNOB_RADIUS = 8, ARROW_SIZE = 4 };
enum { NUMBER_BYTES = 8 };

static color_t ink_of(const ui_control_t *control)
{
    if (control->disabled) {
        return UI_EDGE;
    }
    return control->primary ? UI_NIGHT : UI_TEXT;
}

static color_t fill_of(const ui_control_t *control, bool touched)
{
    if (control->disabled) {
        return UI_PANEL;
    }
    const color_t fill = control->primary ? UI_ACCENT : UI_CONTROL;
    return touched ? color_mix(fill, UI_TEXT, TOUCHED_GLOW) : fill;
}

static void draw_button(const ui_control_t *button, gfx_t *gfx)
{
    if (button->icon != NULL) {
        const rect_t place = rect_centred(button->rect, button->icon->width, button->icon->height);
        gfx_stencil(gfx, button->icon, place.x, place.y, ink_of(button));
        return;
    }
    const rect_t box = rect_inset(button->rect, FOCUS_THICKNESS + 1);
    const bool fits = font_text_width(&font_bold, button->label) <= box.width;
    gfx_label(gfx, fits ? &font_bold : &font_small, box, ALIGN_CENTRE, ink_of(button),
              button->label);
}

static void draw_toggle(const ui_control_t *toggle, gfx_t *gfx)
{
    enum { WIDTH = 36, HEIGHT = 2 * KNOB_RADIUS + 4 };
    const rect_t inside = control_inside(toggle);
    const rect_t slot =
        rect_at(rect_right(inside) - WIDTH, rect_middle_y(inside) - HEIGHT / 2, WIDTH, HEIGHT);
    const int knob_x = toggle->value ? rect_right(slot) - HEIGHT / 2 : slot.x + HEIGHT / 2;

    gfx_label(gfx, &font_bold, rect_at(inside.x, inside.y, inside.width - WIDTH, inside.height),
              ALIGN_LEFT, ink_of(toggle), toggle->label);
    gfx_round_rect(gfx, slot, HEIGHT / 2, toggle->value ? UI_ACCENT : UI_NIGHT);
    gfx_circle(gfx, knob_x, rect_middle_y(slot), KNOB_RADIUS - 1,
               toggle->value ? UI_NIGHT : UI_TEXT_DIM);
}

/* A chevron whose point is at (x, y); `way` is -1 for left and 1 for right. */
static void draw_arrow(gfx_t *gfx, int x, int y, int way)
{
    gfx_line(gfx, x - way * ARROW_SIZE, y - ARROW_SIZE, x, y, UI_TEXT_DIM);
    gfx_line(gfx, x - way * ARROW_SIZE, y + ARROW_SIZE, x, y, UI_TEXT_DIM);
}

static void draw_choice(const ui_control_t *choice, gfx_t *gfx)
{
    const rect_t area = control_value_area(choice);

    gfx_label(gfx, &font_bold, control_inside(choice), ALIGN_LEFT, ink_of(choice), choice->label);
    draw_arrow(gfx, area.x, rect_middle_y(area), -1);
    gfx_label(gfx, &font_bold, rect_inset(area, ARROW_SIZE + 2), ALIGN_CENTRE,
              choice->disabled ? UI_EDGE : UI_ACCENT, choice->options[choice->value]);
    draw_arrow(gfx, rect_right(area) - 1, rect_middle_y(area), 1);
}

static void draw_slider(const ui_control_t *slider, gfx_t *gfx)
{
    const rect_t track = slider_track(slider);
    const int along =
        track.width * (slider->value - slider->min) / int_max(slider->max - slider->min, 1);
    const color_t accent = slider->disabled ? UI_EDGE : UI_ACCENT;
    char number[NUMBER_BYTES];

    gfx_label(gfx, &font_bold, control_inside(slider), ALIGN_LEFT, ink_of(slider), slider->label);
    gfx_round_rect(gfx, track, track.height / 2, UI_NIGHT);
    gfx_round_rect(gfx, rect_at(track.x, track.y, along, track.height), track.height / 2, accent);
    gfx_circle(gfx, track.x + along, rect_middle_y(track), KNOB_RADIUS, ink_of(slider));
    gfx_label(gfx, &font_bold, control_inside(slider), ALIGN_RIGHT, accent,
              text_format(number, sizeof number, "%d", slider->value));
}

static void draw_face(const ui_control_t *control, gfx_t *gfx, bool touched)
{
    gfx_round_rect(gfx, control->rect, UI_RADIUS, fill_of(control, touched));
    switch (control->kind) {
    case UI_TOGGLE:
        draw_toggle(control, gfx);
        break;
    case UI_CHOICE:
        draw_choice(control, gfx);
        break;
    case UI_SLIDER:
        draw_slider(control, gfx);
        break;
    default:
        draw_button(control, gfx);
    }
}

static const char *description_of(const ui_control_t *control, char number[NUMBER_BYTES])
{
    switch (control->description == NULL ? control->kind : UI_BUTTON) {
    case UI_TOGGLE:
        return control->value ? "on" : "off";
    case UI_CHOICE:
        return control->options[control->value];
    case UI_SLIDER:
        return text_format(number, NUMBER_BYTES, "%d", control->value);
    default:
        return control->description;
    }
}

void ui_menu_draw(const ui_menu_t *menu, gfx_t *gfx)
{
    char number[NUMBER_BYTES];

    for (int i = 0; i < menu->count; i++) {
        const ui_control_t *control = &menu->controls[i];
        if (control->kind != UI_GRID && !control->plain) {
            draw_face(control, gfx, i == menu->touched);
        }
        if (control->label != NULL && !control->disabled) {
            gfx_control(gfx, control->label, control->rect, i == menu->focus);
            gfx_describe(gfx, description_of(control, number));
        }
    }

    const ui_control_t *focused = &menu->controls[menu->focus];
    if (menu->count > 0 && menu->show_focus && focused->kind != UI_GRID) {
        gfx_outline(gfx, rect_inset(focused->rect, -FOCUS_THICKNESS), UI_RADIUS + FOCUS_THICKNESS,
                    FOCUS_THICKNESS, UI_FOCUS);
    }
}

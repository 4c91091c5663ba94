/* menu_layout.h - where the parts of a control lie, for both its input and its picture. */
#ifndef KIT_UI_MENU_LAYOUT_H
#define KIT_UI_MENU_LAYOUT_H

#include "kit/base/maths.h"
#include "kit/ui/menu.h"

enum { CONTROL_PADDING = 10, SLIDER_VALUE_WIDTH = 26, SLIDER_TRACK_HEIGHT = 6 };

static inline rect_t control_inside(const ui_control_t *control)
{
    const rect_t rect = control->rect;
    return rect_at(rect.x + CONTROL_PADDING, rect.y, rect.width - 2 * CONTROL_PADDING, rect.height);
}

/* What the label leaves of a slider or a choice. */
static inline rect_t control_value_area(const ui_control_t *control)
{
    const rect_t inside = control_inside(control);
    const int label_width = font_text_width(&font_bold, control->label) + CONTROL_PADDING;
    const int skipped = int_min(label_width, inside.width / 2);

    return rect_at(inside.x + skipped, inside.y, inside.width - skipped, inside.height);
}

/* Never empty, however narrow the slider. */
static inline rect_t slider_track(const ui_control_t *slider)
{
    const rect_t area = control_value_area(slider);
    return rect_at(area.x + CONTROL_PADDING, rect_middle_y(area) - SLIDER_TRACK_HEIGHT / 2,
                   int_max(area.width - CONTROL_PADDING - SLIDER_VALUE_WIDTH, 1),
                   SLIDER_TRACK_HEIGHT);
}

#endif

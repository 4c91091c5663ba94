#include "console/axes.h"

point_t axes_correct_stick(axes_t axes, point_t push)
{
    push = axes.swapped ? (point_t){push.y, push.x} : push;
    return (point_t){axes.invert_x ? -push.x : push.x, axes.invert_y ? -push.y : push.y};
}

static point_t swap_stretched(rect_t screen, point_t point)
{
    return (point_t){point.y * screen.width / screen.height,
                     point.x * screen.height / screen.width};
}

point_t axes_correct_touch(axes_t axes, rect_t screen, point_t touch)
{
    touch = axes.swapped ? swap_stretched(screen, touch) : touch;
    return (point_t){axes.invert_x ? screen.width - 1 - touch.x : touch.x,
                     axes.invert_y ? screen.height - 1 - touch.y : touch.y};
}

rect_t axes_source_of(axes_t axes, rect_t screen, rect_t rect)
{
    point_t corner = {axes.invert_x ? screen.width - rect_right(rect) : rect.x,
                      axes.invert_y ? screen.height - rect_bottom(rect) : rect.y};
    point_t far = {corner.x + rect.width, corner.y + rect.height};

    if (axes.swapped) {
        corner = swap_stretched(screen, corner);
        far = swap_stretched(screen, far);
    }
    return rect_at(corner.x, corner.y, far.x - corner.x, far.y - corner.y);
}

axes_t axes_turned(axes_t axes, bool turned)
{
    return (axes_t){axes.swapped, axes.invert_x != turned, axes.invert_y != turned};
}

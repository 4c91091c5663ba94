/* axes.h - corrections for a stick or a touch panel that is mounted another way round. */
#ifndef CONSOLE_AXES_H
#define CONSOLE_AXES_H

#include "kit/base/rect.h"

/* The swap comes first, so the inversions are of the screen's axes. */
typedef struct {
    bool swapped, invert_x, invert_y;
} axes_t;

typedef struct {
    int x, y;
} point_t;

point_t axes_correct_stick(axes_t axes, point_t push);

/* A swap stretches each axis to the other's length. */
point_t axes_correct_touch(axes_t axes, rect_t screen, point_t touch);

/* The part of the panel whose corrected touches land in `rect`. */
rect_t axes_source_of(axes_t axes, rect_t screen, rect_t rect);

/* The same correction, followed by half a turn if `turned`. */
axes_t axes_turned(axes_t axes, bool turned);

#endif

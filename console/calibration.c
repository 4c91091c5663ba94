#include "console/calibration.h"

#include "kit/base/maths.h"

/* Edges closer than this, in readings, mean that one spot was touched twice. */
enum { SPAN_MIN = 1000 };

const calibration_t calibration_none = {.x = {0, CALIBRATION_RAW_MAX},
                                        .y = {0, CALIBRATION_RAW_MAX}};

bool calibration_is_usable(const calibration_t *calibration)
{
    return int_abs(calibration->x.last - calibration->x.first) >= SPAN_MIN &&
           int_abs(calibration->y.last - calibration->y.first) >= SPAN_MIN;
}

static int map_axis(calibration_axis_t axis, int size_px, int raw)
{
    const int sign = axis.last < axis.first ? -1 : 1;
    const int span = sign * (axis.last - axis.first);
    const int offset = int_clamp(sign * (raw - axis.first), 0, span);

    return (offset * (size_px - 1) + span / 2) / span;
}

static point_t along_screen_axes(bool swapped, point_t raw)
{
    return swapped ? (point_t){raw.y, raw.x} : raw;
}

point_t calibration_map(const calibration_t *calibration, rect_t screen, point_t raw)
{
    raw = along_screen_axes(calibration->swapped, raw);
    return (point_t){map_axis(calibration->x, screen.width, raw.x),
                     map_axis(calibration->y, screen.height, raw.y)};
}

/* Extends the line through two touches to both edges of the screen. */
static calibration_axis_t measure_axis(int size_px, int px_a, int px_b, int raw_a, int raw_b)
{
    return (calibration_axis_t){
        .first = (int16_t)(raw_a - (raw_b - raw_a) * px_a / (px_b - px_a)),
        .last = (int16_t)(raw_a + (raw_b - raw_a) * (size_px - 1 - px_a) / (px_b - px_a)),
    };
}

bool calibration_measure(rect_t screen, const point_t pixels[CALIBRATION_POINTS],
                         const point_t raws[CALIBRATION_POINTS], calibration_t *out)
{
    /* Two points fit either way round; the third tells which is true. */
    for (int swapped = 0; swapped <= 1; swapped++) {
        const point_t a = along_screen_axes(swapped, raws[0]);
        const point_t b = along_screen_axes(swapped, raws[1]);
        const calibration_t measured = {
            .x = measure_axis(screen.width, pixels[0].x, pixels[1].x, a.x, b.x),
            .y = measure_axis(screen.height, pixels[0].y, pixels[1].y, a.y, b.y),
            .swapped = swapped,
        };
        if (!calibration_is_usable(&measured)) {
            continue;
        }
        const point_t check = calibration_map(&measured, screen, raws[2]);
        if (int_abs(check.x - pixels[2].x) <= CALIBRATION_TOLERANCE_PX &&
            int_abs(check.y - pixels[2].y) <= CALIBRATION_TOLERANCE_PX) {
            *out = measured;
            return true;
        }
    }
    return false;
}

#include "drivers/common/stick_axis.h"

#include <stdlib.h>

enum { FULL_SCALE = 4095, MIDDLE = 2048, CENTRE_TOLERANCE = 512, NOISE_COUNTS = 10, PERCENT = 100 };

stick_axis_t stick_axis_centred(int at_rest)
{
    const int centre = abs(at_rest - MIDDLE) <= CENTRE_TOLERANCE ? at_rest : MIDDLE;
    return (stick_axis_t){.centre = centre, .steady = centre};
}

int8_t stick_axis_percent(stick_axis_t *axis, int reading)
{
    if (abs(reading - axis->steady) > NOISE_COUNTS) {
        axis->steady = reading;
    }
    const int offset = axis->steady - axis->centre;
    const int span = offset < 0 ? axis->centre : FULL_SCALE - axis->centre;
    const int percent = (abs(offset) * PERCENT + span / 2) / span;
    return (int8_t)(offset < 0 ? -percent : percent);
}

/* stick_axis.h - one potentiometer of a stick: from 12-bit readings to -100 to 100. */
#ifndef DRIVERS_COMMON_STICK_AXIS_H
#define DRIVERS_COMMON_STICK_AXIS_H

#include <stdint.h>

typedef struct {
    int centre;
    int steady; /* the last reading that was more than noise */
} stick_axis_t;

/* `at_rest` becomes the centre, unless it is so far out that the stick must have been held. */
stick_axis_t stick_axis_centred(int at_rest);

/* Each side of the centre has its own scale, so both ends reach 100. */
int8_t stick_axis_percent(stick_axis_t *axis, int reading);

#endif

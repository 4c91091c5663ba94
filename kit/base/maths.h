/* maths.h - the integer arithmetic of games: limits, angles and easing. */
#ifndef KIT_BASE_MATHS_H
#define KIT_BASE_MATHS_H

#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    ANGLE_TURN = 1024, /* angles run clockwise on the screen, from 0 = right */
    SINE_ONE = 1 << 14,
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline int int_abs(int value)
{
    return value < 0 ? -value : value;
}

/* `value` brought into 0 to size - 1, from either side. */
static inline int int_wrap(int value, int size)
{
    const int rest = value % size;
    return rest < 0 ? rest + size : rest;
}

/* Rounded down. */
int int_sqrt(uint32_t value);

/* -SINE_ONE to SINE_ONE, for any angle. */
int angle_sin(int angle);
int angle_cos(int angle);

/* The direction of (x, y), 0 to ANGLE_TURN - 1. */
int angle_of(int x, int y);

typedef enum { EASE_LINEAR, EASE_IN, EASE_OUT, EASE_IN_OUT } ease_t;

/* The value after `step` of `steps` on the way from `from` to `to`; it rests at either end. */
int ease(ease_t curve, int from, int to, int step, int steps);

KIT_END_C

#endif

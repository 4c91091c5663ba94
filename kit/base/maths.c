#include "kit/base/maths.h"

enum { QUARTER_TURN = ANGLE_TURN / 4, HALF_TURN = ANGLE_TURN / 2, EASE_ONE = 1 << 10 };

int int_sqrt(uint32_t value)
{
    uint32_t root = 0;

    for (uint32_t bit = 1u << 15; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= value) {
            root |= bit;
        }
    }
    return (int)root;
}

/* An odd fifth-degree polynomial: exact at both ends, and within 0.0003 between them. */
static int quarter_sine(int angle)
{
    enum { LINEAR = 25727, CUBIC = 10519, QUINTIC = SINE_ONE - LINEAR + CUBIC };
    const int x = angle * (SINE_ONE / QUARTER_TURN);
    const int square = x * x / SINE_ONE;
    const int inner = CUBIC - square * QUINTIC / SINE_ONE;

    return int_min(x * (LINEAR - square * inner / SINE_ONE) / SINE_ONE, SINE_ONE);
}

int angle_sin(int angle)
{
    const int turn = int_wrap(angle, ANGLE_TURN);
    const int half = turn % HALF_TURN;
    const int size = quarter_sine(int_min(half, HALF_TURN - half));

    return turn < HALF_TURN ? size : -size;
}

int angle_cos(int angle)
{
    return angle_sin(angle + QUARTER_TURN);
}

int angle_of(int x, int y)
{
    const int64_t across = int_abs(x);
    const int64_t down = int_abs(y);
    int angle = down > 0 && across == 0 ? QUARTER_TURN : 0;

    /* The largest angle in the first quarter whose slope is no steeper than the point's. */
    for (int step = QUARTER_TURN / 2; step > 0 && across > 0; step /= 2) {
        if (angle_sin(angle + step) * across <= angle_cos(angle + step) * down) {
            angle += step;
        }
    }
    angle = x < 0 ? HALF_TURN - angle : angle;
    return int_wrap(y < 0 ? -angle : angle, ANGLE_TURN);
}

static int ease_fraction(ease_t curve, int time)
{
    const int left = EASE_ONE - time;

    switch (curve) {
    case EASE_IN:
        return time * time / EASE_ONE;
    case EASE_OUT:
        return EASE_ONE - left * left / EASE_ONE;
    case EASE_IN_OUT:
        return time * time / EASE_ONE * (3 * EASE_ONE - 2 * time) / EASE_ONE;
    default:
        return time;
    }
}

int ease(ease_t curve, int from, int to, int step, int steps)
{
    if (step >= steps) {
        return to;
    }
    const int time = step <= 0 ? 0 : step * EASE_ONE / steps;
    return from + (to - from) * ease_fraction(curve, time) / EASE_ONE;
}

/* calibration.h - a resistive panel's raw readings to panel pixels. Board revisions disagree on
 * which way each axis runs, so the measurement decides. */
#ifndef CONSOLE_CALIBRATION_H
#define CONSOLE_CALIBRATION_H

#include "console/axes.h"

enum {
    CALIBRATION_RAW_MAX = 4095,
    CALIBRATION_POINTS = 3, /* two to measure, one to verify */
    CALIBRATION_TOLERANCE_PX = 14,
};

/* The readings at the screen's first and last pixel; on a mirrored axis `first` is the larger. */
typedef struct {
    int16_t first, last;
} calibration_axis_t;

typedef struct {
    calibration_axis_t x, y; /* of the screen */
    bool swapped;            /* the screen's x is the panel's raw y */
} calibration_t;

/* The whole range of readings, taken as it comes. */
extern const calibration_t calibration_none;

bool calibration_is_usable(const calibration_t *calibration);

/* The nearest pixel; a reading past an edge lands on that edge. */
point_t calibration_map(const calibration_t *calibration, rect_t screen, point_t raw);

/* From touches at known pixels. False, leaving `*out` alone, if they do not agree. */
bool calibration_measure(rect_t screen, const point_t pixels[CALIBRATION_POINTS],
                         const point_t raws[CALIBRATION_POINTS], calibration_t *out);

#endif

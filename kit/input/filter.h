/* filter.h - turns each tick's input record into presses, repeats and touches. */
#ifndef KIT_INPUT_FILTER_H
#define KIT_INPUT_FILTER_H

#include "devices/input_record.h"
#include "kit/input/input.h"

enum {
    /* A press counts at once, for the least delay; only a release has to last. */
    INPUT_RELEASE_TICKS = 3,
    INPUT_REPEAT_DELAY_TICKS = 20,
    INPUT_REPEAT_TICKS = 6,
    INPUT_DEAD_ZONE = 18,
    /* A direction goes down at one push and up at a smaller one, so that it cannot flutter. */
    INPUT_DIRECTION_DOWN = 50,
    INPUT_DIRECTION_UP = 35,
    INPUT_CONTACTS = 3, /* A, B and MENU */
};

typedef struct {
    touch_t touch;
    bool ignored;
} input_finger_t;

/* All zeros is a filter with nothing held. */
typedef struct {
    uint8_t held, ignored;
    uint8_t release_ticks_left[INPUT_CONTACTS];
    uint8_t repeat_ticks_left;
    input_finger_t first, second;
} input_filter_t;

/* `input` holds the tick before, and is replaced. The record's touches must be in pixels. */
void input_filter_step(input_filter_t *filter, const input_record_t *record, input_t *input);

#endif

/* input_record.h - what a port measures in one 60 Hz tick. Levels are as read: the kit debounces.
 */
#ifndef DEVICES_INPUT_RECORD_H
#define DEVICES_INPUT_RECORD_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    RECORD_TOUCH_NONE,
    RECORD_TOUCH_PIXELS, /* panel pixels, with the picture not turned */
    RECORD_TOUCH_RAW,    /* 12-bit readings of a resistive panel; the console calibrates them */
} record_touch_t;

typedef struct {
    bool a, b, menu;         /* true while pressed */
    int8_t stick_x, stick_y; /* -100 to 100 around the centre, right and down positive */
    uint8_t touch;           /* record_touch_t */
    int16_t touch_x, touch_y;
    bool card_present;
    /* A second finger, in panel pixels. Each finger keeps its place here until it lifts. */
    bool second_touch;
    int16_t second_x, second_y;
    char typed; /* on a keyboard in this tick, from '!' to '~'; or 0 */
} input_record_t;

#endif

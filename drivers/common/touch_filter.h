/* touch_filter.h - steadies a resistive panel's readings. They are noisy, and the first and last
 * of a touch can be far out, as the sheets barely meet. No single reading ever moves the point. */
#ifndef DRIVERS_COMMON_TOUCH_FILTER_H
#define DRIVERS_COMMON_TOUCH_FILTER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { TOUCH_LIFTED, TOUCH_UNMEASURED, TOUCH_MEASURED } touch_state_t;

typedef struct {
    touch_state_t state; /* TOUCH_UNMEASURED: pressed, but with no new reading */
    int16_t x, y;        /* 12 bits */
} touch_sample_t;

/* All zeros is a panel that nobody touches. */
typedef struct {
    bool down;
    int16_t x, y; /* the steady point, while `down` */
    bool lifting;
    touch_sample_t previous, before_previous;
} touch_filter_t;

/* Call once a tick. A touch begins with its second reading, or its third if those two disagree.
 * It ends at the second tick without pressure. */
void touch_filter_add(touch_filter_t *filter, touch_sample_t sample);

#endif

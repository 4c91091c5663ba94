/* input.h - the player's hands during one tick, debounced and calibrated. MENU belongs to the
 * console. A board has a stick with A and B, or touch, or both: see board_t. */
#ifndef KIT_INPUT_INPUT_H
#define KIT_INPUT_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* Bits. The four directions are the stick, pushed past half way. */
typedef enum {
    BUTTON_A = 1 << 0,
    BUTTON_B = 1 << 1,
    BUTTON_MENU = 1 << 2, /* the console takes it */
    BUTTON_UP = 1 << 3,
    BUTTON_DOWN = 1 << 4,
    BUTTON_LEFT = 1 << 5,
    BUTTON_RIGHT = 1 << 6,
    BUTTON_DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
} button_t;

enum { STICK_MAX = 100 };

typedef struct {
    bool down;
    bool began; /* in this tick */
    bool ended; /* in this tick; x and y stay where the finger left */
    int16_t x, y;
    int16_t start_x, start_y;
    uint16_t ticks; /* since it began */
} touch_t;

/* What guard.h remembers from tick to tick. */
typedef struct {
    uint16_t ticks; /* for which the presses in `barred` are still early */
    uint8_t kind, barred, last_means;
    uint8_t asked_ticks;   /* for which a new screen counts as asked for */
    uint8_t tapping_ticks; /* for which a press counts as one of a series */
    bool was_alone, touch_is_early, is_off;
    int16_t last_x, last_y;
} input_guard_t;

typedef struct {
    uint8_t held;     /* button_t bits */
    uint8_t pressed;  /* went down in this tick */
    uint8_t repeated; /* `pressed`, and again and again while a direction is held */
    int8_t stick_x;   /* -STICK_MAX to STICK_MAX, right positive; 0 in the dead zone */
    int8_t stick_y;   /* down positive */
    touch_t touch;
    bool by_touch;  /* the player used touch last, not the stick or its buttons */
    bool swallowed; /* set by input_swallow, for the console */
    /* On a panel that can tell two fingers. It stays the second when the first one lifts. */
    touch_t second_touch;
    char typed;    /* on a keyboard, from '!' to '~', or 0; see game_io_t.wants_text */
    bool is_early; /* this press or touch began before the newest menu could be read */
    input_guard_t guard;
} input_t;

/* Call on a change of screen: what is held now does nothing until it has been let go.
 * Menus and dialogs do this themselves when they open and when they are answered. */
static inline void input_swallow(input_t *input)
{
    *input = (input_t){.by_touch = input->by_touch, .swallowed = true, .guard = input->guard};
}

#endif

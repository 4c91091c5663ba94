/* controls.h - keyboard, game controller and mouse, as the console's stick, buttons and touch. */
#ifndef PORTS_DESKTOP_CONSOLE_CONTROLS_H
#define PORTS_DESKTOP_CONSOLE_CONTROLS_H

#include <SDL.h>

#include "devices/input_record.h"
#include "kit/base/rect.h"

enum { CONTROLS_TYPED_MAX = 16 };

/* Zero all but `screen`, and keep `wants_text` up to date. */
typedef struct {
    rect_t screen;
    bool wants_text;
    bool key_repeats;                   /* the last key event came from holding the key */
    char typed[CONTROLS_TYPED_MAX + 1]; /* letters that wait for a tick each */
    uint64_t held;   /* a bit for each key or controller button that has a meaning */
    uint64_t tapped; /* since the last record, so that a press shorter than a tick still counts */
    int pad_x, pad_y;
    bool mouse_held, mouse_tapped;
    int mouse_x, mouse_y;
} controls_t;

void controls_handle(controls_t *controls, const SDL_Event *event);

input_record_t controls_take_record(controls_t *controls);

#endif

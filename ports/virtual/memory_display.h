/* memory_display.h - a display that is an array of pixels. It slides, as the F407's does. */
#ifndef PORTS_VIRTUAL_MEMORY_DISPLAY_H
#define PORTS_VIRTUAL_MEMORY_DISPLAY_H

#include "devices/display.h"
#include "kit/board.h"

typedef struct {
    display_t display;
    uint16_t pixels[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX]; /* rows of display.width */
    uint32_t frames_shown;
    bool turned;
    int first_column;
    rect_t window; /* what is left of it */
    _Alignas(uint32_t) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
} memory_display_t;

/* The result points into `memory`. */
const display_t *memory_display_open(memory_display_t *memory, rect_t screen);

/* As `hash` prints it. */
uint32_t memory_display_hash(const memory_display_t *memory);

#endif

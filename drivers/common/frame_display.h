/* frame_display.h - a display made of two frame buffers. One is on the panel while the other is
 * drawn, and they change places between two scans, so nothing tears. Before drawing, the hidden
 * one is brought up to date by copying just what the frame before changed. The processor only ever
 * writes to them. */
#ifndef DRIVERS_COMMON_FRAME_DISPLAY_H
#define DRIVERS_COMMON_FRAME_DISPLAY_H

#include "devices/display.h"

enum { FRAME_CHANGES_MAX = 32 };

/* Waits give up, with false, after a deadline. Pitches are in pixels. */
typedef struct {
    /* Puts a buffer on the panel at the next vertical blank. */
    void (*show)(const uint16_t *frame);
    bool (*wait_shown)(void);
    /* Starts copying a block. None is under way when this is called. */
    void (*copy)(uint16_t *to, int to_pitch, const uint16_t *from, int from_pitch, int width,
                 int height);
    bool (*wait_copied)(void);
} frame_hardware_t;

typedef struct {
    const frame_hardware_t *hardware;
    uint16_t *frames[2]; /* not cached; the first is on the panel at the start */
    uint16_t *strips[2]; /* where `copy` can read them */
    int width, height;   /* landscape */
    bool portrait_panel; /* the panel's lines are the picture's columns */
} frame_display_config_t;

/* Part of a frame buffer, in the panel's own lines. */
typedef struct {
    int16_t left, top, right, bottom; /* the last two are just outside */
} frame_block_t;

typedef struct {
    display_t display;
    frame_display_config_t config;
    int hidden; /* index of the buffer being drawn */
    bool turned, drawing;
    int x, y, width; /* the window's next row */
    frame_block_t changes[FRAME_CHANGES_MAX];
    int change_count;
    uint32_t timeouts;
} frame_display_t;

/* Returns the display, which lives in `screen`. */
const display_t *frame_display_init(frame_display_t *screen, const frame_display_config_t *config);

#endif

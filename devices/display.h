/* display.h - a screen that takes rectangles of RGB565 pixels and keeps them. */
#ifndef DEVICES_DISPLAY_H
#define DEVICES_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

/* Each of the two strip buffers: eight rows of the narrow screens. */
enum { DISPLAY_STRIP_PIXELS = 320 * 8 };

typedef struct {
    void *context;
    int width, height; /* landscape */
    /* Lent by the port, where its DMA can read them; aligned to 4 bytes. */
    uint16_t *strips[2];

    /* Starts a rectangle, which the writes that follow fill from the top. */
    void (*open_window)(void *context, int x, int y, int width, int height);
    /* Sends `rows` whole rows of the window, packed, from one of the strips. It may return while
     * they are still going out, but has finished with the strip of the write before. */
    void (*write_rows)(void *context, const uint16_t *pixels, int rows);
    /* Ends a frame in which something was written; a double-buffered screen then shows it. */
    void (*end_frame)(void *context);
    /* Turns later writes by 180 degrees. The caller then repaints everything. */
    void (*set_turned)(void *context, bool turned);
    /* NULL unless the display can slide sideways. Its memory is then a ring of columns, and this
     * puts `column` at the picture's left edge. Windows name columns of the memory. */
    void (*set_first_column)(void *context, int column);
} display_t;

#endif

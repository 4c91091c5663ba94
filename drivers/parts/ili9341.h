/* ili9341.h - the ILI9341 display controller, with a 240x320 panel. Its pixels come either over the
 * serial link, as a display_t, or from an RGB interface, which needs only the set-up. */
#ifndef DRIVERS_PARTS_ILI9341_H
#define DRIVERS_PARTS_ILI9341_H

#include "devices/display.h"
#include "drivers/common/bus.h"

enum { ILI9341_LONG_SIDE_PX = 320, ILI9341_SHORT_SIDE_PX = 240 };

typedef struct {
    display_t display;
    const panel_bus_t *bus;
    int window_width;
    int first_column;
    bool turned;
    bool lit;
    uint32_t timeouts;
} ili9341_t;

/* Wakes a panel that has just been reset, in landscape, and takes 240 ms. It lights at the end of
 * the first frame, as its memory is noise until then. The strips are the caller's. */
bool ili9341_start_serial(ili9341_t *panel, const panel_bus_t *bus,
                          uint16_t strips[2][DISPLAY_STRIP_PIXELS]);

/* Wakes and lights a panel whose RGB signals are already running, in portrait. It takes 400 ms. */
bool ili9341_start_rgb(const panel_bus_t *bus);

#endif

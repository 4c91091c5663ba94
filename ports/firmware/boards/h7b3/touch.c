#include "touch.h"

#include <string.h>

#include "drivers/cortex/timebase.h"
#include "drivers/parts/touch_chip.h"
#include "wiring.h"

enum { WAKE_TIMEOUT_MS = 500, WAKE_POLL_MS = 20, RETRY_MS = 1000, FAILURES_IN_A_ROW_MAX = 3 };

typedef struct {
    const touch_chip_t *chip;
    uint8_t address;
    bool axes_swapped;
} fitting_t;

static const fitting_t fittings[] = {
    {&ft5336, FT5336_ADDRESS, .axes_swapped = true},
    {&gt911, GT911_ADDRESS, .axes_swapped = false},
    {&gt911, GT911_OTHER_ADDRESS, .axes_swapped = false},
};

static const i2c_bus_t *bus;
static const fitting_t *volatile fitted;
static volatile bool bus_lent;
static volatile uint32_t failures;
static int failures_in_a_row;
static touch_point_t fingers[TOUCH_FINGERS];
static deadline_t next_search;

static const fitting_t *search(void)
{
    for (size_t i = 0; i < sizeof fittings / sizeof *fittings; i++) {
        if (fittings[i].chip->answers(bus, fittings[i].address)) {
            return &fittings[i];
        }
    }
    return NULL;
}

void touch_start(const i2c_bus_t *i2c)
{
    bus = i2c;
    const deadline_t deadline = deadline_in_ms(WAKE_TIMEOUT_MS);
    while (!(fitted = search()) && !deadline_passed(deadline)) {
        sleep_ms(WAKE_POLL_MS);
    }
}

static int16_t on_screen(uint16_t position, int size_px)
{
    return (int16_t)(position < size_px ? position : size_px - 1);
}

static void place(const fitting_t *fitting, touch_point_t finger, int16_t *x, int16_t *y)
{
    *x = on_screen(fitting->axes_swapped ? finger.y : finger.x, PANEL_WIDTH_PX);
    *y = on_screen(fitting->axes_swapped ? finger.x : finger.y, PANEL_HEIGHT_PX);
}

static void follow_fingers(const fitting_t *fitting)
{
    if (fitting->chip->poll(bus, fitting->address, fingers)) {
        failures_in_a_row = 0;
        return;
    }
    failures++;
    if (++failures_in_a_row == FAILURES_IN_A_ROW_MAX) {
        failures_in_a_row = 0;
        memset(fingers, 0, sizeof fingers);
        fitted = NULL;
    }
}

void touch_sample(input_record_t *record)
{
    const fitting_t *fitting = fitted;
    if (!fitting) {
        return;
    }
    if (!bus_lent) {
        follow_fingers(fitting);
    }
    if (fingers[0].down) {
        record->touch = RECORD_TOUCH_PIXELS;
        place(fitting, fingers[0], &record->touch_x, &record->touch_y);
    }
    if (fingers[1].down) {
        record->second_touch = true;
        place(fitting, fingers[1], &record->second_x, &record->second_y);
    }
}

void touch_service(void)
{
    /* While none is fitted the interrupt leaves the bus alone. */
    if (!fitted && deadline_passed(next_search)) {
        next_search = deadline_in_ms(RETRY_MS);
        bus->recover(bus->context);
        fitted = search();
    }
}

const char *touch_chip_name(void)
{
    const fitting_t *fitting = fitted;
    return fitting ? fitting->chip->name : NULL;
}

uint32_t touch_failures(void)
{
    return failures;
}

const i2c_bus_t *touch_lend_bus(void)
{
    bus_lent = true;
    return bus;
}

void touch_return_bus(void)
{
    bus_lent = false;
}

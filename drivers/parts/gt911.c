#include <string.h>

#include "drivers/parts/touch_chip.h"

enum { REGISTER_PRODUCT = 0x8140, REGISTER_STATUS = 0x814E, REGISTER_FIRST_POINT = 0x814F };
enum { STATUS_NEW_REPORT = 0x80, STATUS_FINGERS = 0x0F };
/* A point is its number, then x and y with their low bytes first. */
enum { POINT_BYTES = 5, POINT_STRIDE = 8 };

static bool read_registers(const i2c_bus_t *bus, uint8_t address, uint16_t first, uint8_t *values,
                           size_t count)
{
    const uint8_t index[] = {(uint8_t)(first >> 8), (uint8_t)first};
    return bus->transfer(bus->context, address, index, sizeof index, values, count);
}

static bool answers(const i2c_bus_t *bus, uint8_t address)
{
    uint8_t product[3];
    return read_registers(bus, address, REGISTER_PRODUCT, product, sizeof product) &&
           memcmp(product, "911", sizeof product) == 0;
}

static bool poll(const i2c_bus_t *bus, uint8_t address, touch_point_t fingers[TOUCH_FINGERS])
{
    uint8_t status = 0;
    if (!read_registers(bus, address, REGISTER_STATUS, &status, 1)) {
        return false;
    }
    /* No news is not a release: the fingers stay where they were. */
    if ((status & STATUS_NEW_REPORT) == 0) {
        return true;
    }

    const int down = status & STATUS_FINGERS, count = down < TOUCH_FINGERS ? down : TOUCH_FINGERS;
    uint8_t points[TOUCH_FINGERS][POINT_STRIDE];
    if (count > 0 && !read_registers(bus, address, REGISTER_FIRST_POINT, (uint8_t *)points,
                                     (size_t)(count - 1) * POINT_STRIDE + POINT_BYTES)) {
        return false;
    }
    /* The chip makes no further report until this one is acknowledged. */
    const uint8_t acknowledge[] = {REGISTER_STATUS >> 8, REGISTER_STATUS & 0xFF, 0};
    if (!bus->transfer(bus->context, address, acknowledge, sizeof acknowledge, NULL, 0)) {
        return false;
    }
    touch_point_t listed[TOUCH_FINGERS] = {0};
    for (int i = 0; i < count; i++) {
        const uint8_t *point = points[i];
        listed[i] = (touch_point_t){true, point[0], (uint16_t)(point[2] << 8 | point[1]),
                                    (uint16_t)(point[4] << 8 | point[3])};
    }
    touch_chip_follow(fingers, listed);
    return true;
}

const touch_chip_t gt911 = {"GT911", answers, poll};

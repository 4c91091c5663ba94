#include <string.h>

#include "drivers/parts/touch_chip.h"

enum { REGISTER_PRODUCT = 0x8140, REGISTER_STATUS = 0x814E, REGISTER_FIRST_POINT = 0x8150 };
enum { STATUS_NEW_REPORT = 0x80, STATUS_FINGERS = 0x0F };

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

static bool poll(const i2c_bus_t *bus, uint8_t address, touch_point_t *point)
{
    uint8_t status = 0;
    if (!read_registers(bus, address, REGISTER_STATUS, &status, 1)) {
        return false;
    }
    /* No news is not a release: the finger stays where it was. */
    if ((status & STATUS_NEW_REPORT) == 0) {
        return true;
    }

    const bool down = (status & STATUS_FINGERS) != 0;
    uint8_t first[4] = {0};
    if (down && !read_registers(bus, address, REGISTER_FIRST_POINT, first, sizeof first)) {
        return false;
    }
    /* The chip makes no further report until this one is acknowledged. */
    const uint8_t acknowledge[] = {REGISTER_STATUS >> 8, REGISTER_STATUS & 0xFF, 0};
    if (!bus->transfer(bus->context, address, acknowledge, sizeof acknowledge, NULL, 0)) {
        return false;
    }
    *point = (touch_point_t){down, (uint16_t)(first[1] << 8 | first[0]),
                             (uint16_t)(first[3] << 8 | first[2])};
    return true;
}

const touch_chip_t gt911 = {"GT911", answers, poll};

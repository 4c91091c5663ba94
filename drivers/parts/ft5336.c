#include "drivers/parts/touch_chip.h"

enum { REGISTER_FINGERS = 0x02, REGISTER_FIRST_POINT = 0x03 };
enum { FINGERS_MASK = 0x0F, FINGERS_MAX = 5, EVENT_SHIFT = 6, EVENT_LIFTED = 1, HIGH_MASK = 0x0F };

static bool read_registers(const i2c_bus_t *bus, uint8_t address, uint8_t first, uint8_t *values,
                           size_t count)
{
    return bus->transfer(bus->context, address, &first, 1, values, count);
}

/* Makers of panels change the identity register, so any answer will do. */
static bool answers(const i2c_bus_t *bus, uint8_t address)
{
    uint8_t fingers = 0;
    return read_registers(bus, address, REGISTER_FINGERS, &fingers, 1);
}

/* The high bytes carry the event and the finger's number as well. */
static uint16_t coordinate(const uint8_t bytes[2])
{
    return (uint16_t)((bytes[0] & HIGH_MASK) << 8 | bytes[1]);
}

static bool poll(const i2c_bus_t *bus, uint8_t address, touch_point_t *point)
{
    uint8_t fingers = 0;
    if (!read_registers(bus, address, REGISTER_FINGERS, &fingers, 1)) {
        return false;
    }
    /* Until the first touch, the count is all ones. */
    fingers &= FINGERS_MASK;
    if (fingers == 0 || fingers > FINGERS_MAX) {
        point->down = false;
        return true;
    }

    uint8_t first[4];
    if (!read_registers(bus, address, REGISTER_FIRST_POINT, first, sizeof first)) {
        return false;
    }
    /* A finger that left between the two reads shows as lifted, or as all ones. */
    const uint8_t event = first[0] >> EVENT_SHIFT;
    *point = (touch_point_t){(event & EVENT_LIFTED) == 0, coordinate(first), coordinate(first + 2)};
    return true;
}

const touch_chip_t ft5336 = {"FT5336", answers, poll};

#include "drivers/parts/touch_chip.h"

enum { REGISTER_FINGERS = 0x02, REGISTER_FIRST_POINT = 0x03 };
enum { FINGERS_MASK = 0x0F, FINGERS_MAX = 5, EVENT_SHIFT = 6, EVENT_LIFTED = 1, HIGH_MASK = 0x0F };
enum { POINT_BYTES = 4, POINT_STRIDE = 6, NUMBER_SHIFT = 4 };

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

static bool poll(const i2c_bus_t *bus, uint8_t address, touch_point_t fingers[TOUCH_FINGERS])
{
    uint8_t count = 0;
    if (!read_registers(bus, address, REGISTER_FINGERS, &count, 1)) {
        return false;
    }
    /* Until the first touch, the count is all ones. */
    count &= FINGERS_MASK;
    count = count > FINGERS_MAX ? 0 : count > TOUCH_FINGERS ? TOUCH_FINGERS : count;

    /* All in one read, so that the list cannot close up halfway. */
    uint8_t points[TOUCH_FINGERS][POINT_STRIDE];
    if (count > 0 && !read_registers(bus, address, REGISTER_FIRST_POINT, (uint8_t *)points,
                                     (count - 1u) * POINT_STRIDE + POINT_BYTES)) {
        return false;
    }
    touch_point_t listed[TOUCH_FINGERS] = {0};
    for (int i = 0; i < count; i++) {
        /* A finger that left between the two reads shows as lifted, or as all ones. */
        const uint8_t *point = points[i], event = point[0] >> EVENT_SHIFT;
        listed[i] = (touch_point_t){(event & EVENT_LIFTED) == 0, point[2] >> NUMBER_SHIFT,
                                    coordinate(point), coordinate(point + 2)};
    }
    touch_chip_follow(fingers, listed);
    return true;
}

const touch_chip_t ft5336 = {"FT5336", answers, poll};

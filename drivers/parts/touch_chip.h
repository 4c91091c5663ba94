/* touch_chip.h - the capacitive touch controllers, which all answer the same two questions. */
#ifndef DRIVERS_PARTS_TOUCH_CHIP_H
#define DRIVERS_PARTS_TOUCH_CHIP_H

#include "drivers/common/bus.h"

/* The first finger, in the chip's own axes and units. */
typedef struct {
    bool down;
    uint16_t x, y;
} touch_point_t;

typedef struct {
    const char *name;
    bool (*answers)(const i2c_bus_t *bus, uint8_t address);
    /* Brings `point` up to date. False, leaving it alone, if the bus failed. */
    bool (*poll)(const i2c_bus_t *bus, uint8_t address, touch_point_t *point);
} touch_chip_t;

/* Neither needs setting up, and a GT911's stored configuration is never written. */
extern const touch_chip_t ft5336, gt911;

/* The level of a GT911's interrupt pin, as it leaves reset, picks one of its two. */
enum { FT5336_ADDRESS = 0x38, GT911_ADDRESS = 0x5D, GT911_OTHER_ADDRESS = 0x14 };

#endif

/* touch_chip.h - the capacitive touch controllers, which all answer the same two questions. */
#ifndef DRIVERS_PARTS_TOUCH_CHIP_H
#define DRIVERS_PARTS_TOUCH_CHIP_H

#include "drivers/common/bus.h"

enum { TOUCH_FINGERS = 2 };

/* A finger, in the chip's own axes and units. */
typedef struct {
    bool down;
    uint8_t number; /* the chip's name for it, until it lifts */
    uint16_t x, y;
} touch_point_t;

typedef struct {
    const char *name;
    bool (*answers)(const i2c_bus_t *bus, uint8_t address);
    /* Brings `fingers` up to date. False, leaving them alone, if the bus failed. */
    bool (*poll)(const i2c_bus_t *bus, uint8_t address, touch_point_t fingers[TOUCH_FINGERS]);
} touch_chip_t;

/* For the drivers. A chip closes up its list when a finger lifts, but in `fingers` each keeps its
 * place for as long as it is down. */
void touch_chip_follow(touch_point_t fingers[TOUCH_FINGERS],
                       const touch_point_t listed[TOUCH_FINGERS]);

/* Neither needs setting up, and a GT911's stored configuration is never written. */
extern const touch_chip_t ft5336, gt911;

/* The level of a GT911's interrupt pin, as it leaves reset, picks one of its two. */
enum { FT5336_ADDRESS = 0x38, GT911_ADDRESS = 0x5D, GT911_OTHER_ADDRESS = 0x14 };

#endif

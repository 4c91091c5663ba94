/* stmpe811.h - the STMPE811 controller of a resistive touch panel, polled over I2C. */
#ifndef DRIVERS_PARTS_STMPE811_H
#define DRIVERS_PARTS_STMPE811_H

#include "drivers/common/bus.h"
#include "drivers/common/touch_filter.h"

typedef enum { STMPE811_READY, STMPE811_BUS_STUCK, STMPE811_MISSING } stmpe811_status_t;

/* Clears the bus and sets the chip up, in about 20 ms. Call it again after any failure. */
stmpe811_status_t stmpe811_start(const i2c_bus_t *bus);

/* One 12-bit reading taken since the call before, if there is one. False if the bus failed. */
bool stmpe811_read(const i2c_bus_t *bus, touch_sample_t *sample);

#endif

/* touch.h - the touch screen, whichever controller this board's panel came with. A controller that
 * is missing, or stops answering, is looked for again every second. */
#ifndef PORTS_FIRMWARE_BOARDS_H7B3_TOUCH_H
#define PORTS_FIRMWARE_BOARDS_H7B3_TOUCH_H

#include "devices/input_record.h"
#include "drivers/common/bus.h"

/* Call once the panel is on. Takes up to half a second, as the controller may still be waking. */
void touch_start(const i2c_bus_t *i2c);

/* For the input interrupt. */
void touch_sample(input_record_t *record);

/* For the main loop, once a tick. */
void touch_service(void);

/* NULL while none answers. */
const char *touch_chip_name(void);
uint32_t touch_failures(void);

/* The main loop may use the bus only between these two calls. Fingers stay where they were. */
const i2c_bus_t *touch_lend_bus(void);
void touch_return_bus(void);

#endif

/* i2c.h - I2C4 at 100 kHz. Its interrupt moves the bytes while the caller sleeps, so callers must
 * be below PRIORITY_DEVICE, and one at a time. A transfer holds up to 255 bytes each way. */
#ifndef DRIVERS_STM32_H7_I2C_H
#define DRIVERS_STM32_H7_I2C_H

#include "drivers/common/bus.h"
#include "drivers/stm32/gpio.h"

/* The board has set both pins up: alternate function, open drain. `apb_hz` is 160 MHz at most. */
const i2c_bus_t *i2c_start(gpio_pins_t clock_pin, gpio_pins_t data_pin, uint32_t apb_hz);
void i2c_interrupt(void);

#endif

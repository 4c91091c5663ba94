/* i2c.h - an i2c_bus_t at 400 kHz. It sleeps between bytes, and its interrupts only wake it.
 * It cannot read exactly two bytes, for which the controller needs a recipe of its own. */
#ifndef DRIVERS_STM32_F4_I2C_H
#define DRIVERS_STM32_F4_I2C_H

#include "drivers/common/bus.h"
#include "drivers/stm32/f4/regs/i2c.h"
#include "drivers/stm32/gpio.h"

typedef struct {
    i2c_regs_t *regs;
    gpio_pins_t scl, sda;
    uint8_t event_irq, error_irq;
} i2c_wiring_t;

/* The board turns the clock on, makes the pins open drain, and gives i2c_interrupt both vectors.
 * `wiring` is kept. The bus works after its first `recover`. */
const i2c_bus_t *i2c_start(const i2c_wiring_t *wiring, uint32_t bus_hz);
void i2c_interrupt(void);

#endif

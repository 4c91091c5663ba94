#include "drivers/stm32/gpio.h"

enum { PINS_PER_AFR = 8 };

/* Gives each pin of `mask` the same value, in a register with `width` bits a pin. */
static void put_each(reg_t *reg, uint32_t mask, int width, uint32_t value)
{
    uint32_t lowest_bits = 0;
    for (int pin = 0; pin * width < 32; pin++) {
        lowest_bits |= (mask >> pin & 1) << pin * width;
    }
    if (lowest_bits != 0) {
        *reg = (*reg & ~(lowest_bits * (BIT(width) - 1))) | lowest_bits * value;
    }
}

void gpio_set_mode(gpio_pins_t pins, gpio_mode_t mode)
{
    put_each(&pins.port->MODER, pins.mask, 2, mode);
}

void gpio_configure(const gpio_setup_t *table, size_t count)
{
    for (const gpio_setup_t *setup = table; setup < table + count; setup++) {
        gpio_regs_t *port = setup->pins.port;
        const uint32_t mask = setup->pins.mask;
        if (setup->mode == GPIO_OUTPUT) {
            gpio_write(setup->pins, setup->high);
        }
        put_each(&port->OTYPER, mask, 1, setup->open_drain);
        put_each(&port->OSPEEDR, mask, 2, setup->speed);
        put_each(&port->PUPDR, mask, 2, setup->pull);
        put_each(&port->AFRL, mask, 4, setup->function);
        put_each(&port->AFRH, mask >> PINS_PER_AFR, 4, setup->function);
        /* The mode comes last, so that a pin never drives with half of its settings. */
        gpio_set_mode(setup->pins, setup->mode);
    }
}

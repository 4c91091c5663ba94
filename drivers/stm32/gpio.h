/* gpio.h - pins. A board lists its own in a table, and turns their ports' clocks on first. */
#ifndef DRIVERS_STM32_GPIO_H
#define DRIVERS_STM32_GPIO_H

#include <stdbool.h>
#include <stddef.h>

#include "drivers/stm32/regs/gpio.h"

/* One or more pins of a port: {GPIOB, BIT(3) | BIT(5)}. */
typedef struct {
    gpio_regs_t *port;
    uint16_t mask;
} gpio_pins_t;

/* An initialiser for one pin. As an argument, write (gpio_pins_t) before it. */
#define GPIO_PIN(port, number)                                                                     \
    {                                                                                              \
        (port), BIT(number)                                                                        \
    }

typedef enum { GPIO_INPUT, GPIO_OUTPUT, GPIO_ALTERNATE, GPIO_ANALOG } gpio_mode_t;
typedef enum { GPIO_NO_PULL, GPIO_PULL_UP, GPIO_PULL_DOWN } gpio_pull_t;
typedef enum { GPIO_SLOW, GPIO_MEDIUM, GPIO_FAST, GPIO_FASTEST } gpio_speed_t;

typedef struct {
    gpio_pins_t pins;
    gpio_mode_t mode;
    gpio_pull_t pull;
    gpio_speed_t speed;
    uint8_t function; /* the AF number */
    bool open_drain;
    bool high; /* an output's first level */
} gpio_setup_t;

/* Leaves the ports' other pins as they are. Not for interrupts. */
void gpio_configure(const gpio_setup_t *table, size_t count);
void gpio_set_mode(gpio_pins_t pins, gpio_mode_t mode);

static inline void gpio_write(gpio_pins_t pins, bool high)
{
    pins.port->BSRR = high ? pins.mask : (uint32_t)pins.mask << 16;
}

static inline bool gpio_read(gpio_pins_t pins)
{
    return (pins.port->IDR & pins.mask) != 0;
}

#endif

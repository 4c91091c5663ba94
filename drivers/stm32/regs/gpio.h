/* gpio.h - a port of 16 pins. Each family gives the addresses. */
#ifndef DRIVERS_STM32_REGS_GPIO_H
#define DRIVERS_STM32_REGS_GPIO_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t MODER, OTYPER, OSPEEDR, PUPDR, IDR, ODR, BSRR, LCKR, AFRL, AFRH;
} gpio_regs_t;

#endif

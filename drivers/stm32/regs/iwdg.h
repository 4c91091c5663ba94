/* iwdg.h - the independent watchdog. Each family gives the address. */
#ifndef DRIVERS_STM32_REGS_IWDG_H
#define DRIVERS_STM32_REGS_IWDG_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t KR, PR, RLR, SR;
} iwdg_regs_t;

#define IWDG_SR_PVU BIT(0)

#endif

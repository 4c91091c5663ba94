/* dbgmcu.h - what the H7B3 keeps running for a debug probe. */
#ifndef DRIVERS_STM32_H7_REGS_DBGMCU_H
#define DRIVERS_STM32_H7_REGS_DBGMCU_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t IDC, CR;
} dbgmcu_regs_t;

#define DBGMCU_CR_DBGSLEEP_CD BIT(0)

#endif

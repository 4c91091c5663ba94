/* dbgmcu.h - which chip this is, and what it does for a debugger. */
#ifndef DRIVERS_STM32_F4_REGS_DBGMCU_H
#define DRIVERS_STM32_F4_REGS_DBGMCU_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t IDCODE, CR;
} dbgmcu_regs_t;

#define DBGMCU_IDCODE_DEV_ID BITS(11, 0)
#define DBGMCU_IDCODE_REV_ID BITS(31, 16)
#define DBGMCU_CR_DBG_SLEEP BIT(0)

#endif

/* dac.h - the two digital to analogue converters. */
#ifndef DRIVERS_STM32_F4_REGS_DAC_H
#define DRIVERS_STM32_F4_REGS_DAC_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR, SWTRIGR, DHR12R1, DHR12L1, DHR8R1, DHR12R2;
} dac_regs_t;

/* Channel 2's fields lie 16 bits further up. */
#define DAC_CR_EN1 BIT(0)
#define DAC_CR_TEN1 BIT(2)
#define DAC_CR_TSEL1 BITS(5, 3)
#define DAC_CR_DMAEN1 BIT(12)

#endif

/* tim.h - a basic timer. */
#ifndef DRIVERS_STM32_F4_REGS_TIM_H
#define DRIVERS_STM32_F4_REGS_TIM_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2;
    RESERVED(0x08, 0x24);
    reg_t CNT, PSC, ARR;
} tim_regs_t;

#define TIM_CR1_CEN BIT(0)
#define TIM_CR2_MMS BITS(6, 4)

#endif

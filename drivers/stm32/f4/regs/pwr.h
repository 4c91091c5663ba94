/* pwr.h - the core's voltage regulator, and the detector that watches the supply. */
#ifndef DRIVERS_STM32_F4_REGS_PWR_H
#define DRIVERS_STM32_F4_REGS_PWR_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR, CSR;
} pwr_regs_t;

#define PWR_CR_PVDE BIT(4)
#define PWR_CR_PLS BITS(7, 5)
#define PWR_CR_VOS BITS(15, 14) /* the F407 has only bit 14 */
#define PWR_CR_ODEN BIT(16)
#define PWR_CR_ODSWEN BIT(17)
#define PWR_CSR_PVDO BIT(2)
#define PWR_CSR_ODRDY BIT(16)
#define PWR_CSR_ODSWRDY BIT(17)

#endif

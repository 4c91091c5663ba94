/* pwr.h - the H7B3's core supply. */
#ifndef DRIVERS_STM32_H7_REGS_PWR_H
#define DRIVERS_STM32_H7_REGS_PWR_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CSR1, CR2, CR3;
    RESERVED(0x10, 0x18);
    reg_t SRDCR;
} pwr_regs_t;

#define PWR_CSR1_ACTVOSRDY BIT(13)
#define PWR_CR3_BYPASS BIT(0)
#define PWR_CR3_LDOEN BIT(1)
#define PWR_CR3_SMPSEN BIT(2)
#define PWR_CR3_SMPSEXTHP BIT(3)
#define PWR_CR3_SMPSLEVEL BITS(5, 4)
#define PWR_SRDCR_VOSRDY BIT(13)
#define PWR_SRDCR_VOS BITS(15, 14)

#endif

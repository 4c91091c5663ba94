/* fmc.h - the SDRAM half of the F429's external memory controller. */
#ifndef DRIVERS_STM32_F4_REGS_FMC_H
#define DRIVERS_STM32_F4_REGS_FMC_H

#include "drivers/cortex/register.h"

typedef struct {
    RESERVED(0x000, 0x140);
    reg_t SDCR1, SDCR2, SDTR1, SDTR2, SDCMR, SDRTR, SDSR;
} fmc_regs_t;

#define FMC_SDCR1_SDCLK BITS(11, 10)
#define FMC_SDCR1_RPIPE BITS(14, 13)
#define FMC_SDCR2_NC BITS(1, 0)
#define FMC_SDCR2_NR BITS(3, 2)
#define FMC_SDCR2_MWID BITS(5, 4)
#define FMC_SDCR2_NB BIT(6)
#define FMC_SDCR2_CAS BITS(8, 7)
#define FMC_SDTR2_TMRD BITS(3, 0)
#define FMC_SDTR2_TXSR BITS(7, 4)
#define FMC_SDTR2_TRAS BITS(11, 8)
#define FMC_SDTR2_TRC BITS(15, 12)
#define FMC_SDTR2_TWR BITS(19, 16)
#define FMC_SDTR2_TRP BITS(23, 20)
#define FMC_SDTR2_TRCD BITS(27, 24)
#define FMC_SDCMR_MODE BITS(2, 0)
#define FMC_SDCMR_CTB2 BIT(3)
#define FMC_SDCMR_NRFS BITS(8, 5)
#define FMC_SDCMR_MRD BITS(21, 9)
#define FMC_SDRTR_COUNT BITS(13, 1)
#define FMC_SDSR_BUSY BIT(5)

#endif

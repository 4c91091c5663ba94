/* sai.h - the serial audio interface, with its block A. */
#ifndef DRIVERS_STM32_H7_REGS_SAI_H
#define DRIVERS_STM32_H7_REGS_SAI_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t GCR, ACR1, ACR2, AFRCR, ASLOTR, AIM, ASR, ACLRFR, ADR;
} sai_regs_t;

#define SAI_ACR1_DS BITS(7, 5)
#define SAI_ACR1_CKSTR BIT(9)
#define SAI_ACR1_OUTDRIV BIT(13)
#define SAI_ACR1_SAIEN BIT(16)
#define SAI_ACR1_DMAEN BIT(17)
#define SAI_ACR1_MCKDIV BITS(25, 20)
#define SAI_ACR1_MCKEN BIT(27)
#define SAI_ACR2_FTH BITS(2, 0)
#define SAI_AFRCR_FRL BITS(7, 0)
#define SAI_AFRCR_FSALL BITS(14, 8)
#define SAI_AFRCR_FSDEF BIT(16)
#define SAI_AFRCR_FSOFF BIT(18)
#define SAI_ASLOTR_SLOTSZ BITS(7, 6)
#define SAI_ASLOTR_NBSLOT BITS(11, 8)
#define SAI_ASLOTR_SLOTEN BITS(31, 16)

#endif

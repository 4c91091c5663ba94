/* ltdc.h - the LCD controller, with its first layer. Each family gives the address. */
#ifndef DRIVERS_STM32_REGS_LTDC_H
#define DRIVERS_STM32_REGS_LTDC_H

#include "drivers/cortex/register.h"

typedef struct {
    RESERVED(0x00, 0x08);
    reg_t SSCR, BPCR, AWCR, TWCR, GCR;
    RESERVED(0x1C, 0x24);
    reg_t SRCR;
    RESERVED(0x28, 0x84);
    reg_t L1CR, L1WHPCR, L1WVPCR, L1CKCR, L1PFCR, L1CACR, L1DCCR, L1BFCR;
    RESERVED(0xA4, 0xAC);
    reg_t L1CFBAR, L1CFBLR, L1CFBLNR;
} ltdc_regs_t;

#define LTDC_GCR_LTDCEN BIT(0)
#define LTDC_SRCR_IMR BIT(0)
#define LTDC_SRCR_VBR BIT(1)
#define LTDC_L1CR_LEN BIT(0)

#endif

/* dma2d.h - the engine that copies blocks of pixels. Each family gives the address. */
#ifndef DRIVERS_STM32_REGS_DMA2D_H
#define DRIVERS_STM32_REGS_DMA2D_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR, ISR, IFCR, FGMAR, FGOR, BGMAR, BGOR, FGPFCCR;
    RESERVED(0x20, 0x34);
    reg_t OPFCCR, OCOLR, OMAR, OOR, NLR;
} dma2d_regs_t;

#define DMA2D_CR_START BIT(0)
#define DMA2D_CR_ABORT BIT(2)
#define DMA2D_CR_TCIE BIT(9)
#define DMA2D_IFCR_CTCIF BIT(1)
#define DMA2D_NLR_NL BITS(15, 0)
#define DMA2D_NLR_PL BITS(29, 16)

#endif

/* dma.h - the two DMA channels that can carry sound, and the routers of their requests. */
#ifndef DRIVERS_STM32_H7_REGS_DMA_H
#define DRIVERS_STM32_H7_REGS_DMA_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t ISR, IFCR, CCR0, CNDTR0, CPAR0, CM0AR0;
} bdma_regs_t;

/* IFCR clears a flag at the same position. */
#define BDMA_ISR_TCIF0 BIT(1)
#define BDMA_ISR_HTIF0 BIT(2)
#define BDMA_CCR0_EN BIT(0)
#define BDMA_CCR0_TCIE BIT(1)
#define BDMA_CCR0_HTIE BIT(2)
#define BDMA_CCR0_DIR BIT(4)
#define BDMA_CCR0_CIRC BIT(5)
#define BDMA_CCR0_MINC BIT(7)
#define BDMA_CCR0_PSIZE BITS(9, 8)
#define BDMA_CCR0_MSIZE BITS(11, 10)

typedef struct {
    reg_t LISR, HISR, LIFCR, HIFCR;
    RESERVED(0x10, 0xA0);
    reg_t S6CR, S6NDTR, S6PAR, S6M0AR;
} dma_regs_t;

/* HIFCR clears a flag at the same position. */
#define DMA_HISR_HTIF6 BIT(20)
#define DMA_HISR_TCIF6 BIT(21)
#define DMA_S6CR_EN BIT(0)
#define DMA_S6CR_HTIE BIT(3)
#define DMA_S6CR_TCIE BIT(4)
#define DMA_S6CR_DIR BITS(7, 6)
#define DMA_S6CR_CIRC BIT(8)
#define DMA_S6CR_MINC BIT(10)
#define DMA_S6CR_PSIZE BITS(12, 11)
#define DMA_S6CR_MSIZE BITS(14, 13)

/* Each register holds the number of the request that its channel serves. */
typedef struct {
    reg_t C0CR;
    RESERVED(0x04, 0x38);
    reg_t C14CR;
} dmamux_regs_t;

#endif

/* dma.h - a DMA controller and its eight streams. */
#ifndef DRIVERS_STM32_F4_REGS_DMA_H
#define DRIVERS_STM32_F4_REGS_DMA_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR, NDTR, PAR, M0AR, M1AR, FCR;
} dma_stream_regs_t;

typedef struct {
    reg_t LISR, HISR, LIFCR, HIFCR;
    dma_stream_regs_t S[8];
} dma_regs_t;

/* Stream 0's flags. The other streams' lie further up, in the same order. */
#define DMA_LISR_FEIF0 BIT(0)
#define DMA_LISR_DMEIF0 BIT(2)
#define DMA_LISR_TEIF0 BIT(3)
#define DMA_LISR_HTIF0 BIT(4)
#define DMA_LISR_TCIF0 BIT(5)
#define DMA_SxCR_EN BIT(0)
#define DMA_SxCR_HTIE BIT(3)
#define DMA_SxCR_TCIE BIT(4)
#define DMA_SxCR_DIR BITS(7, 6)
#define DMA_SxCR_CIRC BIT(8)
#define DMA_SxCR_MINC BIT(10)
#define DMA_SxCR_PSIZE BITS(12, 11)
#define DMA_SxCR_MSIZE BITS(14, 13)
#define DMA_SxCR_PL BITS(17, 16)
#define DMA_SxCR_CHSEL BITS(27, 25)

#endif

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/h7/regs/map.h"
#include "drivers/stm32/h7/stereo_out.h"

/* Field values, from the RCC, DMAMUX, DMA and SAI chapters of RM0455. */
enum {
    KERNEL_FROM_PLL2_P = 1,
    REQUEST_SAI1_A = 87,
    FROM_MEMORY = 1,
    HALF_WORDS = 1,
    DATA_OF_16_BITS = 4,
    SLOTS_OF_16_BITS = 1,
    BOTH_SLOTS = 3,
    QUARTER_FULL = 1,
};
enum { CHANNELS = 2, CHANNEL_BITS = 16, FIFO_FILL_US = 10 };

#define HALVES (DMA_HISR_HTIF6 | DMA_HISR_TCIF6)

static void start(const int16_t *ring, size_t count)
{
    reg_put(&RCC->CDCCIP1R, RCC_CDCCIP1R_SAI1SEL, KERNEL_FROM_PLL2_P);
    reg_enable(&RCC->APB2ENR, RCC_APB2ENR_SAI1EN);
    reg_enable(&RCC->AHB1ENR, RCC_AHB1ENR_DMA2EN);

    SAI1->ACR1 = FIELD(SAI_ACR1_DS, DATA_OF_16_BITS) | SAI_ACR1_CKSTR | SAI_ACR1_OUTDRIV |
                 FIELD(SAI_ACR1_MCKDIV, STEREO_MASTER_CLOCK_DIVIDER) | SAI_ACR1_MCKEN;
    SAI1->ACR2 = FIELD(SAI_ACR2_FTH, QUARTER_FULL);
    /* I2S: the frame signal is low for the left channel, and changes one bit early. */
    SAI1->AFRCR = FIELD(SAI_AFRCR_FRL, CHANNELS * CHANNEL_BITS - 1) |
                  FIELD(SAI_AFRCR_FSALL, CHANNEL_BITS - 1) | SAI_AFRCR_FSDEF | SAI_AFRCR_FSOFF;
    SAI1->ASLOTR = FIELD(SAI_ASLOTR_SLOTSZ, SLOTS_OF_16_BITS) |
                   FIELD(SAI_ASLOTR_NBSLOT, CHANNELS - 1) | FIELD(SAI_ASLOTR_SLOTEN, BOTH_SLOTS);

    /* A stream that was stopped counts as complete, and must not start so. */
    DMA2->HIFCR = HALVES;
    /* DMA2's streams are the router's channels 8 to 15. */
    DMAMUX1->C14CR = REQUEST_SAI1_A;
    DMA2->S6PAR = (uint32_t)&SAI1->ADR;
    DMA2->S6M0AR = (uint32_t)ring;
    DMA2->S6NDTR = count;
    DMA2->S6CR = FIELD(DMA_S6CR_DIR, FROM_MEMORY) | DMA_S6CR_CIRC | DMA_S6CR_MINC |
                 FIELD(DMA_S6CR_PSIZE, HALF_WORDS) | FIELD(DMA_S6CR_MSIZE, HALF_WORDS) |
                 DMA_S6CR_HTIE | DMA_S6CR_TCIE;
    __DSB();
    DMA2->S6CR |= DMA_S6CR_EN;

    SAI1->ACR1 |= SAI_ACR1_DMAEN;
    /* Starting with an empty FIFO would count as an underrun. */
    wait_us(FIFO_FILL_US);
    SAI1->ACR1 |= SAI_ACR1_SAIEN;
}

static void stop(void)
{
    rcc_reset(&RCC->APB2RSTR, RCC_APB2RSTR_SAI1RST);
    DMA2->S6CR = 0;
}

static stereo_played_t take_played(void)
{
    const uint32_t flags = DMA2->HISR & HALVES;
    DMA2->HIFCR = flags;
    return (stereo_played_t){(flags & DMA_HISR_HTIF6) != 0, (flags & DMA_HISR_TCIF6) != 0};
}

const stereo_out_t stereo_out_sai1 = {IRQ_DMA2_STREAM6, start, stop, take_played};

#include "drivers/cortex/core.h"
#include "drivers/stm32/h7/regs/map.h"
#include "drivers/stm32/h7/stereo_out.h"

/* Field values, from the RCC, DMAMUX, BDMA and SPI chapters of RM0455. */
enum { KERNEL_FROM_PLL2_Q = 1, REQUEST_SPI6_TX = 12, HALF_WORDS = 1, MASTER_TRANSMIT = 2 };

#define HALVES (BDMA_ISR_HTIF0 | BDMA_ISR_TCIF0)

static void start(const int16_t *ring, size_t count)
{
    reg_put(&RCC->SRDCCIPR, RCC_SRDCCIPR_SPI6SEL, KERNEL_FROM_PLL2_Q);
    reg_enable(&RCC->APB4ENR, RCC_APB4ENR_SPI6EN);
    reg_enable(&RCC->AHB4ENR, RCC_AHB4ENR_BDMA2EN);

    /* The fields left at zero mean the Philips format, with 16 bits a channel. */
    SPI6->I2SCFGR = SPI_I2SCFGR_I2SMOD | FIELD(SPI_I2SCFGR_I2SCFG, MASTER_TRANSMIT) |
                    FIELD(SPI_I2SCFGR_I2SDIV, STEREO_MASTER_CLOCK_DIVIDER / 2) | SPI_I2SCFGR_MCKOE;

    DMAMUX2->C0CR = REQUEST_SPI6_TX;
    BDMA2->CPAR0 = (uint32_t)&SPI6->TXDR;
    BDMA2->CM0AR0 = (uint32_t)ring;
    BDMA2->CNDTR0 = count;
    BDMA2->CCR0 = BDMA_CCR0_DIR | BDMA_CCR0_CIRC | BDMA_CCR0_MINC |
                  FIELD(BDMA_CCR0_PSIZE, HALF_WORDS) | FIELD(BDMA_CCR0_MSIZE, HALF_WORDS) |
                  BDMA_CCR0_HTIE | BDMA_CCR0_TCIE;
    __DSB();
    BDMA2->CCR0 |= BDMA_CCR0_EN;

    SPI6->CFG1 |= SPI_CFG1_TXDMAEN;
    SPI6->CR1 |= SPI_CR1_SPE;
    SPI6->CR1 |= SPI_CR1_CSTART;
}

static void stop(void)
{
    rcc_reset(&RCC->APB4RSTR, RCC_APB4RSTR_SPI6RST);
    BDMA2->CCR0 = 0;
}

static stereo_played_t take_played(void)
{
    const uint32_t flags = BDMA2->ISR & HALVES;
    BDMA2->IFCR = flags;
    return (stereo_played_t){(flags & BDMA_ISR_HTIF0) != 0, (flags & BDMA_ISR_TCIF0) != 0};
}

const stereo_out_t stereo_out_i2s6 = {IRQ_BDMA2_CHANNEL0, start, stop, take_played};

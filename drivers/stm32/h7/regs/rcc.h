/* rcc.h - the H7B3's clocks and resets. */
#ifndef DRIVERS_STM32_H7_REGS_RCC_H
#define DRIVERS_STM32_H7_REGS_RCC_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR;
    RESERVED(0x04, 0x10);
    reg_t CFGR;
    RESERVED(0x14, 0x18);
    reg_t CDCFGR1, CDCFGR2, SRDCFGR;
    RESERVED(0x24, 0x28);
    reg_t PLLCKSELR, PLLCFGR, PLL1DIVR, PLL1FRACR, PLL2DIVR, PLL2FRACR, PLL3DIVR, PLL3FRACR;
    RESERVED(0x48, 0x4C);
    reg_t CDCCIPR, CDCCIP1R, CDCCIP2R, SRDCCIPR;
    RESERVED(0x5C, 0x7C);
    reg_t AHB3RSTR;
    RESERVED(0x80, 0x98);
    reg_t APB2RSTR, APB4RSTR;
    RESERVED(0xA0, 0x130);
    reg_t RSR, AHB3ENR, AHB1ENR, AHB2ENR, AHB4ENR, APB3ENR, APB1LENR, APB1HENR, APB2ENR, APB4ENR;
} rcc_regs_t;

#define RCC_CR_HSI48ON BIT(12)
#define RCC_CR_HSEON BIT(16)
#define RCC_CR_HSERDY BIT(17)
#define RCC_CR_PLL1ON BIT(24)
#define RCC_CR_PLL1RDY BIT(25)
#define RCC_CR_PLL2ON BIT(26)
#define RCC_CR_PLL2RDY BIT(27)
#define RCC_CR_PLL3ON BIT(28)
#define RCC_CR_PLL3RDY BIT(29)
#define RCC_CFGR_SW BITS(2, 0)
#define RCC_CFGR_SWS BITS(5, 3)
#define RCC_CDCFGR1_CDPPRE BITS(6, 4)
#define RCC_CDCFGR2_CDPPRE1 BITS(6, 4)
#define RCC_CDCFGR2_CDPPRE2 BITS(10, 8)
#define RCC_SRDCFGR_SRDPPRE BITS(6, 4)
#define RCC_PLLCKSELR_PLLSRC BITS(1, 0)
#define RCC_PLLCKSELR_DIVM1 BITS(9, 4)
#define RCC_PLLCKSELR_DIVM2 BITS(17, 12)
#define RCC_PLLCKSELR_DIVM3 BITS(25, 20)
#define RCC_PLLCFGR_PLL1RGE BITS(3, 2)
#define RCC_PLLCFGR_PLL2RGE BITS(7, 6)
#define RCC_PLLCFGR_PLL3RGE BITS(11, 10)
#define RCC_PLLCFGR_DIVP1EN BIT(16)
#define RCC_PLLCFGR_DIVQ1EN BIT(17)
#define RCC_PLLCFGR_DIVR1EN BIT(18)
#define RCC_PLLCFGR_DIVP2EN BIT(19)
#define RCC_PLLCFGR_DIVQ2EN BIT(20)
#define RCC_PLLCFGR_DIVR3EN BIT(24)
/* The other two PLLs' dividers have the same layout. */
#define RCC_PLL1DIVR_DIVN1 BITS(8, 0)
#define RCC_PLL1DIVR_DIVP1 BITS(15, 9)
#define RCC_PLL1DIVR_DIVQ1 BITS(22, 16)
#define RCC_PLL1DIVR_DIVR1 BITS(30, 24)
#define RCC_CDCCIP1R_SAI1SEL BITS(2, 0)
#define RCC_SRDCCIPR_SPI6SEL BITS(30, 28)
#define RCC_AHB3RSTR_SDMMC1RST BIT(16)
#define RCC_APB2RSTR_SAI1RST BIT(22)
#define RCC_APB4RSTR_SPI6RST BIT(5)
#define RCC_RSR_RMVF BIT(16)
#define RCC_RSR_IWDGRSTF BIT(26)
#define RCC_AHB3ENR_DMA2DEN BIT(4)
#define RCC_AHB3ENR_SDMMC1EN BIT(16)
#define RCC_AHB1ENR_DMA2EN BIT(1)
#define RCC_AHB2ENR_RNGEN BIT(6)
#define RCC_AHB2ENR_AHBSRAM1EN BIT(29)
#define RCC_AHB2ENR_AHBSRAM2EN BIT(30)
#define RCC_AHB4ENR_GPIOAEN BIT(0)
#define RCC_AHB4ENR_GPIOKEN BIT(10)
#define RCC_AHB4ENR_BDMA2EN BIT(21)
#define RCC_AHB4ENR_SRDSRAMEN BIT(29)
#define RCC_APB3ENR_LTDCEN BIT(3)
#define RCC_APB2ENR_USART1EN BIT(4)
#define RCC_APB2ENR_SAI1EN BIT(22)
#define RCC_APB4ENR_SPI6EN BIT(5)
#define RCC_APB4ENR_I2C4EN BIT(7)

/* Stops a block, whatever it is doing, and leaves it as the chip's reset does. Each write is read
 * back, so that it has arrived before the block is touched. */
static inline void rcc_reset(reg_t *reset_register, uint32_t block)
{
    reg_enable(reset_register, block);
    *reset_register &= ~block;
    (void)*reset_register;
}

#endif

/* map.h - the STM32H7B3: where its blocks are, and their interrupts. */
#ifndef DRIVERS_STM32_H7_REGS_MAP_H
#define DRIVERS_STM32_H7_REGS_MAP_H

#include "drivers/stm32/h7/regs/dbgmcu.h"
#include "drivers/stm32/h7/regs/dma.h"
#include "drivers/stm32/h7/regs/flash.h"
#include "drivers/stm32/h7/regs/i2c.h"
#include "drivers/stm32/h7/regs/pwr.h"
#include "drivers/stm32/h7/regs/rcc.h"
#include "drivers/stm32/h7/regs/sai.h"
#include "drivers/stm32/h7/regs/sdmmc.h"
#include "drivers/stm32/h7/regs/spi.h"
#include "drivers/stm32/h7/regs/usart.h"
#include "drivers/stm32/regs/dma2d.h"
#include "drivers/stm32/regs/gpio.h"
#include "drivers/stm32/regs/iwdg.h"
#include "drivers/stm32/regs/ltdc.h"
#include "drivers/stm32/regs/rng.h"

#define USART1 ((usart_regs_t *)0x40011000)
#define SAI1 ((sai_regs_t *)0x40015800)
#define DMA2 ((dma_regs_t *)0x40020400)
#define DMAMUX1 ((dmamux_regs_t *)0x40020800)
#define RNG ((rng_regs_t *)0x48021800)
#define LTDC ((ltdc_regs_t *)0x50001000)
#define DMA2D ((dma2d_regs_t *)0x52001000)
#define FLASH ((flash_regs_t *)0x52002000)
#define SDMMC1 ((sdmmc_regs_t *)0x52007000)
#define SPI6 ((spi_regs_t *)0x58001400)
#define I2C4 ((i2c_regs_t *)0x58001C00)
#define IWDG ((iwdg_regs_t *)0x58004800)
#define GPIOA ((gpio_regs_t *)0x58020000)
#define GPIOC ((gpio_regs_t *)0x58020800)
#define GPIOD ((gpio_regs_t *)0x58020C00)
#define GPIOE ((gpio_regs_t *)0x58021000)
#define GPIOG ((gpio_regs_t *)0x58021800)
#define GPIOH ((gpio_regs_t *)0x58021C00)
#define GPIOI ((gpio_regs_t *)0x58022000)
#define GPIOJ ((gpio_regs_t *)0x58022400)
#define GPIOK ((gpio_regs_t *)0x58022800)
#define RCC ((rcc_regs_t *)0x58024400)
#define PWR ((pwr_regs_t *)0x58024800)
#define BDMA2 ((bdma_regs_t *)0x58025400)
#define DMAMUX2 ((dmamux_regs_t *)0x58025800)
#define DBGMCU ((dbgmcu_regs_t *)0x5C001000)

enum {
    IRQ_USART1 = 37,
    IRQ_SDMMC1 = 49,
    IRQ_DMA2_STREAM6 = 69,
    IRQ_DMA2D = 90,
    IRQ_I2C4_EV = 95,
    IRQ_BDMA2_CHANNEL0 = 129,
};

#endif

/* map.h - where the STM32F407 and F429 keep their peripherals, and the interrupts' numbers. */
#ifndef DRIVERS_STM32_F4_REGS_MAP_H
#define DRIVERS_STM32_F4_REGS_MAP_H

#include "drivers/stm32/f4/regs/adc.h"
#include "drivers/stm32/f4/regs/dac.h"
#include "drivers/stm32/f4/regs/dbgmcu.h"
#include "drivers/stm32/f4/regs/dma.h"
#include "drivers/stm32/f4/regs/flash.h"
#include "drivers/stm32/f4/regs/fmc.h"
#include "drivers/stm32/f4/regs/i2c.h"
#include "drivers/stm32/f4/regs/pwr.h"
#include "drivers/stm32/f4/regs/rcc.h"
#include "drivers/stm32/f4/regs/spi.h"
#include "drivers/stm32/f4/regs/tim.h"
#include "drivers/stm32/f4/regs/usart.h"
#include "drivers/stm32/regs/dma2d.h"
#include "drivers/stm32/regs/gpio.h"
#include "drivers/stm32/regs/iwdg.h"
#include "drivers/stm32/regs/ltdc.h"
#include "drivers/stm32/regs/rng.h"

#define TIM6 ((tim_regs_t *)0x40001000)
#define IWDG ((iwdg_regs_t *)0x40003000)
#define USART2 ((usart_regs_t *)0x40004400)
#define I2C3 ((i2c_regs_t *)0x40005C00)
#define PWR ((pwr_regs_t *)0x40007000)
#define DAC ((dac_regs_t *)0x40007400)
#define USART1 ((usart_regs_t *)0x40011000)
#define ADC1 ((adc_regs_t *)0x40012000)
#define ADC_COMMON ((adc_common_regs_t *)0x40012300)
#define SPI1 ((spi_regs_t *)0x40013000)
#define SPI5 ((spi_regs_t *)0x40015000)
#define LTDC ((ltdc_regs_t *)0x40016800)
#define GPIOA ((gpio_regs_t *)0x40020000)
#define GPIOB ((gpio_regs_t *)0x40020400)
#define GPIOC ((gpio_regs_t *)0x40020800)
#define GPIOD ((gpio_regs_t *)0x40020C00)
#define GPIOE ((gpio_regs_t *)0x40021000)
#define GPIOF ((gpio_regs_t *)0x40021400)
#define GPIOG ((gpio_regs_t *)0x40021800)
#define RCC ((rcc_regs_t *)0x40023800)
#define FLASH ((flash_regs_t *)0x40023C00)
#define DMA1 ((dma_regs_t *)0x40026000)
#define DMA2 ((dma_regs_t *)0x40026400)
#define DMA2D ((dma2d_regs_t *)0x4002B000)
#define RNG ((rng_regs_t *)0x50060800)
#define FMC ((fmc_regs_t *)0xA0000000)
#define DBGMCU ((dbgmcu_regs_t *)0xE0042000)

enum {
    IRQ_DMA1_STREAM5 = 16,
    IRQ_DMA1_STREAM6 = 17,
    IRQ_ADC = 18,
    IRQ_USART1 = 37,
    IRQ_USART2 = 38,
    IRQ_DMA2_STREAM3 = 59,
    IRQ_I2C3_EV = 72,
    IRQ_I2C3_ER = 73,
    IRQ_DMA2D = 90,
};

#endif

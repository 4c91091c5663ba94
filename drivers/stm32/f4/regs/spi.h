/* spi.h - an SPI controller. */
#ifndef DRIVERS_STM32_F4_REGS_SPI_H
#define DRIVERS_STM32_F4_REGS_SPI_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2, SR, DR;
} spi_regs_t;

#define SPI_CR1_MSTR BIT(2)
#define SPI_CR1_BR BITS(5, 3)
#define SPI_CR1_SPE BIT(6)
#define SPI_CR1_SSI BIT(8)
#define SPI_CR1_SSM BIT(9)
#define SPI_CR1_DFF BIT(11)
#define SPI_CR2_TXDMAEN BIT(1)
#define SPI_SR_TXE BIT(1)
#define SPI_SR_BSY BIT(7)

#endif

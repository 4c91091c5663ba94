/* spi.h - the H7's SPI block, as an I2S transmitter. */
#ifndef DRIVERS_STM32_H7_REGS_SPI_H
#define DRIVERS_STM32_H7_REGS_SPI_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2, CFG1;
    RESERVED(0x0C, 0x20);
    reg_t TXDR;
    RESERVED(0x24, 0x50);
    reg_t I2SCFGR;
} spi_regs_t;

#define SPI_CR1_SPE BIT(0)
#define SPI_CR1_CSTART BIT(9)
#define SPI_CFG1_TXDMAEN BIT(15)
#define SPI_I2SCFGR_I2SMOD BIT(0)
#define SPI_I2SCFGR_I2SCFG BITS(3, 1)
#define SPI_I2SCFGR_I2SDIV BITS(23, 16)
#define SPI_I2SCFGR_MCKOE BIT(25)

#endif

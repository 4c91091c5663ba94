/* i2c.h - the H7's I2C controller. */
#ifndef DRIVERS_STM32_H7_REGS_I2C_H
#define DRIVERS_STM32_H7_REGS_I2C_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2, OAR1, OAR2, TIMINGR, TIMEOUTR, ISR, ICR, PECR, RXDR, TXDR;
} i2c_regs_t;

#define I2C_CR1_PE BIT(0)
#define I2C_CR1_TXIE BIT(1)
#define I2C_CR1_RXIE BIT(2)
#define I2C_CR1_STOPIE BIT(5)
#define I2C_CR1_TCIE BIT(6)
#define I2C_CR2_SADD BITS(9, 0)
#define I2C_CR2_RD_WRN BIT(10)
#define I2C_CR2_START BIT(13)
#define I2C_CR2_NBYTES BITS(23, 16)
#define I2C_CR2_AUTOEND BIT(25)
#define I2C_TIMINGR_SCLL BITS(7, 0)
#define I2C_TIMINGR_SCLH BITS(15, 8)
#define I2C_TIMINGR_SDADEL BITS(19, 16)
#define I2C_TIMINGR_SCLDEL BITS(23, 20)
#define I2C_TIMINGR_PRESC BITS(31, 28)
#define I2C_ISR_TXE BIT(0)
#define I2C_ISR_TXIS BIT(1)
#define I2C_ISR_RXNE BIT(2)
#define I2C_ISR_NACKF BIT(4)
#define I2C_ISR_STOPF BIT(5)
#define I2C_ISR_TC BIT(6)
#define I2C_ICR_NACKCF BIT(4)
#define I2C_ICR_STOPCF BIT(5)

#endif

/* i2c.h - an I2C controller. */
#ifndef DRIVERS_STM32_F4_REGS_I2C_H
#define DRIVERS_STM32_F4_REGS_I2C_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2, OAR1, OAR2, DR, SR1, SR2, CCR, TRISE;
} i2c_regs_t;

#define I2C_CR1_PE BIT(0)
#define I2C_CR1_START BIT(8)
#define I2C_CR1_STOP BIT(9)
#define I2C_CR1_ACK BIT(10)
#define I2C_CR1_SWRST BIT(15)
#define I2C_CR2_FREQ BITS(5, 0)
#define I2C_CR2_ITERREN BIT(8)
#define I2C_CR2_ITEVTEN BIT(9)
#define I2C_CR2_ITBUFEN BIT(10)
#define I2C_OAR1_KEPT_SET BIT(14) /* it has no name, but software must keep it at 1 */
#define I2C_SR1_SB BIT(0)
#define I2C_SR1_ADDR BIT(1)
#define I2C_SR1_BTF BIT(2)
#define I2C_SR1_RXNE BIT(6)
#define I2C_SR1_BERR BIT(8)
#define I2C_SR1_ARLO BIT(9)
#define I2C_SR1_AF BIT(10)
#define I2C_SR2_BUSY BIT(1)
#define I2C_CCR_CCR BITS(11, 0)
#define I2C_CCR_F_S BIT(15)

#endif

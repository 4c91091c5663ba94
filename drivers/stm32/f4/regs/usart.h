/* usart.h - a serial port. */
#ifndef DRIVERS_STM32_F4_REGS_USART_H
#define DRIVERS_STM32_F4_REGS_USART_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t SR, DR, BRR, CR1;
} usart_regs_t;

#define USART_SR_FE BIT(1)
#define USART_SR_NF BIT(2)
#define USART_SR_ORE BIT(3)
#define USART_SR_RXNE BIT(5)
#define USART_SR_TXE BIT(7)
#define USART_CR1_RE BIT(2)
#define USART_CR1_TE BIT(3)
#define USART_CR1_RXNEIE BIT(5)
#define USART_CR1_TXEIE BIT(7)
#define USART_CR1_UE BIT(13)

#endif

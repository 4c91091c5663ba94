/* usart.h - the H7's serial port. */
#ifndef DRIVERS_STM32_H7_REGS_USART_H
#define DRIVERS_STM32_H7_REGS_USART_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR1, CR2, CR3, BRR, GTPR, RTOR, RQR, ISR, ICR, RDR, TDR;
} usart_regs_t;

#define USART_CR1_UE BIT(0)
#define USART_CR1_RE BIT(2)
#define USART_CR1_TE BIT(3)
#define USART_CR1_RXNEIE BIT(5)
#define USART_CR1_TXEIE BIT(7)
/* ICR clears an error at the same position. */
#define USART_ISR_FE BIT(1)
#define USART_ISR_NE BIT(2)
#define USART_ISR_ORE BIT(3)
#define USART_ISR_RXNE BIT(5)
#define USART_ISR_TXE BIT(7)

#endif

#include "drivers/stm32/h7/usart.h"

#include "drivers/cortex/core.h"
#include "drivers/stm32/h7/regs/map.h"

#define LISTENING (USART_CR1_UE | USART_CR1_RE | USART_CR1_TE | USART_CR1_RXNEIE)
#define ERRORS (USART_ISR_FE | USART_ISR_NE | USART_ISR_ORE)

static serial_t *serial;

void usart_start(serial_t *queues, uint32_t apb_hz)
{
    serial = queues;
    reg_enable(&RCC->APB2ENR, RCC_APB2ENR_USART1EN);
    USART1->BRR = (apb_hz + SERIAL_BAUD / 2) / SERIAL_BAUD;
    USART1->CR1 = LISTENING;
    core_enable_interrupt(IRQ_USART1, PRIORITY_DEVICE);
}

void usart_wake(void)
{
    USART1->CR1 = LISTENING | USART_CR1_TXEIE;
}

void usart_interrupt(void)
{
    const uint32_t status = USART1->ISR;
    if (status & (USART_ISR_RXNE | ERRORS)) {
        serial_receive(serial, (uint8_t)USART1->RDR, (status & ERRORS) != 0);
    }
    /* An overrun that is not cleared would interrupt for ever. */
    if (status & ERRORS) {
        USART1->ICR = status & ERRORS;
    }
    if (status & USART_ISR_TXE) {
        uint8_t byte = 0;
        if (byte_queue_take(&serial->to_send, &byte)) {
            USART1->TDR = byte;
        } else {
            USART1->CR1 = LISTENING;
        }
    }
}

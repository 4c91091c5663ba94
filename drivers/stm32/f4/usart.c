#include "drivers/stm32/f4/usart.h"

#include "drivers/cortex/core.h"

#define LISTENING (USART_CR1_UE | USART_CR1_TE | USART_CR1_RE | USART_CR1_RXNEIE)

static usart_regs_t *usart;
static serial_t *serial;

void usart_start(usart_regs_t *regs, int irq, uint32_t bus_hz, serial_t *queues)
{
    usart = regs;
    serial = queues;
    usart->BRR = (bus_hz + SERIAL_BAUD / 2) / SERIAL_BAUD;
    usart->CR1 = LISTENING;
    core_enable_interrupt(irq, PRIORITY_DEVICE);
}

void usart_wake(void)
{
    usart->CR1 = LISTENING | USART_CR1_TXEIE;
}

void usart_interrupt(void)
{
    /* Reading SR and then DR clears the error flags as well. */
    const uint32_t status = usart->SR;
    if (status & (USART_SR_RXNE | USART_SR_ORE)) {
        const bool damaged = (status & (USART_SR_FE | USART_SR_NF | USART_SR_ORE)) != 0;
        serial_receive(serial, (uint8_t)usart->DR, damaged);
    }
    if (status & USART_SR_TXE) {
        uint8_t byte;
        if (byte_queue_take(&serial->to_send, &byte)) {
            usart->DR = byte;
        } else {
            usart->CR1 = LISTENING;
        }
    }
}

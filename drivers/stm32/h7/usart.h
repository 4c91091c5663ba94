/* usart.h - USART1 at SERIAL_BAUD, working on a pair of queues from its interrupt. */
#ifndef DRIVERS_STM32_H7_USART_H
#define DRIVERS_STM32_H7_USART_H

#include "drivers/common/serial.h"

void usart_start(serial_t *queues, uint32_t apb_hz);
void usart_interrupt(void);

/* Call after adding to the queue of bytes to send. */
void usart_wake(void);

#endif

/* usart.h - a serial port, 8N1, whose interrupt moves bytes to and from two queues. */
#ifndef DRIVERS_STM32_F4_USART_H
#define DRIVERS_STM32_F4_USART_H

#include "drivers/common/serial.h"
#include "drivers/stm32/f4/regs/usart.h"

/* The board turns the clock on, sets the pins, and gives usart_interrupt the vector `irq`. */
void usart_start(usart_regs_t *regs, int irq, uint32_t bus_hz, serial_t *queues);
void usart_interrupt(void);

/* Call after queueing bytes to send. */
void usart_wake(void);

#endif

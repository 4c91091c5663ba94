/* dma.h - a DMA stream that feeds 16-bit values to a peripheral. It cannot read CORE_RAM. */
#ifndef DRIVERS_STM32_F4_DMA_H
#define DRIVERS_STM32_F4_DMA_H

#include <stdbool.h>
#include <stddef.h>

#include "drivers/stm32/f4/regs/dma.h"

/* The reference manual's request tables give each peripheral its stream and channel. */
typedef struct {
    dma_regs_t *regs;
    uint8_t stream, channel;
    uint8_t irq;
} dma_route_t;

/* Sends up to 65,535 values, and interrupts at the end. The stream must be idle. */
void dma_send(const dma_route_t *route, reg_t *to, const uint16_t *values, size_t count);

/* Sends a ring over and over, and interrupts after each half. */
void dma_circulate(const dma_route_t *route, reg_t *to, const uint16_t *ring, size_t count);

/* Sleeps until dma_send has handed over its last value. Stops the stream if that takes too long. */
bool dma_wait(const dma_route_t *route, uint32_t timeout_ms);

/* How many values have yet to be sent, or are left in this turn of the ring. */
size_t dma_remaining(const dma_route_t *route);

/* Clears the stream's flags, and returns what they were, in the places of stream 0's. */
uint32_t dma_take_flags(const dma_route_t *route);

#endif

/* dma2d.h - copies blocks of RGB565 pixels while the processor does something else. */
#ifndef DRIVERS_STM32_DMA2D_H
#define DRIVERS_STM32_DMA2D_H

#include <stdbool.h>

#include "drivers/stm32/regs/dma2d.h"

/* The board turns the clock on, and gives dma2d_interrupt the vector `irq`. */
void dma2d_start(dma2d_regs_t *regs, int irq);
void dma2d_interrupt(void);

/* Starts a copy; call dma2d_wait before the next. Pitches are in pixels. `to` must not be cached.
 * `from` may be if it is one of the display's strips. */
void dma2d_copy(uint16_t *to, int to_pitch, const uint16_t *from, int from_pitch, int width,
                int height);

/* False if the copy had to be abandoned. */
bool dma2d_wait(void);

#endif

/* dac.h - sound. TIM6 paces a DAC channel, DMA feeds it from a ring, and an interrupt refills
 * the half that has just been played. */
#ifndef DRIVERS_STM32_F4_DAC_H
#define DRIVERS_STM32_F4_DAC_H

#include "drivers/stm32/f4/dma.h"

typedef struct {
    int channel; /* 1 is PA4, 2 is PA5 */
    uint32_t timer_hz, rate_hz;
    void *context;
    /* Called in the interrupt, for the next samples. */
    void (*render)(void *context, int16_t *samples, size_t count);
} dac_config_t;

/* The board turns on the clocks of the DAC, TIM6 and DMA1, makes the pin analogue, and gives
 * dac_interrupt the vector of DMA1's stream 5 (channel 1) or 6 (channel 2). */
void dac_start(const dac_config_t *config);
void dac_interrupt(void);

/* Mute before stalling the processor, or the ring's last 23 ms would repeat as a buzz. */
void dac_set_muted(bool muted);

/* How often a half was not refilled in time. */
uint32_t dac_gaps(void);

#endif

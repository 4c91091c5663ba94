/* adc.h - single 12-bit conversions on ADC1, slow enough for a potentiometer. */
#ifndef DRIVERS_STM32_F4_ADC_H
#define DRIVERS_STM32_F4_ADC_H

#include <stdbool.h>
#include <stdint.h>

/* The board turns the clock on, makes the pins analogue, and gives adc_interrupt IRQ_ADC. */
void adc_start(void);
void adc_interrupt(void);

/* Sleeps for the 23 us of a conversion. `channel` is 0 to 9. */
bool adc_read(int channel, uint16_t *out);

#endif

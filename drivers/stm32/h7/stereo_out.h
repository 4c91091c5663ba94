/* stereo_out.h - two ways to play a ring of 16-bit samples, left and right in turn, to a codec
 * again and again. Both speak I2S as its master, with a master clock of 256 times the sample rate.
 */
#ifndef DRIVERS_STM32_H7_STEREO_OUT_H
#define DRIVERS_STM32_H7_STEREO_OUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The sample rate is the output of PLL 2 divided by this. */
enum { STEREO_MASTER_CLOCK_DIVIDER = 4, STEREO_RATE_DIVIDER = 256 * STEREO_MASTER_CLOCK_DIVIDER };

/* Which halves of the ring have been played. Both, if the listener was late. */
typedef struct {
    bool first, second;
} stereo_played_t;

typedef struct {
    int irq; /* raised when a half has been played */
    /* The ring is in SRD SRAM, and is not cached. */
    void (*start)(const int16_t *ring, size_t count);
    /* The clocks stop too. A start may follow after a millisecond. */
    void (*stop)(void);
    /* Since the last call. */
    stereo_played_t (*take_played)(void);
} stereo_out_t;

extern const stereo_out_t stereo_out_i2s6; /* fed by BDMA2 channel 0 */
extern const stereo_out_t stereo_out_sai1; /* fed by DMA2 stream 6 */

#endif

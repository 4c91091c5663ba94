/* clock.h - from the 8 MHz crystal, through the PLL, to the core and its buses. */
#ifndef DRIVERS_STM32_F4_CLOCK_H
#define DRIVERS_STM32_F4_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* The PLL is fed 1 MHz and halves its output. APB1 gets a quarter of the core's clock, and APB2
 * a half. */
typedef struct {
    uint16_t core_mhz;     /* above 168 only on the F429, whose first revisions stop there */
    uint8_t voltage_scale; /* the value of PWR_CR.VOS that allows this speed */
    uint8_t flash_wait_states;
} clock_plan_t;

/* What came of a plan. */
typedef struct {
    uint32_t core_hz, apb1_hz, apb2_hz, apb1_timer_hz;
    bool crystal; /* false: it did not start, and the internal oscillator stands in */
    bool pll;     /* false: everything runs at 16 MHz */
} clock_rates_t;

/* Call before any peripheral's clock is on. It starts the timebase too. */
clock_rates_t clock_start(const clock_plan_t *plan);

/* The F429's pixel clock, from its second PLL: 4 to 13 MHz. */
bool clock_start_pixels(uint32_t pixel_mhz);

/* Whether the watchdog caused the last reset. It can be asked only once. */
bool clock_take_watchdog_reset(void);

#endif

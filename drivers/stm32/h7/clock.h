/* clock.h - the H7B3's core supply and clock tree. */
#ifndef DRIVERS_STM32_H7_CLOCK_H
#define DRIVERS_STM32_H7_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* All three PLLs start from this, whichever oscillator drives them. */
enum { CLOCK_REFERENCE_HZ = 2000000 };

/* The reference times `n` must be 128 to 560 MHz. That is divided by `p`, `q` and `r`. */
typedef struct {
    uint16_t n;
    uint8_t p, q, r;
} pll_t;

typedef struct {
    uint32_t crystal_hz;
    pll_t core;  /* P, which is even, drives the core; Q the SD controller; R a probe's trace */
    pll_t sound; /* P drives SAI1, and Q drives I2S6 */
    pll_t pixel; /* R drives the LCD controller */
} clock_plan_t;

/* What was reached. */
typedef struct {
    bool crystal;     /* false: it did not start, and the internal oscillator stands in */
    bool pll_running; /* false: the core is still at 64 MHz, and no PLL output may be used */
    uint32_t apb_hz;  /* of every peripheral bus */
    uint32_t card_hz;
} clock_rates_t;

/* The first thing after reset; it uses no variables. The choice holds until power is removed, and
 * on a board that is wired for the switching supply any other choice stops the core. */
void clock_choose_direct_smps(void);

/* Starts the timebase, and the random number generator's oscillator, as well. */
clock_rates_t clock_start(const clock_plan_t *plan);

/* Forgets the cause of the last reset, so it answers only once. */
bool clock_take_watchdog_reset(void);

#endif

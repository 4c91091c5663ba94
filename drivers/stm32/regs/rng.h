/* rng.h - the random number generator. Each family gives the address. */
#ifndef DRIVERS_STM32_REGS_RNG_H
#define DRIVERS_STM32_REGS_RNG_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t CR, SR, DR;
} rng_regs_t;

#define RNG_CR_RNGEN BIT(2)
#define RNG_CR_CONDRST BIT(30) /* H7 only */
#define RNG_SR_DRDY BIT(0)
#define RNG_SR_CECS BIT(1)
#define RNG_SR_SECS BIT(2)
#define RNG_SR_SEIS BIT(6)

#endif

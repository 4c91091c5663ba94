#include "drivers/stm32/rng.h"

void rng_restart(rng_regs_t *rng)
{
    rng->CR |= RNG_CR_CONDRST;
    rng->CR &= ~RNG_CR_CONDRST;
}

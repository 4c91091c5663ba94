/* rng.h - true random numbers, from analogue noise. The board turns its clocks on. */
#ifndef DRIVERS_STM32_RNG_H
#define DRIVERS_STM32_RNG_H

#include <stdbool.h>

#include "drivers/stm32/regs/rng.h"

/* False if the generator reports a fault or stays silent. */
bool rng_read(rng_regs_t *rng, uint32_t *out);

/* Each family's way out of a seed error, which noise brings about now and then. */
void rng_restart(rng_regs_t *rng);

#endif

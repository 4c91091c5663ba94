#include "drivers/stm32/rng.h"

#include "drivers/cortex/timebase.h"

enum { READY_TIMEOUT_US = 2000 };

static bool next_word(rng_regs_t *rng, uint32_t *out)
{
    if (!wait_for(&rng->SR, RNG_SR_DRDY | RNG_SR_CECS | RNG_SR_SECS, RNG_SR_DRDY,
                  READY_TIMEOUT_US)) {
        return false;
    }
    *out = rng->DR;
    return true;
}

bool rng_read(rng_regs_t *rng, uint32_t *out)
{
    /* The reference manual has the first word serve only to show that the second differs.
     * Switching off afterwards saves power, and is how an F4 recovers from a seed error. */
    uint32_t first = 0;
    rng->CR |= RNG_CR_RNGEN;
    const bool good = next_word(rng, &first) && next_word(rng, out) && *out != first;
    rng->CR &= ~RNG_CR_RNGEN;
    return good;
}

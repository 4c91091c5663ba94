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

/* The reference manual has the first word serve only to show that the second differs. */
static bool checked_word(rng_regs_t *rng, uint32_t *out)
{
    uint32_t first = 0;
    return next_word(rng, &first) && next_word(rng, out) && *out != first;
}

bool rng_read(rng_regs_t *rng, uint32_t *out)
{
    rng->CR |= RNG_CR_RNGEN;
    bool good = checked_word(rng, out);
    if (!good && (rng->SR & RNG_SR_SECS) != 0) {
        rng->SR &= ~RNG_SR_SEIS;
        rng_restart(rng);
        good = checked_word(rng, out);
    }
    rng->CR &= ~RNG_CR_RNGEN; /* it draws power while it runs */
    return good;
}

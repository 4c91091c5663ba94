/* register.h - how registers are described. A block is a struct with the reference manual's names,
 * and a field is its mask, named BLOCK_REGISTER_FIELD. Only what we use is listed. */
#ifndef DRIVERS_CORTEX_REGISTER_H
#define DRIVERS_CORTEX_REGISTER_H

#include <stdint.h>

typedef volatile uint32_t reg_t;

#define BIT(at) (1u << (at))
#define BITS(high, low) ((0xFFFFFFFFu >> (31 - (high))) & (0xFFFFFFFFu << (low)))

/* `value`, moved into the field `mask`. */
#define FIELD(mask, value) (((uint32_t)(value) * ((mask) & -(mask))) & (mask))
#define FIELD_OF(mask, word) (((word) & (mask)) / ((mask) & -(mask)))

/* Fills a block from offset `from` up to the register at offset `to`. */
#define RESERVED(from, to) reg_t reserved_##from[((to) - (from)) / 4]

static inline void reg_put(reg_t *reg, uint32_t mask, uint32_t value)
{
    *reg = (*reg & ~mask) | FIELD(mask, value);
}

/* Sets bits of a clock enable register. Reading it back gives the clock time to arrive. */
static inline void reg_enable(reg_t *reg, uint32_t bits)
{
    *reg |= bits;
    (void)*reg;
}

#endif

/* random.h - seeded random numbers: the same seed gives the same numbers on every target. */
#ifndef KIT_BASE_RANDOM_H
#define KIT_BASE_RANDOM_H

#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

typedef struct {
    uint64_t state;
} random_t;

random_t random_seeded(uint64_t seed);
uint32_t random_next(random_t *random);

/* 0 to limit - 1, each equally likely. `limit` is at least 1. */
uint32_t random_below(random_t *random, uint32_t limit);

/* `low` to `high`, both included. */
int random_between(random_t *random, int low, int high);

KIT_END_C

#endif

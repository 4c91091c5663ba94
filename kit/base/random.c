/* O'Neill's PCG-XSH-RR generator, with Lemire's method for an unbiased range. */
#include "kit/base/random.h"

#include <assert.h>

random_t random_seeded(uint64_t seed)
{
    random_t random = {0};

    random_next(&random);
    random.state += seed;
    random_next(&random);
    return random;
}

uint32_t random_next(random_t *random)
{
    const uint64_t state = random->state;
    const uint32_t mixed = (uint32_t)(((state >> 18) ^ state) >> 27);
    const uint32_t turn = (uint32_t)(state >> 59);

    random->state = state * 6364136223846793005u + 1442695040888963407u;
    return (mixed >> turn) | (mixed << (-turn & 31));
}

uint32_t random_below(random_t *random, uint32_t limit)
{
    assert(limit > 0);
    const uint32_t uneven = -limit % limit;
    uint64_t scaled;

    do {
        scaled = (uint64_t)random_next(random) * limit;
    } while ((uint32_t)scaled < uneven);
    return (uint32_t)(scaled >> 32);
}

int random_between(random_t *random, int low, int high)
{
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

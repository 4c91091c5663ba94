#include "sums.h"

#include <math.h>
#include <stdlib.h>

#include "kit/base/crc32.h"

unsigned exact_sums(uint32_t seed)
{
    random_t random = random_seeded(seed);
    uint32_t crc = 0;

    for (int i = 0; i < 200; i++) {
        const float a = (float)(int32_t)random_next(&random) / 977.0f;
        const float b = (float)random_between(&random, 1, 100000) / 313.0f;
        const float tiny = b * 1e-30f * 1e-12f;
        const float singles[] = {a * b + a, a / b - b * b, sqrtf(b),    fabsf(a),
                                 floorf(a), ceilf(a),      roundf(a),   truncf(a),
                                 tiny,      (float)(int)a, fmodf(a, b), fminf(a, b) + fmaxf(a, b)};
        const double doubles[] = {(double)a * b + 0.1, sqrt(b) / a, floor((double)a / b)};

        crc = crc32_add(crc32_add(crc, singles, sizeof singles), doubles, sizeof doubles);
    }
    return crc;
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int median(int *numbers, int count)
{
    qsort(numbers, (size_t)count, sizeof *numbers, compare);
    return numbers[count / 2];
}

int descend(int levels)
{
    volatile int kept[8] = {levels};

    return levels == 0 ? 0 : descend(levels - 1) + 1 + kept[1];
}

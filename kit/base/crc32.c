#include "kit/base/crc32.h"

/* The compiler works out the table: each step divides by the polynomial once. */
#define STEP(crc) (((crc) >> 1) ^ (((crc)&1u) * 0xEDB88320u))
#define NIBBLE(n) STEP(STEP(STEP(STEP(n##u))))

static const uint32_t nibble_remainders[16] = {
    NIBBLE(0), NIBBLE(1), NIBBLE(2),  NIBBLE(3),  NIBBLE(4),  NIBBLE(5),  NIBBLE(6),  NIBBLE(7),
    NIBBLE(8), NIBBLE(9), NIBBLE(10), NIBBLE(11), NIBBLE(12), NIBBLE(13), NIBBLE(14), NIBBLE(15),
};

uint32_t crc32_add(uint32_t crc, const void *data, size_t size)
{
    const uint8_t *bytes = data;

    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = (crc >> 4) ^ nibble_remainders[crc & 15];
        crc = (crc >> 4) ^ nibble_remainders[crc & 15];
    }
    return ~crc;
}

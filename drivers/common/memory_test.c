#include "drivers/common/memory_test.h"

/* An odd multiplier gives every index its own pattern, with many bits set. */
static uint32_t pattern(size_t index)
{
    return (uint32_t)(index + 1) * 0x9E3779B1u;
}

static bool data_wires_work(volatile uint32_t *words)
{
    for (uint32_t bit = 1; bit != 0; bit <<= 1) {
        words[0] = bit;
        words[1] = ~bit; /* or an open wire would still hold the charge of the first write */
        if (words[0] != bit || words[1] != ~bit) {
            return false;
        }
    }
    return true;
}

static bool byte_selects_work(volatile uint32_t *word)
{
    for (size_t byte = 0; byte < sizeof *word; byte++) {
        *word = 0;
        ((volatile uint8_t *)word)[byte] = UINT8_MAX;
        if (*word != (uint32_t)UINT8_MAX << 8 * byte) {
            return false;
        }
    }
    return true;
}

/* A bad address wire makes two of these words one. */
static bool address_wires_work(volatile uint32_t *words, size_t count)
{
    words[0] = pattern(0);
    for (size_t index = 1; index < count; index *= 2) {
        words[index] = pattern(index);
    }
    bool good = words[0] == pattern(0);
    for (size_t index = 1; index < count; index *= 2) {
        good &= words[index] == pattern(index);
    }
    return good;
}

bool memory_test_wires(volatile uint32_t *words, size_t count)
{
    return data_wires_work(words) && byte_selects_work(words) && address_wires_work(words, count);
}

static bool block_holds(volatile uint32_t *words, uint32_t inversion, memory_evict_t evict)
{
    for (size_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        words[i] = pattern(i) ^ inversion;
    }
    evict((const void *)words, MEMORY_TEST_BLOCK_WORDS * sizeof *words);
    uint32_t wrong_bits = 0;
    for (size_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        wrong_bits |= words[i] ^ pattern(i) ^ inversion;
    }
    return wrong_bits == 0;
}

bool memory_test_block(volatile uint32_t words[MEMORY_TEST_BLOCK_WORDS], memory_evict_t evict)
{
    uint32_t before[MEMORY_TEST_BLOCK_WORDS];
    for (size_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        before[i] = words[i];
    }
    const bool good = block_holds(words, 0, evict) && block_holds(words, UINT32_MAX, evict);
    for (size_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        words[i] = before[i];
    }
    return good;
}

#include "ports/firmware/checks.h"

#include <string.h>

#include "devices/flash.h"
#include "drivers/common/memory_test.h"
#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "ports/firmware/hardware.h"

enum { KB = 1024, FLASH_PIECE_BYTES = 256, TORN_SHARE_MAX = 8 };

/* Of 2048 fair bits, the ones differ from half by six standard deviations once in 500 million. */
enum { RNG_WORDS = 64, RNG_ONES_EXPECTED = 1024, RNG_ONES_TOLERANCE = 136 };

self_test_result_t check_result(bool passed, const char *detail, uint32_t value,
                                uint32_t start_cycles)
{
    return (self_test_result_t){passed ? SELF_TEST_PASSED : SELF_TEST_FAILED, detail, value,
                                timebase_cycles() - start_cycles};
}

self_test_result_t check_clock(void *clock_state)
{
    const uint32_t start = timebase_cycles();
    const clock_state_t *clock = clock_state;
    const char *detail = !clock->at_full_speed ? "MHz: no PLL"
                         : !clock->crystal     ? "MHz: no crystal"
                                               : "MHz";
    return check_result(clock->crystal && clock->at_full_speed, detail,
                        timebase_core_hz() / HZ_PER_MHZ, start);
}

self_test_result_t check_ram(void *ram_block)
{
    const uint32_t start = timebase_cycles();
    const ram_block_t *ram = ram_block;
    uint32_t *words = ram->start;
    for (uint32_t at = 0; at < ram->bytes / sizeof *words; at += MEMORY_TEST_BLOCK_WORDS) {
        /* No handler may see the patterns; and some chips misread SDRAM when it is interrupted. */
        const uint32_t masked = core_mask();
        const bool good = memory_test_block(words + at, core_evict);
        core_unmask(masked);
        if (!good) {
            return check_result(false, "KB, the last faulty", at * sizeof *words / KB + 1, start);
        }
    }
    return check_result(true, "KB", ram->bytes / KB, start);
}

self_test_result_t check_rng(void *unused)
{
    (void)unused;
    const uint32_t start = timebase_cycles();
    uint32_t ones = 0;
    for (uint32_t count = 0; count < RNG_WORDS; count++) {
        uint32_t word;
        if (!hardware_random(&word)) {
            return check_result(false, "reads, the last failed", count + 1, start);
        }
        ones += (uint32_t)__builtin_popcount(word);
    }
    const bool fair = ones >= RNG_ONES_EXPECTED - RNG_ONES_TOLERANCE &&
                      ones <= RNG_ONES_EXPECTED + RNG_ONES_TOLERANCE;
    return check_result(fair, "ones in 2048", ones, start);
}

/* Weak cells and too few wait states both show as reads that differ. */
static bool reads_steadily(const flash_t *flash, uint32_t offset, uint32_t *torn_bytes)
{
    uint8_t first[FLASH_PIECE_BYTES], second[FLASH_PIECE_BYTES];
    if (!flash->read(flash->context, offset, first, sizeof first) ||
        !flash->read(flash->context, offset, second, sizeof second)) {
        /* Power cuts tear words, or at worst a sector in each half, of a flash that is sound. */
        *torn_bytes += FLASH_PIECE_BYTES;
        return *torn_bytes <= flash->size_bytes / TORN_SHARE_MAX;
    }
    return memcmp(first, second, sizeof first) == 0;
}

self_test_result_t check_flash(void *flash)
{
    const uint32_t start = timebase_cycles();
    const flash_t *area = flash;
    uint32_t torn_bytes = 0;
    for (uint32_t offset = 0; offset < area->size_bytes; offset += FLASH_PIECE_BYTES) {
        if (!reads_steadily(area, offset, &torn_bytes)) {
            return check_result(false, "KB, the last faulty", offset / KB + 1, start);
        }
    }
    return check_result(true, "KB read", (area->size_bytes - torn_bytes) / KB, start);
}

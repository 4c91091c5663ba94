#include "drivers/stm32/h7/internal_flash.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/h7/regs/map.h"
#include "drivers/stm32/watchdog.h"

enum {
    BANK_2_START = 0x08100000,
    SECTOR_BYTES = 8 * 1024,
    WORD_BYTES = 16,
    GUARDED_BYTES_MAX = 128, /* interrupts wait this long: a few microseconds */
    OPERATION_TIMEOUT_MS = 100,
};

#define KEY_1 0x45670123u
#define KEY_2 0xCDEF89ABu
#define BUSY (FLASH_SR2_BSY | FLASH_SR2_WBNE | FLASH_SR2_QW)
#define WRITE_ERRORS (FLASH_SR2_WRPERR | FLASH_SR2_PGSERR | FLASH_SR2_STRBERR | FLASH_SR2_INCERR)
#define ALL_FLAGS                                                                                  \
    (FLASH_SR2_EOP | WRITE_ERRORS | FLASH_SR2_RDPERR | FLASH_SR2_RDSERR | FLASH_SR2_SNECCERR |     \
     FLASH_SR2_DBECCERR)

/* An area is its own context. */
static reg_t *cells_at(const flash_t *area, uint32_t offset)
{
    return (reg_t *)(area->address + offset);
}

static bool inside(const flash_t *area, uint32_t offset, uint32_t size)
{
    return offset <= area->size_bytes && size <= area->size_bytes - offset;
}

static void barrier(void)
{
    __DSB();
    __ISB();
}

/* With FAULTMASK and BFHFNMIGN set, the core ignores a bus fault on a load, and the controller's
 * flag tells instead. FAULTMASK would also switch the MPU off, and so the cache on, but for
 * HFNMIENA. */
static bool guarded_copy(uint32_t *to, const reg_t *from, uint32_t count)
{
    const uint32_t mpu_control = MPU->CTRL;
    FLASH->CCR2 = ALL_FLAGS;
    /* Renode looks for a waiting interrupt when PRIMASK is cleared, but not when FAULTMASK is. */
    const uint32_t masked = core_mask();
    __disable_fault_irq();
    MPU->CTRL = mpu_control | MPU_CTRL_HFNMIENA_Msk;
    SCB->CCR |= SCB_CCR_BFHFNMIGN_Msk;
    barrier();
    for (uint32_t i = 0; i < count; i++) {
        to[i] = from[i];
    }
    barrier();
    SCB->CCR &= ~SCB_CCR_BFHFNMIGN_Msk;
    MPU->CTRL = mpu_control;
    barrier();
    __enable_fault_irq();
    core_unmask(masked);
    return (FLASH->SR2 & FLASH_SR2_DBECCERR) == 0;
}

static bool read_bytes(void *area, uint32_t offset, void *out, uint32_t size)
{
    if (!inside(area, offset, size)) {
        return false;
    }
    /* Strongly ordered memory allows only aligned loads, and `out` may lie anywhere. */
    uint32_t cells[GUARDED_BYTES_MAX / sizeof(uint32_t)];
    for (uint32_t done = 0; done < size;) {
        const uint32_t skipped = (offset + done) % sizeof *cells;
        const uint32_t room = GUARDED_BYTES_MAX - skipped;
        const uint32_t part = size - done < room ? size - done : room;
        const uint32_t count = (skipped + part + sizeof *cells - 1) / sizeof *cells;
        if (!guarded_copy(cells, cells_at(area, offset + done - skipped), count)) {
            return false;
        }
        memcpy((uint8_t *)out + done, (const uint8_t *)cells + skipped, part);
        done += part;
    }
    return true;
}

/* The keys must not be sent to a bank that is already open: that locks it until the next reset. */
static bool unlock(void)
{
    if (FLASH->CR2 & FLASH_CR2_LOCK) {
        FLASH->KEYR2 = KEY_1;
        FLASH->KEYR2 = KEY_2;
    }
    FLASH->CCR2 = ALL_FLAGS;
    return (FLASH->CR2 & FLASH_CR2_LOCK) == 0;
}

/* Installing a cartridge can take longer than the watchdog waits. */
static void lock(const flash_t *area, uint32_t changed, uint32_t size)
{
    FLASH->CR2 = FLASH_CR2_LOCK;
    if (area == &cartridge_flash) {
        core_evict((const void *)cells_at(area, changed), size);
        SCB_InvalidateICache();
        watchdog_feed();
    }
}

static bool program_word(const flash_t *area, uint32_t offset, const uint8_t *data)
{
    uint32_t cells[WORD_BYTES / sizeof(uint32_t)];
    memcpy(cells, data, sizeof cells);
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        cells_at(area, offset)[i] = cells[i];
    }
    barrier();
    /* A word takes far less than the millisecond that a sleep would last. */
    return wait_for(&FLASH->SR2, BUSY, 0, OPERATION_TIMEOUT_MS * US_PER_MS) &&
           (FLASH->SR2 & WRITE_ERRORS) == 0;
}

static bool program(void *area, uint32_t offset, const void *data, uint32_t size)
{
    if (!inside(area, offset, size) || offset % WORD_BYTES != 0 || size % WORD_BYTES != 0 ||
        !unlock()) {
        return false;
    }
    FLASH->CR2 = FLASH_CR2_PG;
    barrier();
    bool good = true;
    for (uint32_t done = 0; good && done < size; done += WORD_BYTES) {
        good = program_word(area, offset + done, (const uint8_t *)data + done);
    }
    lock(area, offset, size);
    return good;
}

static bool erase(void *area, uint32_t offset)
{
    if (!inside(area, offset, SECTOR_BYTES) || offset % SECTOR_BYTES != 0 || !unlock()) {
        return false;
    }
    const uint32_t sector = ((uint32_t)cells_at(area, offset) - BANK_2_START) / SECTOR_BYTES;
    FLASH->CR2 = FLASH_CR2_SER | FIELD(FLASH_CR2_SNB, sector);
    FLASH->CR2 |= FLASH_CR2_START;
    barrier();
    const bool good =
        sleep_for(&FLASH->SR2, BUSY, 0, OPERATION_TIMEOUT_MS) && (FLASH->SR2 & WRITE_ERRORS) == 0;
    lock(area, offset, SECTOR_BYTES);
    return good;
}

#define AREA(name, start, bytes)                                                                   \
    const flash_t name = {.context = (void *)&(name),                                              \
                          .size_bytes = (bytes),                                                   \
                          .address = (start),                                                      \
                          .sector_bytes = SECTOR_BYTES,                                            \
                          .word_bytes = WORD_BYTES,                                                \
                          .has_ecc = true,                                                         \
                          .read = read_bytes,                                                      \
                          .program = program,                                                      \
                          .erase = erase}

AREA(save_flash, SAVE_FLASH_START, FLASH_SAVE_BYTES);
AREA(cartridge_flash, BANK_2_START, SAVE_FLASH_START - BANK_2_START);

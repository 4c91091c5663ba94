#include "drivers/stm32/f4/internal_flash.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/f4/regs/map.h"
#include "drivers/stm32/watchdog.h"

enum { FLASH_START = 0x08000000, BANK_BYTES = 1024 * 1024, SECTOR_BYTES = 128 * 1024 };
/* The first 128 KB of a bank are five small sectors. Bank 2's are numbered from 16, not from 12. */
enum { SMALL_SECTORS = 5, BANK_2_SECTORS = 16 };
enum { WORD_BYTES = 4, WORD_TIMEOUT_US = 1000, ERASE_TIMEOUT_MS = 4000 };
enum { BY_HALVES = 1, BY_WORDS = 2 };

/* Writing 32 bits at once needs 2.7 V, and 16 bits 2.1 V. By the data sheet, the voltage detector
 * trips at 2.75 V or more on level 5, and at 2.59 V or more on level 4. A sound Discovery board
 * has only about 2.9 V, and may trip level 5: it then writes by halves, guarded by level 4. */
enum { LEVEL_FOR_WORDS = 5, LEVEL_FOR_HALVES = 4, DETECTOR_TIMEOUT_US = 1000 };

#define KEY_1 0x45670123u
#define KEY_2 0xCDEF89ABu
#define ERRORS                                                                                     \
    (FLASH_SR_OPERR | FLASH_SR_WRPERR | FLASH_SR_PGAERR | FLASH_SR_PGPERR | FLASH_SR_PGSERR)

/* The context of a flash_t. */
typedef struct {
    uint32_t start, bytes;
} area_t;

static internal_flash_config_t chip;
static area_t saves, cartridges;
static uint32_t width = BY_WORDS;
static bool erasing, erased; /* the second is the result of the last erase */

static bool inside(const area_t *area, uint32_t offset, uint32_t size)
{
    return offset <= area->bytes && size <= area->bytes - offset;
}

static void tell_accessing(bool now)
{
    if (chip.accessing) {
        chip.accessing(now);
    }
}

static void tell_stalling(bool now)
{
    if (chip.stalling) {
        chip.stalling(now);
    }
}

/* Chooses the width for the supply as it is now. False if that is too low for either. */
static bool supply_suffices(void)
{
    if (PWR->CSR & PWR_CSR_PVDO) {
        width = BY_HALVES;
        reg_put(&PWR->CR, PWR_CR_PLS, LEVEL_FOR_HALVES);
    }
    return wait_for(&PWR->CSR, PWR_CSR_PVDO, 0, DETECTOR_TIMEOUT_US);
}

/* The data cache would keep the old contents; and on the F429, left on while one bank is written
 * and the other read, it returns wrong ones (erratum ES0206 2.2.15). */
static bool unlock(void)
{
    watchdog_feed();
    FLASH->ACR &= ~FLASH_ACR_DCEN;
    if (!wait_for(&FLASH->SR, FLASH_SR_BSY, 0, WORD_TIMEOUT_US)) {
        return false;
    }
    if (FLASH->CR & FLASH_CR_LOCK) {
        FLASH->KEYR = KEY_1;
        FLASH->KEYR = KEY_2;
    }
    FLASH->SR = ERRORS | FLASH_SR_EOP;
    return (FLASH->CR & FLASH_CR_LOCK) == 0;
}

static void lock(void)
{
    /* Writing CR while the flash is busy would stall the bus. */
    if (!(FLASH->SR & FLASH_SR_BSY)) {
        FLASH->CR = FLASH_CR_LOCK;
    }
    /* A cartridge's code may have changed too. Either cache can be reset only while it is off. */
    FLASH->ACR &= ~FLASH_ACR_ICEN;
    FLASH->ACR |= FLASH_ACR_DCRST | FLASH_ACR_ICRST;
    FLASH->ACR &= ~(FLASH_ACR_DCRST | FLASH_ACR_ICRST);
    FLASH->ACR |= FLASH_ACR_DCEN | FLASH_ACR_ICEN;
}

/* Sees out the erase that is under way, if there is one. */
static bool finish_erase(void *context)
{
    (void)context;
    if (erasing) {
        erased = sleep_for(&FLASH->SR, FLASH_SR_BSY, 0, ERASE_TIMEOUT_MS) &&
                 !(FLASH->SR & ERRORS) && !(PWR->CSR & PWR_CSR_PVDO);
        erasing = false;
        lock();
        watchdog_feed();
    }
    return erased;
}

static bool is_erasing(void *context)
{
    if (!(FLASH->SR & FLASH_SR_BSY)) {
        finish_erase(context);
    }
    return erasing;
}

static bool begin_sector(uint32_t sector)
{
    finish_erase(NULL);
    erased = false;
    if (!unlock() || !supply_suffices()) {
        lock();
        return false;
    }
    erasing = true;
    FLASH->CR = FIELD(FLASH_CR_PSIZE, width) | FIELD(FLASH_CR_SNB, sector) | FLASH_CR_SER;
    FLASH->CR |= FLASH_CR_STRT;
    return true;
}

static bool begin_erase(void *context, uint32_t offset)
{
    const area_t *area = context;
    const uint32_t place = area->start + offset - FLASH_START;
    const uint32_t first = place / BANK_BYTES * BANK_2_SECTORS;
    const uint32_t last = first + SMALL_SECTORS - 1 + place % BANK_BYTES / SECTOR_BYTES;
    bool good = inside(area, offset, SECTOR_BYTES) && offset % SECTOR_BYTES == 0;

    for (uint32_t sector = first; good && place % BANK_BYTES == 0 && sector < last; sector++) {
        good = begin_sector(sector) && finish_erase(context);
    }
    return good && begin_sector(last);
}

static bool erase(void *context, uint32_t offset)
{
    const area_t *area = context;

    tell_stalling(area->start + offset < FLASH_START + BANK_BYTES);
    const bool good = begin_erase(context, offset) && finish_erase(context);
    tell_stalling(false);
    return good;
}

static bool read_bytes(void *context, uint32_t offset, void *out, uint32_t size)
{
    const area_t *area = context;

    if (!inside(area, offset, size)) {
        return false;
    }
    finish_erase(context);
    tell_accessing(true);
    memcpy(out, (const void *)(area->start + offset), size);
    tell_accessing(false);
    return true;
}

/* The store must have reached the flash before BSY means anything. */
static bool stored(void)
{
    __DSB();
    return wait_for(&FLASH->SR, FLASH_SR_BSY, 0, WORD_TIMEOUT_US) && !(FLASH->SR & ERRORS);
}

static bool program_word(reg_t *word, uint32_t value)
{
    if (!supply_suffices()) {
        return false;
    }
    FLASH->CR = FIELD(FLASH_CR_PSIZE, width) | FLASH_CR_PG;
    if (width == BY_WORDS) {
        *word = value;
    } else {
        volatile uint16_t *halves = (volatile uint16_t *)word;
        halves[0] = (uint16_t)value;
        if (!stored()) {
            return false;
        }
        halves[1] = (uint16_t)(value >> 16);
    }
    return stored() && *word == value;
}

static bool program(void *context, uint32_t offset, const void *data, uint32_t size)
{
    const area_t *area = context;

    if (!inside(area, offset, size) || offset % WORD_BYTES != 0 || size % WORD_BYTES != 0) {
        return false;
    }
    finish_erase(context);
    tell_accessing(true);
    bool good = unlock();
    for (uint32_t done = 0; good && done < size; done += WORD_BYTES) {
        uint32_t value;
        memcpy(&value, (const uint8_t *)data + done, WORD_BYTES);
        good = program_word((reg_t *)(area->start + offset + done), value);
    }
    lock();
    tell_accessing(false);
    return good;
}

static flash_t flash_of(area_t *area)
{
    return (flash_t){.context = area,
                     .size_bytes = area->bytes,
                     .address = area->start,
                     .sector_bytes = SECTOR_BYTES,
                     .word_bytes = WORD_BYTES,
                     .erase_stalls = area->start < FLASH_START + BANK_BYTES,
                     .read = read_bytes,
                     .program = program,
                     .erase = erase};
}

flash_t internal_flash_after(const void *image_end, bool only_bank_1)
{
    const uint32_t start = ((uint32_t)image_end + SECTOR_BYTES - 1) / SECTOR_BYTES * SECTOR_BYTES;

    cartridges = (area_t){start, (only_bank_1 ? FLASH_START + BANK_BYTES : saves.start) - start};
    return flash_of(&cartridges);
}

flash_t internal_flash_start(const internal_flash_config_t *config)
{
    chip = *config;
    saves = (area_t){FLASH_START + (uint32_t)chip.bank * BANK_BYTES - FLASH_SAVE_BYTES,
                     FLASH_SAVE_BYTES};
    PWR->CR |= PWR_CR_PVDE | FIELD(PWR_CR_PLS, LEVEL_FOR_WORDS);
    flash_t flash = flash_of(&saves);
    if (!flash.erase_stalls) {
        flash.begin_erase = begin_erase;
        flash.is_erasing = is_erasing;
        flash.finish_erase = finish_erase;
    }
    return flash;
}

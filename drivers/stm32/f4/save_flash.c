#include "drivers/stm32/f4/save_flash.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/f4/regs/map.h"
#include "drivers/stm32/watchdog.h"

enum { FLASH_START = 0x08000000, BANK_BYTES = 1024 * 1024, SECTOR_BYTES = 128 * 1024 };
/* Bank 2's sectors are numbered from 16, not from 12. */
enum { FIRST_SAVE_SECTOR = 10, BANK_2_SECTORS = 16 };
enum { WORD_BYTES = 4, BY_WORDS = 2, WORD_TIMEOUT_US = 1000, ERASE_TIMEOUT_MS = 4000 };

#define KEY_1 0x45670123u
#define KEY_2 0xCDEF89ABu
#define ERRORS                                                                                     \
    (FLASH_SR_OPERR | FLASH_SR_WRPERR | FLASH_SR_PGAERR | FLASH_SR_PGPERR | FLASH_SR_PGSERR)

static save_flash_config_t area;

static uint32_t address_of(uint32_t offset)
{
    return FLASH_START + (uint32_t)area.bank * BANK_BYTES - FLASH_SAVE_BYTES + offset;
}

static bool inside(uint32_t offset, uint32_t size)
{
    return offset <= FLASH_SAVE_BYTES && size <= FLASH_SAVE_BYTES - offset;
}

static void tell_accessing(bool now)
{
    if (area.accessing) {
        area.accessing(now);
    }
}

static void tell_erasing(bool now)
{
    if (area.erasing) {
        area.erasing(now);
    }
}

/* The data cache would keep the old contents; and on the F429, left on while one bank is written
 * and the other read, it returns wrong ones (erratum ES0206 2.2.15). */
static bool unlock(void)
{
    watchdog_feed();
    tell_accessing(true);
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
    FLASH->ACR |= FLASH_ACR_DCRST;
    FLASH->ACR &= ~FLASH_ACR_DCRST;
    FLASH->ACR |= FLASH_ACR_DCEN;
    tell_accessing(false);
}

static bool read_saves(void *context, uint32_t offset, void *out, uint32_t size)
{
    (void)context;
    if (!inside(offset, size)) {
        return false;
    }
    tell_accessing(true);
    memcpy(out, (const void *)address_of(offset), size);
    tell_accessing(false);
    return true;
}

static bool program_word(reg_t *word, uint32_t value)
{
    *word = value;
    __DSB();
    return wait_for(&FLASH->SR, FLASH_SR_BSY, 0, WORD_TIMEOUT_US) && !(FLASH->SR & ERRORS) &&
           *word == value;
}

static bool program_saves(void *context, uint32_t offset, const void *data, uint32_t size)
{
    (void)context;
    if (!inside(offset, size) || offset % WORD_BYTES != 0 || size % WORD_BYTES != 0) {
        return false;
    }
    bool good = unlock();
    if (good) {
        FLASH->CR = FIELD(FLASH_CR_PSIZE, BY_WORDS) | FLASH_CR_PG;
    }
    for (uint32_t done = 0; good && done < size; done += WORD_BYTES) {
        uint32_t value;
        memcpy(&value, (const uint8_t *)data + done, WORD_BYTES);
        good = program_word((reg_t *)address_of(offset + done), value);
    }
    lock();
    return good;
}

static bool erase_saves(void *context, uint32_t offset)
{
    (void)context;
    if (!inside(offset, SECTOR_BYTES) || offset % SECTOR_BYTES != 0) {
        return false;
    }
    const uint32_t sector =
        FIRST_SAVE_SECTOR + offset / SECTOR_BYTES + (area.bank == 2 ? BANK_2_SECTORS : 0);
    tell_erasing(true);
    bool good = unlock();
    if (good) {
        FLASH->CR = FIELD(FLASH_CR_PSIZE, BY_WORDS) | FIELD(FLASH_CR_SNB, sector) | FLASH_CR_SER;
        FLASH->CR |= FLASH_CR_STRT;
        __DSB();
        good = sleep_for(&FLASH->SR, FLASH_SR_BSY, 0, ERASE_TIMEOUT_MS) && !(FLASH->SR & ERRORS);
    }
    lock();
    tell_erasing(false);
    watchdog_feed();
    return good;
}

flash_t save_flash_start(const save_flash_config_t *config)
{
    area = *config;
    return (flash_t){.size_bytes = FLASH_SAVE_BYTES,
                     .sector_bytes = SECTOR_BYTES,
                     .word_bytes = WORD_BYTES,
                     .erase_stalls = config->bank == 1,
                     .read = read_saves,
                     .program = program_saves,
                     .erase = erase_saves};
}

/* internal_flash.h - the saves, as the last two 128 KB sectors of a bank of internal flash, and the
 * cartridges' area under them. A write or an erase fails, and is not begun, while the supply is too
 * low for it. */
#ifndef DRIVERS_STM32_F4_INTERNAL_FLASH_H
#define DRIVERS_STM32_F4_INTERNAL_FLASH_H

#include "devices/flash.h"

typedef struct {
    int bank; /* of the saves: 1, where the code runs and so stalls, or 2 on the F429 */
    /* Optional. `stalling` brackets each erase in bank 1, and `accessing` each read or write. */
    void (*stalling)(bool now);
    void (*accessing)(bool now);
} internal_flash_config_t;

/* Gives the saves. Call after clock_start. It takes the voltage detector. */
flash_t internal_flash_start(const internal_flash_config_t *config);

/* From the first whole 128 KB after the image, to the saves or else to the end of bank 1. */
flash_t internal_flash_after(const void *image_end, bool only_bank_1);

#endif

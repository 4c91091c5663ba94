/* save_flash.h - the save area, as the last two 128 KB sectors of a bank of internal flash.
 * A write or an erase fails, and is not begun, while the supply is too low for it. */
#ifndef DRIVERS_STM32_F4_SAVE_FLASH_H
#define DRIVERS_STM32_F4_SAVE_FLASH_H

#include "devices/flash.h"

typedef struct {
    int bank; /* 1, where the code runs and so stalls, or 2 on the F429 */
    /* Optional. `erasing` brackets each erase, and `accessing` each read or write. */
    void (*erasing)(bool now);
    void (*accessing)(bool now);
} save_flash_config_t;

/* Call after clock_start. It takes the voltage detector. */
flash_t save_flash_start(const save_flash_config_t *config);

#endif

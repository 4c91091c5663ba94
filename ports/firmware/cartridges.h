/* cartridges.h - gives the console of a board its cartridges. */
#ifndef PORTS_FIRMWARE_CARTRIDGES_H
#define PORTS_FIRMWARE_CARTRIDGES_H

#include "console/config.h"

/* The size of `index`, for a board that holds so many and shows so many more from a card. */
#define CARTRIDGES_INDEX_COUNT(in_flash, on_card) (2 * (in_flash) + (on_card))

/* For hardware_start_devices, after it has set any card_carts. `flash` is copied. */
void cartridges_start(console_config_t *config, flash_t flash, uint16_t *index, int in_flash);

#endif

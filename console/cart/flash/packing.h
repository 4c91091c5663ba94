/* packing.h - wins back the room of removed cartridges, by moving the others up over it. Nothing
 * else erases their flash. Private to this folder. */
#ifndef CONSOLE_CART_FLASH_PACKING_H
#define CONSOLE_CART_FLASH_PACKING_H

#include "console/cart/flash/store.h"

/* Afterwards the chain has no gaps, and all under it is blank. False if the flash fails. */
bool cart_packing_run(flash_store_t *store);

/* Finishes a packing that was cut short, if there is one. */
bool cart_packing_resume(flash_store_t *store);

/* While this is true, the chain cannot be trusted. */
bool cart_packing_is_unfinished(const flash_store_t *store);

#endif

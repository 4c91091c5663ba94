/* owners.h - whose saves a cartridge gets. It has those of its id, as it would if it were built in,
 * unless another game has them. Then it has its own, by its id and identity together. A record of
 * the console's says which cartridge claimed each id's saves. */
#ifndef CONSOLE_CART_OWNERS_H
#define CONSOLE_CART_OWNERS_H

#include "console/cart/head.h"
#include "kit/storage/save_log.h"

typedef struct console console_t;

uint32_t cart_owners_find(const console_t *console, const uint8_t *head);

/* The same, for a game that is about to start. */
uint32_t cart_owners_claim(console_t *console, const uint8_t *head);

/* Lists the owners of saves that no game has, built in or on the shelf, and gives their number. */
int cart_owners_list_absent(const console_t *console, uint32_t owners[SAVE_LOG_INDEX_SIZE]);

#endif

/* shelf.h - the cartridges that the player sees, in the order of their titles: those that are
 * installed, and those on the card. */
#ifndef CONSOLE_CART_SHELF_H
#define CONSOLE_CART_SHELF_H

#include "console/cart/head.h"

typedef struct console console_t;

typedef struct {
    int count;
    bool is_sorted, has_card; /* of config.cart_order, as it stands */
} shelf_t;

/* Puts the shelf in order, unless it is. Ranks last until the next call. */
void cart_shelf_sort(console_t *console, bool with_card);

/* Call after any change to the store. */
void cart_shelf_note_change(console_t *console);

const uint8_t *cart_shelf_head(const console_t *console, int rank);

/* Its number in the store, or on the card; the other is -1. */
int cart_shelf_stored_at(const console_t *console, int rank);
int cart_shelf_card_at(const console_t *console, int rank);

/* The rank of any version of this game, or -1. */
int cart_shelf_rank_of(const console_t *console, const uint8_t *identity, const char *id);

/* The store's cartridges. A console without a store has none. */
int cart_shelf_stored_count(const console_t *console);
const uint8_t *cart_shelf_stored(const console_t *console, int index);
int cart_shelf_find_stored(const console_t *console, const uint8_t *identity, const char *id);
/* Reads its header, and gives the room that it takes. */
uint32_t cart_shelf_read_stored(const console_t *console, int index, cart_header_t *header);

/* How much of a file the store keeps. */
uint32_t cart_shelf_bytes_kept(const console_t *console, const cart_header_t *header);

#endif

/* card.h - the cartridges on the card: files that end in .cart, in its top folder or in one named
 * "cartridges". The launcher looks for them in its spare time, and installs one when it is chosen.
 * With no config.card_carts, there are none. */
#ifndef CONSOLE_CART_CARD_H
#define CONSOLE_CART_CARD_H

#include "console/cart/head.h"
#include "console/cart/install.h"

enum { CARD_CARTS_MAX = 400, CARD_ICONS = 4, CARD_ICON_BYTES = 16 * 1024 };

typedef struct {
    /* A file that is no good has no id, and its name for a title. */
    uint8_t head[CART_HEAD_BYTES];
    uint16_t number; /* among the cartridges of its folder */
    uint8_t folder;
    bool is_passed_over; /* another version was installed since */
} card_file_t;

/* Memory that a port lends, as it is. The fields are private. */
typedef struct {
    card_file_t files[CARD_CARTS_MAX];
    uint8_t icons[CARD_ICONS][CARD_ICON_BYTES];
    files_entry_t entry;
    install_file_t install;
} card_carts_t;

/* All zeros is a card that is yet to be looked at. */
typedef struct {
    enum { CARD_OPENING, CARD_LISTING, CARD_KNOWN } stage;
    uint8_t folder;
    uint16_t number;
    int count;
    bool is_installing;
    game_start_t how;
} card_search_t;

/* Call when a card goes in or out. */
void cart_card_forget(console_t *console);

/* Call before anything else uses the card. */
void cart_card_interrupt(console_t *console);

/* One slice of the search. False if it is over. */
bool cart_card_search(console_t *console);

/* None until the search is over. */
int cart_card_count(const console_t *console);

/* Whether that file is a version that is not installed. */
bool cart_card_is_new(const console_t *console, int index);

/* Of an installed cartridge: whether the card has the same, or only another that is to replace it.
 */
bool cart_card_has_version(const console_t *console, const uint8_t *head);
bool cart_card_has_other_version(const console_t *console, const uint8_t *head);

/* This was installed, so the card's versions do not replace it until the card is put in again. */
void cart_card_pass_over(console_t *console, const cart_header_t *header);

/* Reads the file's header, and its icon into one of the CARD_ICONS places. */
void cart_card_read_label(console_t *console, int index, int icon, cart_header_t *header);

/* Begins to install the file. cart_card_install_step goes on with that, and then starts the game.
 */
void cart_card_play(console_t *console, int index, game_start_t how);
bool cart_card_install_step(console_t *console);

#endif

/* board_rig.h - a console with a board's store and shell, and a wire to a sender. Every cartridge
 * runs as the same game, which counts its starts in its saves and shows "visit N". */
#ifndef TESTS_CART_STORE_BOARD_RIG_H
#define TESTS_CART_STORE_BOARD_RIG_H

#include "console/cart/flash/store.h"
#include "console/cart/sender.h"
#include "console/shell.h"
#include "tests/cart_native/made_cart.h"
#include "tests/support/rig.h"

enum { BOARD_RIG_CARTS_MAX = 200 };

typedef struct {
    rig_t *rig;
    console_t *console;
    shell_t shell;
    cart_sender_t sender;
    size_t heard;         /* of rig->serial */
    uint32_t noise_every; /* a byte in so many is changed or lost, either way; 0 for none */
    size_t bytes_to_live; /* the sender dies after so many; 0 for never */
    random_t noise;

    ram_flash_t flash;
    flash_store_t store;
    uint16_t index[BOARD_RIG_CARTS_MAX], order[BOARD_RIG_CARTS_MAX + CARD_CARTS_MAX];
    card_carts_t card_carts;
    uint8_t bytes[4 * FLASH_AREA_BYTES];
    uint8_t file[4 * FLASH_AREA_BYTES];
} board_rig_t;

/* Switched on, with the probe game built in. `card` may be NULL. */
board_rig_t *board_rig_open(const board_t *shape, int blocks, const files_t *card);
void board_rig_power_on(board_rig_t *board);
void board_rig_close(board_rig_t *board);

/* Lets ticks pass, with the shell served. */
void board_rig_wait(board_rig_t *board, int ticks);

/* Each returns NULL, or the cause. The first sends what is in `file`, unchecked. */
const char *board_rig_send(board_rig_t *board, size_t size);
const char *board_rig_install(board_rig_t *board, made_cart_t cart);

/* Plays the game, expects that visit, and leaves. */
void board_rig_visit(board_rig_t *board, const char *title, int visit);

#endif

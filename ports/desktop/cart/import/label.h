/* label.h - what an imported game is called, and how it looks in the launcher. A WASM-4 file holds
 * no name, so the title is what makes two files versions of one game, with one disk. */
#ifndef PORTS_DESKTOP_CART_IMPORT_LABEL_H
#define PORTS_DESKTOP_CART_IMPORT_LABEL_H

#include <stdio.h>

#include "console/cart/format.h"

typedef struct {
    char title[CART_TITLE_BYTES];
    char id[CART_ID_BYTES];
} label_t;

/* Returns NULL, or what is wrong with the title. */
const char *label_from_title(label_t *label, const char *title);

/* Makes "Moon Hop" of "games/moon-hop-v2 (1).wasm". False for a name that could be any game's, such
 * as "cart.wasm", which all of WASM-4's templates build. */
bool label_from_path(label_t *label, const char *path);

/* For a game without a name: only the same bytes are the same game. */
void label_from_bytes(label_t *label, const uint8_t *bytes, size_t size);

/* Writes C that defines `cartridge_game`, around `imported_module`. */
void label_write_game(FILE *out, const label_t *label);

#endif

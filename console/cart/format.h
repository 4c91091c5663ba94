/* format.h - the one reader of a cartridge's file, whose bytes docs/making-games/formats.md gives:
 *
 *     header   relocations   Thumb code   WebAssembly
 *     |<------ all that a board needs ------>|
 *
 * The header alone tells whether a console can take the game. Every function accepts any bytes, and
 * keeps nothing. */
#ifndef CONSOLE_CART_FORMAT_H
#define CONSOLE_CART_FORMAT_H

#include "kit/game.h"

enum {
    CART_KIT_VERSION = 1, /* rises with each release that adds to what a cartridge can use */
    CART_HEADER_BYTES = 320,
    CART_ALIGN = 32, /* of a cartridge in flash, and of the sizes of all but its WebAssembly */
    CART_PART_BYTES_MAX = 8 << 20,
    CART_IDENTITY_BYTES = 16,
    /* Each with its terminator. */
    CART_ID_BYTES = 32,
    CART_TITLE_BYTES = 64,
    CART_TAGLINE_BYTES = 112,
    CART_ENDINGS_BYTES = 27,
};

/* For whoever sorts many headers that have been read before. */
enum { CART_IDENTITY_AT = 40, CART_ID_AT = 56, CART_TITLE_AT = 88 };

enum { CART_NEEDS_STICK = 1, CART_NEEDS_TOUCH = 2, CART_NEEDS_CARD = 4 };

typedef enum {
    CART_OK,
    CART_NOT_A_CARTRIDGE,
    CART_NOT_IMPORTED, /* it is bare WebAssembly, as a WASM-4 game is */
    CART_CUT_SHORT,
    CART_DAMAGED,
    CART_NEWER_KIT,
    CART_NO_CODE, /* it lacks the part that this console runs */
    CART_NO_STICK,
    CART_NO_TOUCH,
    CART_NO_CARD,
    CART_NO_MEMORY,
    CART_TOO_BIG, /* for the room that is left, which is for the caller to find */
} cart_status_t;

typedef struct {
    uint16_t kit_version;
    uint16_t needs;
    uint32_t state_bytes;
    uint32_t globals_bytes; /* of the Thumb code */

    /* Places count from the file's first byte. The relocations follow the header. */
    uint32_t code_at;
    uint32_t wasm_at; /* so also the bytes that a board receives and stores */
    uint32_t file_bytes;
    uint32_t native_crc; /* from the header's end to wasm_at */
    uint32_t wasm_crc;

    /* A game is its id and its identity together; its versions share both. */
    uint8_t identity[CART_IDENTITY_BYTES];
    char id[CART_ID_BYTES];           /* a-z, 0-9 and _ */
    char title[CART_TITLE_BYTES];     /* not empty, and without control characters */
    char tagline[CART_TAGLINE_BYTES]; /* its only control character is '\n' */
    color_t color;

    /* The icon's rows lie within the Thumb code. There is none if icon_bytes is 0. */
    uint32_t icon_at, icon_bytes;
    sprite_t icon; /* see cart_take_icon */

    char file_endings[CART_ENDINGS_BYTES]; /* as in game_t; empty if the game opens no file */
} cart_header_t;

/* Reads the start of a file, of which it looks at CART_HEADER_BYTES at most. After CART_NEWER_KIT,
 * only kit_version is known. */
cart_status_t cart_read_header(const uint8_t *bytes, size_t size, cart_header_t *header);

/* The same for a whole file, whose length and checksums it also checks. */
cart_status_t cart_read_file(const uint8_t *bytes, size_t size, cart_header_t *header);

/* Whether the board has the game's inputs, and room for its state. */
cart_status_t cart_check_board(const cart_header_t *header, const board_t *board);

/* Gives the icon its rows, which are the icon_bytes at icon_at, wherever the caller has them.
 * Returns &header->icon, or NULL if there is none that is safe to draw. */
const sprite_t *cart_take_icon(cart_header_t *header, const uint8_t *rows);

bool cart_is_same_game(const cart_header_t *a, const cart_header_t *b);

/* The cause, as a sentence for the player. */
const char *cart_explain(cart_status_t status);

#endif

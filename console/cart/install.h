/* install.h - putting a cartridge into the console's store, from wherever it comes, and taking one
 * out. A function that can fail returns NULL, or a sentence for the player. */
#ifndef CONSOLE_CART_INSTALL_H
#define CONSOLE_CART_INSTALL_H

#include "console/cart/runner.h"
#include "console/cart/store.h"

/* What the installing screen knows. Showing another screen abandons the work. */
typedef struct {
    cart_header_t header;
    uint32_t done, total;
    const char *doing;
} install_t;

/* A file that is checked whole and then installed, a piece at a time. Starts as zeros. */
typedef struct {
    const files_t *files; /* has it open */
    uint32_t size;
    bool is_from_card;

    bool is_checked, is_done;
    uint32_t offset, crc;
    uint8_t first_bytes[CART_HEADER_BYTES];
    cart_header_t header;
} install_file_t;

/* Why such a console cannot play the game, if it cannot. */
const char *cart_refusal(const board_t *board, const cart_runner_t *runner,
                         const cart_header_t *header);

/* Tells the store that the console has started. */
void cart_install_open_store(console_t *console);

/* Judges a file by its size and its first CART_HEADER_BYTES, and changes nothing. */
const char *cart_install_judge(const console_t *console, const uint8_t *first_bytes, uint32_t size,
                               cart_header_t *header);

/* For a file that was judged good. Refuses it, changing nothing, if it is too big. Otherwise it
 * leaves any game, shows the installing screen, makes room, and writes the header. With
 * `spares_card`, cartridges that can be had from the card again give way to it. */
const char *cart_install_begin(console_t *console, const uint8_t *first_bytes,
                               const cart_header_t *header, bool spares_card);

/* The next bytes, up to console->state.install.total. */
const char *cart_install_write(console_t *console, const uint8_t *data, uint32_t size);

/* Keeps the cartridge, and shows its card in the launcher. */
const char *cart_install_finish(console_t *console);

bool cart_install_is_showing(const console_t *console);

/* Goes back to the launcher from the installing screen, if that is showing, with the cause. */
void cart_install_abandon(console_t *console, const char *cause);

/* One piece of the file. The last sets is_done, and the caller then calls cart_install_finish. */
const char *cart_install_file_step(console_t *console, install_file_t *file);

/* Leaves any game first. */
const char *cart_install_remove(console_t *console, int index, bool with_saves);

#endif

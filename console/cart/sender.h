/* sender.h - the computer's side of serial.h, for discade-cart and the emulator's scripts. Each
 * function returns NULL, or the cause. */
#ifndef CONSOLE_CART_SENDER_H
#define CONSOLE_CART_SENDER_H

#include "kit/base/text.h"

enum { SENDER_LINE_BYTES = 256 };

typedef struct {
    void *context;
    const char *(*send)(void *context, const char *text, size_t length);
    /* Gives the next whole line, without its end; or an empty one if none comes within a moment. */
    const char *(*receive)(void *context, char line[SENDER_LINE_BYTES]);
    uint32_t (*now_ms)(void *context);
    /* Optional. While the console makes room, `total` is 0. */
    void (*progress)(void *context, uint32_t done, uint32_t total);

    char line[SENDER_LINE_BYTES]; /* the last that came; a cause may point into it */
} cart_sender_t;

/* Checks the whole file, without a word to the console. */
const char *cart_sender_check(const uint8_t *file, size_t size);

/* Gets the attention of the console's shell. It comes before each of the calls below. */
const char *cart_sender_greet(cart_sender_t *sender);

const char *cart_sender_install(cart_sender_t *sender, const uint8_t *file, size_t size);
const char *cart_sender_remove(cart_sender_t *sender, const char *name, bool with_saves);

/* Gathers the console's "cartridge" lines in `text`. */
const char *cart_sender_list(cart_sender_t *sender, char *text, size_t capacity, uint32_t *room);

#endif

/* card.h - a memory card, as numbered sectors. Every call returns in bounded time. */
#ifndef DEVICES_CARD_H
#define DEVICES_CARD_H

#include <stdbool.h>
#include <stdint.h>

enum { CARD_SECTOR_BYTES = 512 };

typedef enum { CARD_OK, CARD_ABSENT, CARD_FAILED } card_status_t;

/* Buffers may lie anywhere, with any alignment. */
typedef struct {
    void *context;
    /* Starts the card that is in the slot now. Call it again after any failure or change. */
    card_status_t (*start)(void *context, uint32_t *sector_count);
    card_status_t (*read)(void *context, uint32_t sector, void *out, uint32_t count);
    /* Returns once the card has stored the sectors. */
    card_status_t (*write)(void *context, uint32_t sector, const void *data, uint32_t count);
    bool is_read_only; /* `write` is never called */
} card_t;

#endif

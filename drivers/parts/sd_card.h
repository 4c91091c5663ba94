/* sd_card.h - an SD, SDHC or SDXC card as a card_t. A read or write that goes wrong is tried
 * twice more. After a failure the card refuses reads and writes until it is started again, so a
 * card that was swapped meanwhile is never written to. */
#ifndef DRIVERS_PARTS_SD_CARD_H
#define DRIVERS_PARTS_SD_CARD_H

#include "devices/card.h"
#include "drivers/parts/sd_bus.h"

typedef struct {
    const sd_bus_t *bus;
    uint32_t address;      /* the card's name on the bus, placed as commands want it */
    uint32_t sector_count; /* 0 until started */
    bool counts_in_bytes;  /* as cards of up to 2 GB do */
} sd_card_t;

/* Touches no hardware. `card` and `bus` must outlive the result. */
card_t sd_card_open(sd_card_t *card, const sd_bus_t *bus);

#endif

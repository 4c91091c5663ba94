/* any_card.h - lists, reads and writes a card of any content, and stops if a save harms another
 * file or writes outside the volume. */
#ifndef TESTS_FUZZ_ANY_CARD_H
#define TESTS_FUZZ_ANY_CARD_H

#include "kit/storage/fat/volume.h"

enum { ANY_CARD_SECTORS = 8192 };

/* The input gives the card's sectors that are not zero: each is its number in two bytes, then its
 * data. Chance never meets a checksum, so `mend`, if not NULL, is called for each of them to put
 * those right, unless the input's size is odd. */
void any_card_try(const uint8_t *data, size_t size, void (*mend)(uint32_t sector));

/* The card's bytes from the start of a sector, which may be changed. The next sectors follow. */
uint8_t *any_card_sector(uint32_t sector);

#endif

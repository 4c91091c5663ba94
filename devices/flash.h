/* flash.h - an area of NOR flash, addressed from 0: the saves, in two halves, or a board's
 * cartridges. Erased bytes read 0xFF. */
#ifndef DEVICES_FLASH_H
#define DEVICES_FLASH_H

#include <stdbool.h>
#include <stdint.h>

/* The same on every board, so that one image of the save area opens anywhere. */
enum { FLASH_AREA_BYTES = 128 * 1024, FLASH_SAVE_BYTES = 2 * FLASH_AREA_BYTES };

/* Every call refuses, with false, an address outside the area. */
typedef struct {
    void *context;
    uint32_t size_bytes;   /* FLASH_SAVE_BYTES for a console's saves; tests use less */
    uint32_t address;      /* where the processor sees an area that holds code */
    uint32_t sector_bytes; /* the unit of erasing: 128 KB on the F4 boards, 8 KB on the H7 */
    uint32_t word_bytes;   /* the unit of programming: 4 on the F4 boards, 16 on the H7 */
    bool erase_stalls;     /* an erase stops the processor, so none may happen during play */
    bool has_ecc;          /* a word that a power cut tore can read as erased, and take no write */

    /* False if a word cannot be read, as after a power cut on a chip with error correction. */
    bool (*read)(void *context, uint32_t offset, void *out, uint32_t size);
    /* Whole, aligned words, each at most once between erases. `data` need not be aligned. */
    bool (*program)(void *context, uint32_t offset, const void *data, uint32_t size);
    /* Erases the sector that starts at `offset`. */
    bool (*erase)(void *context, uint32_t offset);

    /* Optional, all three or none: an erase that runs beside the program. `begin_erase` returns at
     * once. A read, program or erase that comes while the chip is busy first waits for it.
     * `finish_erase` waits too, and gives the result of the last erase that was begun. */
    bool (*begin_erase)(void *context, uint32_t offset);
    bool (*is_erasing)(void *context);
    bool (*finish_erase)(void *context);

    /* Optional, for memory that stands in for flash: makes all changes so far outlast the program.
     * If it cannot, they can still be read, but the save that made them has failed. */
    bool (*keep)(void *context);
} flash_t;

#endif

/* flash.h - the save area: NOR flash in two halves, addressed from 0. Erased bytes read 0xFF. */
#ifndef DEVICES_FLASH_H
#define DEVICES_FLASH_H

#include <stdbool.h>
#include <stdint.h>

/* The same on every board, so that one image of the save area opens anywhere. */
enum { FLASH_AREA_BYTES = 128 * 1024, FLASH_SAVE_BYTES = 2 * FLASH_AREA_BYTES };

/* Every call refuses, with false, an address outside the save area. */
typedef struct {
    void *context;
    uint32_t size_bytes;   /* FLASH_SAVE_BYTES on a console; tests use less */
    uint32_t sector_bytes; /* the unit of erasing: 128 KB on the F4 boards, 8 KB on the H7 */
    uint32_t word_bytes;   /* the unit of programming: 4 on the F4 boards, 16 on the H7 */
    bool erase_stalls;     /* an erase stops the processor, so none may happen during play */

    /* False if a word cannot be read, as after a power cut on a chip with error correction. */
    bool (*read)(void *context, uint32_t offset, void *out, uint32_t size);
    /* Whole, aligned words, each at most once between erases. `data` need not be aligned. */
    bool (*program)(void *context, uint32_t offset, const void *data, uint32_t size);
    /* Erases the sector that starts at `offset`. */
    bool (*erase)(void *context, uint32_t offset);
} flash_t;

#endif

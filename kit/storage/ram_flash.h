/* ram_flash.h - a flash_t in the caller's memory, for the browser, headless runs and tests. */
#ifndef KIT_STORAGE_RAM_FLASH_H
#define KIT_STORAGE_RAM_FLASH_H

#include "devices/flash.h"

/* A field left 0 takes the default: two sectors of 128 KB, and words of 4 bytes. */
typedef struct {
    uint32_t size_bytes;
    uint32_t sector_bytes;
    uint32_t word_bytes;
    bool erase_stalls;
} ram_flash_geometry_t;

typedef struct {
    flash_t flash;
    uint8_t *bytes;
    uint32_t change_count; /* of programs and erases: a port stores the bytes when it moves */
} ram_flash_t;

/* Takes `bytes` as they are: fill them with 0xFF for a new chip. The result points into `ram`. */
const flash_t *ram_flash_open(ram_flash_t *ram, void *bytes, ram_flash_geometry_t geometry);

#endif

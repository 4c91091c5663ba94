/* reading.h - reading a file. */
#ifndef KIT_STORAGE_FAT_READING_H
#define KIT_STORAGE_FAT_READING_H

#include "kit/storage/fat/folder.h"

typedef struct {
    fat_chain_t chain;
    fat_run_t run; /* passed last, so that reading on need not walk the chain again */
    uint32_t size;
    uint32_t valid_size;
} fat_reading_t;

/* For a file under 4 GB. */
fat_reading_t fat_reading_at(const fat_entry_t *entry);

/* Checks the whole chain, so that a damaged file gives no bytes at all. */
files_status_t fat_reading_verify(fat_volume_t *volume, fat_reading_t *file);

/* Adds to *count, which starts at 0. */
files_status_t fat_reading_read(fat_volume_t *volume, fat_reading_t *file, uint32_t offset,
                                uint8_t *out, size_t capacity, size_t *count);

#endif

/* file.h - reading a FAT file, and writing one beside the file that it will replace. */
#ifndef KIT_STORAGE_FAT_FILE_H
#define KIT_STORAGE_FAT_FILE_H

#include "kit/storage/fat/folder.h"

typedef struct {
    uint32_t first_cluster;
    uint32_t size;
    uint32_t cluster; /* read last, so that reading on need not walk the chain again */
    uint32_t cluster_index;
} fat_reading_t;

typedef struct {
    fat_slot_t slot;
    bool replaces;
    uint32_t old_cluster;
    uint8_t name[FAT_SHORT_NAME_BYTES];
    uint32_t first_cluster;
    uint32_t last_cluster;
    uint32_t size;
    uint8_t tail[CARD_SECTOR_BYTES]; /* what does not yet fill a sector */
} fat_writing_t;

/* Checks the whole chain, so that a damaged file gives no bytes at all. */
files_status_t fat_file_open(fat_volume_t *volume, const fat_entry_t *entry, fat_reading_t *file);
files_status_t fat_file_read(fat_volume_t *volume, fat_reading_t *file, uint32_t offset,
                             uint8_t *out, size_t capacity, size_t *count);

files_status_t fat_file_create(fat_volume_t *volume, fat_long_name_t *long_name, const char *path,
                               fat_writing_t *file);
files_status_t fat_file_write(fat_volume_t *volume, fat_writing_t *file, const uint8_t *data,
                              size_t size);
files_status_t fat_file_commit(fat_volume_t *volume, fat_writing_t *file);

/* Gives back the clusters of a file that was not committed. */
files_status_t fat_file_abandon(fat_volume_t *volume, fat_writing_t *file);

#endif

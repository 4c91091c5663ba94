/* writing.h - writing a file beside the one that it will replace. */
#ifndef KIT_STORAGE_FAT_WRITING_H
#define KIT_STORAGE_FAT_WRITING_H

#include "kit/storage/fat/check.h"
#include "kit/storage/fat/room.h"

typedef enum {
    FAT_WRITING_NONE, /* as in a structure of zeros */
    FAT_WRITING_LOOKUP,
    FAT_WRITING_CHECK,
    FAT_WRITING_ROOM,
    FAT_WRITING_OPEN,
} fat_writing_stage_t;

typedef struct {
    fat_writing_stage_t stage;
    fat_chain_t unowned; /* clusters that no entry leads to: the new file's, or at last the old's */
    uint8_t name[FAT_SHORT_NAME_BYTES];
    bool replaces;
    fat_entry_t old;
    fat_slot_t room; /* for the entry, if there is no old one */
    fat_check_t check;
    fat_search_t search;
    fat_growth_t growth;
    uint32_t last_cluster;
    uint32_t size;
    uint8_t tail[CARD_SECTOR_BYTES]; /* what does not yet fill a sector */
} fat_writing_t;

/* Ends whatever `file` was doing, and gives back the clusters that no file owns. */
files_status_t fat_writing_close(fat_volume_t *volume, fat_writing_t *file);

/* Goes on from the file's stage. `lookup` is working memory. */
files_status_t fat_writing_create(fat_volume_t *volume, fat_writing_t *file, fat_lookup_t *lookup,
                                  const char *path);

/* These two need a file that is FAT_WRITING_OPEN. */
files_status_t fat_writing_find_room(fat_volume_t *volume, fat_writing_t *file);
files_status_t fat_writing_write(fat_volume_t *volume, fat_writing_t *file, const uint8_t *data,
                                 size_t size);

files_status_t fat_writing_commit(fat_volume_t *volume, fat_writing_t *file);

#endif

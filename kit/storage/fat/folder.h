/* folder.h - reading FAT folders, following paths, and pointing an entry at a new file. */
#ifndef KIT_STORAGE_FAT_FOLDER_H
#define KIT_STORAGE_FAT_FOLDER_H

#include "kit/storage/fat/names.h"
#include "kit/storage/fat/volume.h"

/* Where an entry of 32 bytes lies. No folder lies in sector 0, so that means nowhere. */
typedef struct {
    uint32_t sector;
    uint32_t offset;
} fat_slot_t;

/* A place in a folder. */
typedef struct {
    uint32_t cluster; /* 0 in the top folder of FAT16 */
    uint32_t index;   /* of the next entry within the cluster */
    uint32_t entries_passed;
    bool ended;
    fat_slot_t free_slot; /* the first one passed */
} fat_folder_t;

typedef struct {
    fat_slot_t slot;
    uint32_t cluster;
    uint32_t size;
    bool is_folder;
    bool is_read_only;
    bool is_system;
    char short_name[FAT_SHORT_TEXT_BYTES];
} fat_entry_t;

/* `long_name` is working memory throughout. */

files_status_t fat_folder_open(fat_volume_t *volume, uint32_t cluster, fat_folder_t *folder);

files_status_t fat_folder_next(fat_volume_t *volume, fat_long_name_t *long_name,
                               fat_folder_t *folder, fat_entry_t *entry,
                               char name[FILES_NAME_BYTES]);

/* Follows `path`. If only its last name is missing, the result is FILES_END, with *parent at the
 * end of the folder that lacks it. */
files_status_t fat_folder_find(fat_volume_t *volume, fat_long_name_t *long_name, const char *path,
                               fat_folder_t *parent, fat_entry_t *entry);

/* Gives a folder that has been read to its end a free slot, if need be by making it longer. */
files_status_t fat_folder_make_room(fat_volume_t *volume, fat_folder_t *folder);

/* Points a slot at a file, with one sector write. `new_name` is NULL to keep the entry's name. */
files_status_t fat_folder_set(fat_volume_t *volume, fat_slot_t slot, const uint8_t *new_name,
                              uint32_t cluster, uint32_t size);

#endif

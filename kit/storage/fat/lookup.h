/* lookup.h - following a path from the top folder. */
#ifndef KIT_STORAGE_FAT_LOOKUP_H
#define KIT_STORAGE_FAT_LOOKUP_H

#include "kit/storage/fat/folder.h"

typedef struct {
    fat_entry_t entry;
    bool is_listed;     /* `entry` is a file or folder that a listing shows under the path's name */
    fat_entry_t parent; /* the folder searched last */
    fat_folder_t folder; /* the place in it */
    bool is_searching;
    size_t path_used;
    fat_long_name_t long_name;
} fat_lookup_t;

void fat_lookup_start(const fat_volume_t *volume, fat_lookup_t *lookup);

/* If only the path's last name is missing, the result is FILES_END. */
files_status_t fat_lookup_follow(fat_volume_t *volume, fat_lookup_t *lookup, const char *path);

/* Whether a listing shows an entry. It has no place for a size of 4 GB. */
bool fat_is_listed(const fat_entry_t *entry, const char *name);

#endif

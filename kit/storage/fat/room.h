/* room.h - making room for a new file in a folder, if need be by making the folder longer. */
#ifndef KIT_STORAGE_FAT_ROOM_H
#define KIT_STORAGE_FAT_ROOM_H

#include "kit/storage/fat/lookup.h"
#include "kit/storage/fat/space.h"

/* How far a folder has got with growing. It starts as zeros. */
typedef struct {
    uint32_t cleared_sectors;
    uint32_t linked_clusters;
} fat_growth_t;

/* For a lookup that gave FILES_END. The room is then at `lookup->folder.room`. */
files_status_t fat_room_make(fat_volume_t *volume, fat_lookup_t *lookup, fat_search_t *search,
                             fat_growth_t *growth);

#endif

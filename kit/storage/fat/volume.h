/* volume.h - where the parts of a FAT file system lie on a card, and access to their sectors. */
#ifndef KIT_STORAGE_FAT_VOLUME_H
#define KIT_STORAGE_FAT_VOLUME_H

#include "devices/card.h"
#include "kit/storage/files.h"

enum { FAT_FIRST_CLUSTER = 2 };

/* Leaves the calling function with any status but FILES_OK. */
#define FAT_TRY(call)                                                                              \
    do {                                                                                           \
        const files_status_t tried = (call);                                                       \
        if (tried != FILES_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

typedef struct {
    uint32_t sector;
    bool loaded;
    uint8_t bytes[CARD_SECTOR_BYTES];
} fat_cache_t;

/* Sectors are numbered from the start of the card. */
typedef struct {
    const card_t *card;
    bool mounted; /* cleared when the card fails */
    bool is_fat32;
    uint32_t table_start; /* of the first allocation table in use */
    uint32_t table_sectors;
    uint32_t table_copies;
    uint32_t root_start; /* FAT16 keeps its top folder outside the clusters */
    uint32_t root_entries;
    uint32_t root_cluster; /* 0 on FAT16 */
    uint32_t data_start;
    uint32_t cluster_sectors;
    uint32_t cluster_count;
    uint32_t summary_sector; /* FAT32's count of free clusters, or 0 */
    uint32_t free_count;     /* UINT32_MAX if unknown */
    uint32_t search_start;   /* where to look for a free cluster */
    bool changing;           /* the card's count of free clusters has been withdrawn */
    bool table_dirty;
    fat_cache_t table;
    fat_cache_t data; /* of folders and files */
} fat_volume_t;

/* Starts the card and finds its file system, unless that is done already. */
files_status_t fat_volume_mount(fat_volume_t *volume);

files_status_t fat_volume_read(fat_volume_t *volume, uint32_t sector, void *out, uint32_t count);
files_status_t fat_volume_write(fat_volume_t *volume, uint32_t sector, const void *data);
files_status_t fat_volume_load(fat_volume_t *volume, fat_cache_t *cache, uint32_t sector);

/* Between these two, FAT32's count of free clusters reads "unknown", so no cut leaves it wrong. */
files_status_t fat_volume_begin_change(fat_volume_t *volume);
files_status_t fat_volume_end_change(fat_volume_t *volume);

static inline bool fat_is_cluster(const fat_volume_t *volume, uint32_t cluster)
{
    return cluster - FAT_FIRST_CLUSTER < volume->cluster_count;
}

static inline uint32_t fat_cluster_sector(const fat_volume_t *volume, uint32_t cluster)
{
    return volume->data_start + (cluster - FAT_FIRST_CLUSTER) * volume->cluster_sectors;
}

static inline uint32_t fat_cluster_bytes(const fat_volume_t *volume)
{
    return volume->cluster_sectors * CARD_SECTOR_BYTES;
}

/* A field of a sector: its first byte and its width, low byte first. */
typedef struct {
    uint16_t at;
    uint8_t width;
} fat_field_t;

uint32_t fat_get(const uint8_t *bytes, fat_field_t field);
void fat_put(uint8_t *bytes, fat_field_t field, uint32_t value);

#endif

/* volume.h - where the parts of a FAT16, FAT32 or exFAT file system lie on a card, and access to
 * their sectors.
 *
 * Long work is done in slices: a function that gives FILES_BUSY has kept its place in the structure
 * that it was handed, and goes on from there when it is called again. */
#ifndef KIT_STORAGE_FAT_VOLUME_H
#define KIT_STORAGE_FAT_VOLUME_H

#include "devices/card.h"
#include "kit/storage/files.h"

enum { FAT_FIRST_CLUSTER = 2, FAT_ENTRY_BYTES = 32, FAT_WINDOW_SECTORS = 4 };

/* Leaves the calling function with any status but FILES_OK. */
#define FAT_TRY(call)                                                                              \
    do {                                                                                           \
        const files_status_t tried = (call);                                                       \
        if (tried != FILES_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

typedef enum { FAT_16, FAT_32, FAT_EXFAT } fat_kind_t;

/* A few sectors in memory. A card gives four in little more time than one. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t changed; /* the sector that the card does not have yet, or 0 */
    uint8_t bytes[FAT_WINDOW_SECTORS * CARD_SECTOR_BYTES];
} fat_window_t;

/* Sectors are the card's, and are numbered from its start. */
typedef struct {
    const card_t *card;
    uint32_t card_sectors;
    int32_t work_left; /* in this slice, counted in reads */
    bool mounted;      /* cleared when the card fails */

    fat_kind_t kind;
    files_status_t write_ban; /* why it may only be read, or FILES_OK */
    uint32_t start;
    uint32_t sectors;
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

    uint32_t bitmap_start; /* exFAT's map of used clusters; 0 until the check has found it */
    uint32_t free_count;   /* UINT32_MAX if unknown */
    uint32_t search_start; /* where to look for a free cluster */
    bool is_changing;      /* the card says that a change is under way */
    bool was_dirty;        /* exFAT said so already, and only a disk check may take that back */
    bool is_checked;
    uint32_t checked_folder; /* the first cluster of the one that the check was for */
    uint32_t own_cluster;    /* the first of the file written last, which needs no check */

    fat_window_t table;
    fat_window_t bitmap;
    fat_window_t data; /* of folders and files */
} fat_volume_t;

/* A loop that may be long asks this before each turn. */
static inline files_status_t fat_volume_pace(const fat_volume_t *volume)
{
    return volume->work_left > 0 ? FILES_OK : FILES_BUSY;
}

/* Forgets all that was known of the card, and starts it. */
files_status_t fat_volume_start(fat_volume_t *volume);

files_status_t fat_volume_read(fat_volume_t *volume, uint32_t sector, void *out, uint32_t count);
files_status_t fat_volume_write(fat_volume_t *volume, uint32_t sector, const void *data,
                                uint32_t count);

/* Points *bytes at a sector, until the window is next used. */
files_status_t fat_window_load(fat_volume_t *volume, fat_window_t *window, uint32_t sector,
                               uint8_t **bytes);

/* As fat_window_load, for a change that reaches the card when the window is flushed, moves on, or
 * has another sector changed. */
files_status_t fat_window_change(fat_volume_t *volume, fat_window_t *window, uint32_t sector,
                                 uint8_t **bytes);
files_status_t fat_window_flush(fat_volume_t *volume, fat_window_t *window);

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

/* How many clusters hold `bytes`; UINT32_MAX at most. */
uint32_t fat_clusters_for(const fat_volume_t *volume, uint64_t bytes);

static inline uint32_t fat_smaller(uint64_t a, uint32_t b)
{
    return a < b ? (uint32_t)a : b;
}

/* Sectors or clusters that follow each other. */
typedef struct {
    uint32_t first;
    uint32_t count;
} fat_run_t;

static inline bool fat_runs_overlap(fat_run_t a, fat_run_t b)
{
    return a.first < b.first ? b.first - a.first < a.count && b.count > 0
                             : a.first - b.first < b.count && a.count > 0;
}

/* A field of a sector: its first byte and its width, low byte first. */
typedef struct {
    uint16_t at;
    uint8_t width;
} fat_field_t;

uint32_t fat_get(const uint8_t *bytes, fat_field_t field);
uint64_t fat_get_wide(const uint8_t *bytes, fat_field_t field);
void fat_put(uint8_t *bytes, fat_field_t field, uint32_t value);

#endif

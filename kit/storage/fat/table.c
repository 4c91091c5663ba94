#include "kit/storage/fat/table.h"

enum {
    FREE = 0,
    FAT16_MASK = 0xFFFF,
    FAT32_MASK = 0x0FFFFFFF, /* the top four bits are reserved, and must be kept */
    END_MARKS = 8,           /* the highest values of an entry all end a chain */
};

static uint32_t entry_mask(const fat_volume_t *volume)
{
    return volume->is_fat32 ? FAT32_MASK : FAT16_MASK;
}

files_status_t fat_table_flush(fat_volume_t *volume)
{
    for (uint32_t copy = 0; copy < volume->table_copies && volume->table_dirty; copy++) {
        FAT_TRY(fat_volume_write(volume, volume->table.sector + copy * volume->table_sectors,
                                 volume->table.bytes));
    }
    volume->table_dirty = false;
    return FILES_OK;
}

/* Brings a cluster's entry into the cache, and says where in it that lies. */
static files_status_t load_entry(fat_volume_t *volume, uint32_t cluster, fat_field_t *field)
{
    const uint8_t width = volume->is_fat32 ? 4 : 2;
    const uint32_t sector = volume->table_start + cluster * width / CARD_SECTOR_BYTES;

    if (!fat_is_cluster(volume, cluster)) {
        return FILES_DAMAGED;
    }
    if (sector != volume->table.sector) {
        FAT_TRY(fat_table_flush(volume));
    }
    *field = (fat_field_t){(uint16_t)(cluster * width % CARD_SECTOR_BYTES), width};
    return fat_volume_load(volume, &volume->table, sector);
}

static files_status_t get_entry(fat_volume_t *volume, uint32_t cluster, uint32_t *value)
{
    fat_field_t field;

    FAT_TRY(load_entry(volume, cluster, &field));
    *value = fat_get(volume->table.bytes, field) & entry_mask(volume);
    return FILES_OK;
}

static files_status_t set_entry(fat_volume_t *volume, uint32_t cluster, uint32_t value)
{
    fat_field_t field;

    FAT_TRY(fat_volume_begin_change(volume));
    FAT_TRY(load_entry(volume, cluster, &field));
    const uint32_t reserved = fat_get(volume->table.bytes, field) & ~entry_mask(volume);
    fat_put(volume->table.bytes, field, reserved | value);
    volume->table_dirty = true;
    return FILES_OK;
}

files_status_t fat_table_next(fat_volume_t *volume, uint32_t *cluster)
{
    uint32_t next;

    FAT_TRY(get_entry(volume, *cluster, &next));
    *cluster = next > entry_mask(volume) - END_MARKS ? 0 : next;
    return next != FREE && (*cluster == 0 || fat_is_cluster(volume, next)) ? FILES_OK
                                                                           : FILES_DAMAGED;
}

/* Brent's method: a loop comes back to the cluster noted at the last power of two. */
files_status_t fat_table_measure(fat_volume_t *volume, uint32_t first, uint32_t *length)
{
    uint32_t noted = 0;

    *length = 0;
    for (uint32_t cluster = first; cluster != 0; ++*length) {
        if (cluster == noted) {
            return FILES_DAMAGED;
        }
        if ((*length & (*length - 1)) == 0) {
            noted = cluster;
        }
        FAT_TRY(fat_table_next(volume, &cluster));
    }
    return FILES_OK;
}

static void count_free(fat_volume_t *volume, int change)
{
    if (volume->free_count != UINT32_MAX) {
        volume->free_count += (uint32_t)change;
    }
}

files_status_t fat_table_allocate(fat_volume_t *volume, uint32_t *cluster)
{
    for (uint32_t tried_count = 0; tried_count < volume->cluster_count; tried_count++) {
        uint32_t value;
        if (!fat_is_cluster(volume, volume->search_start)) {
            volume->search_start = FAT_FIRST_CLUSTER;
        }
        FAT_TRY(get_entry(volume, volume->search_start, &value));
        if (value == FREE) {
            *cluster = volume->search_start;
            count_free(volume, -1);
            return set_entry(volume, *cluster, entry_mask(volume));
        }
        volume->search_start++;
    }
    return FILES_CARD_FULL;
}

files_status_t fat_table_link(fat_volume_t *volume, uint32_t last, uint32_t added)
{
    return set_entry(volume, last, added);
}

files_status_t fat_table_release(fat_volume_t *volume, uint32_t first)
{
    while (first != 0) {
        const uint32_t cluster = first;
        FAT_TRY(fat_table_next(volume, &first));
        FAT_TRY(set_entry(volume, cluster, FREE));
        count_free(volume, 1);
    }
    return FILES_OK;
}

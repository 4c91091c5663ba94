#include "kit/storage/fat/table.h"

#include "kit/storage/fat/boot.h"

enum {
    END_MARKS = 8,  /* the highest values of an entry all end a chain */
    RUN_MAX = 4096, /* as many as one sector of exFAT's bitmap covers */
};

/* The top four bits of a FAT32 entry are reserved, and must be kept. */
static const uint32_t masks[] = {
    [FAT_16] = 0xFFFF, [FAT_32] = 0x0FFFFFFF, [FAT_EXFAT] = UINT32_MAX};

/* Where a cluster's entry lies. */
typedef struct {
    uint32_t sector;
    fat_field_t field;
    uint32_t entries_left; /* in that sector, this one included */
} place_t;

static place_t place_of(const fat_volume_t *volume, uint32_t cluster)
{
    const uint8_t width = volume->kind == FAT_16 ? 2 : 4;
    const uint32_t entries = CARD_SECTOR_BYTES / width;

    return (place_t){volume->table_start + cluster / entries,
                     {(uint16_t)(cluster % entries * width), width},
                     entries - cluster % entries};
}

/* The entry `index` places on from `place`. A full card has millions to go through. */
static uint32_t entry_at(const fat_volume_t *volume, const uint8_t *sector, place_t place,
                         uint32_t index)
{
    const uint8_t *bytes = sector + place.field.at + index * place.field.width;
    const uint32_t low = bytes[0] | bytes[1] << 8;

    return place.field.width == 2
               ? low
               : (low | bytes[2] << 16 | (uint32_t)bytes[3] << 24) & masks[volume->kind];
}

static files_status_t pass_linked(fat_volume_t *volume, fat_chain_t *chain, uint32_t most,
                                  fat_run_t *run)
{
    const place_t place = place_of(volume, run->first);
    uint8_t *sector;
    uint32_t next;

    FAT_TRY(fat_window_load(volume, &volume->table, place.sector, &sector));
    most = fat_smaller(most, place.entries_left);
    do {
        next = entry_at(volume, sector, place, run->count++);
    } while (next == run->first + run->count && run->count < most);

    const uint32_t last = run->first + run->count - 1;
    const uint32_t before = chain->passed;
    const bool ends = next > masks[volume->kind] - END_MARKS;
    chain->next = ends ? 0 : next;
    chain->passed += run->count;
    if (!(ends || fat_is_cluster(volume, next)) || !fat_is_cluster(volume, last) ||
        chain->noted - run->first < run->count) {
        return FILES_DAMAGED;
    }
    /* Brent's method: a loop comes back to the cluster noted at the last power of two. */
    if ((before ^ chain->passed) > before) {
        chain->noted = last;
    }
    return FILES_OK;
}

files_status_t fat_chain_pass(fat_volume_t *volume, fat_chain_t *chain, uint32_t most,
                              fat_run_t *run)
{
    if (chain->next == 0) {
        return FILES_END;
    }
    if (!fat_is_cluster(volume, chain->next)) {
        return FILES_DAMAGED;
    }
    *run = (fat_run_t){chain->next, 0};
    if (chain->run_length == 0) {
        return pass_linked(volume, chain, most, run);
    }
    if (chain->run_length > volume->cluster_count - (chain->first - FAT_FIRST_CLUSTER)) {
        return FILES_DAMAGED;
    }
    run->count = fat_smaller(chain->run_length - chain->passed, fat_smaller(most, RUN_MAX));
    chain->passed += run->count;
    chain->next = chain->passed < chain->run_length ? run->first + run->count : 0;
    return FILES_OK;
}

files_status_t fat_table_count_used(fat_volume_t *volume, fat_run_t run, uint32_t *count)
{
    const place_t place = place_of(volume, run.first);
    const uint32_t most = fat_smaller(run.count, place.entries_left);
    uint32_t used = 0;
    uint8_t *sector;

    FAT_TRY(fat_window_load(volume, &volume->table, place.sector, &sector));
    while (used < most && entry_at(volume, sector, place, used) != FAT_TABLE_FREE) {
        used++;
    }
    *count = used;
    return FILES_OK;
}

files_status_t fat_table_set(fat_volume_t *volume, uint32_t cluster, uint32_t next)
{
    const place_t place = place_of(volume, cluster);
    const uint32_t mask = masks[volume->kind];
    uint8_t *sector;

    FAT_TRY(fat_boot_mark_changing(volume, true));
    FAT_TRY(fat_window_change(volume, &volume->table, place.sector, &sector));
    fat_put(sector, place.field, (fat_get(sector, place.field) & ~mask) | (next & mask));
    return FILES_OK;
}

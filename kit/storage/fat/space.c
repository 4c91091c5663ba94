#include "kit/storage/fat/space.h"

#include <string.h>

#include "kit/storage/fat/boot.h"

enum { BITS = 8, BITS_A_SECTOR = BITS * CARD_SECTOR_BYTES };

files_status_t fat_space_count_used(fat_volume_t *volume, fat_run_t run, uint32_t *count)
{
    if (volume->kind != FAT_EXFAT) {
        return fat_table_count_used(volume, run, count);
    }
    const uint32_t index = run.first - FAT_FIRST_CLUSTER;
    const uint32_t first = index % BITS_A_SECTOR;
    const uint32_t end = fat_smaller((uint64_t)first + run.count, BITS_A_SECTOR);
    uint32_t bit = first;
    uint8_t *bytes;

    FAT_TRY(fat_window_load(volume, &volume->bitmap, volume->bitmap_start + index / BITS_A_SECTOR,
                            &bytes));
    while (bit < end && (bytes[bit / BITS] >> bit % BITS & 1)) {
        bit += bytes[bit / BITS] == UINT8_MAX ? BITS - bit % BITS : 1;
    }
    *count = fat_smaller(bit, end) - first;
    return FILES_OK;
}

static files_status_t mark(fat_volume_t *volume, uint32_t cluster, bool is_used)
{
    const uint32_t index = cluster - FAT_FIRST_CLUSTER;
    uint8_t *bytes;

    if (volume->free_count != UINT32_MAX) {
        volume->free_count += is_used ? UINT32_MAX : 1;
    }
    if (is_used || volume->kind != FAT_EXFAT) {
        FAT_TRY(fat_table_set(volume, cluster, is_used ? FAT_TABLE_END : FAT_TABLE_FREE));
    }
    if (volume->kind == FAT_EXFAT) {
        FAT_TRY(fat_boot_mark_changing(volume, true));
        FAT_TRY(fat_window_change(volume, &volume->bitmap,
                                  volume->bitmap_start + index / BITS_A_SECTOR, &bytes));
        uint8_t *byte = bytes + index % BITS_A_SECTOR / BITS;
        *byte = (uint8_t)((*byte & ~(1u << index % BITS)) | (unsigned)is_used << index % BITS);
    }
    return FILES_OK;
}

fat_search_t fat_space_search(const fat_volume_t *volume)
{
    return (fat_search_t){.next = volume->search_start, .left = volume->cluster_count};
}

files_status_t fat_space_find(fat_volume_t *volume, fat_search_t *search, uint32_t wanted)
{
    while (search->found_count < wanted) {
        uint32_t passed;

        if (search->left == 0) {
            return FILES_CARD_FULL;
        }
        FAT_TRY(fat_volume_pace(volume));
        if (!fat_is_cluster(volume, search->next)) {
            search->next = FAT_FIRST_CLUSTER;
        }
        const uint32_t to_end = volume->cluster_count - (search->next - FAT_FIRST_CLUSTER);
        FAT_TRY(fat_space_count_used(
            volume, (fat_run_t){search->next, fat_smaller(search->left, to_end)}, &passed));
        if (passed == 0) {
            search->found[search->found_count++] = search->next;
            passed = 1;
        }
        search->next += passed;
        search->left -= passed;
    }
    return FILES_OK;
}

files_status_t fat_space_take(fat_volume_t *volume, fat_search_t *search, uint32_t *cluster)
{
    *cluster = volume->search_start = search->found[0];
    memmove(search->found, search->found + 1, --search->found_count * sizeof search->found[0]);
    return mark(volume, *cluster, true);
}

files_status_t fat_space_release(fat_volume_t *volume, fat_chain_t *chain)
{
    while (chain->next != 0) {
        fat_run_t run;

        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(fat_chain_pass(volume, chain, UINT32_MAX, &run));
        for (uint32_t i = 0; i < run.count; i++) {
            FAT_TRY(mark(volume, run.first + i, false));
        }
    }
    return FILES_OK;
}

files_status_t fat_space_flush(fat_volume_t *volume)
{
    FAT_TRY(fat_window_flush(volume, &volume->table));
    return fat_window_flush(volume, &volume->bitmap);
}

#include "kit/storage/fat/reading.h"

#include <string.h>

fat_reading_t fat_reading_at(const fat_entry_t *entry)
{
    const uint32_t size = (uint32_t)entry->size;

    return (fat_reading_t){
        .chain = entry->chain, .size = size, .valid_size = fat_smaller(entry->valid_size, size)};
}

files_status_t fat_reading_verify(fat_volume_t *volume, fat_reading_t *file)
{
    while (file->chain.next != 0) {
        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(fat_chain_pass(volume, &file->chain, UINT32_MAX, &file->run));
    }
    return file->chain.passed >= fat_clusters_for(volume, file->size) ? FILES_OK : FILES_DAMAGED;
}

/* Finds the file's cluster of that index. */
static files_status_t seek(fat_volume_t *volume, fat_reading_t *file, uint32_t index,
                           bool may_pause, uint32_t *cluster)
{
    fat_chain_t *chain = &file->chain;

    if (index < chain->passed - file->run.count) {
        *chain = fat_chain_at(chain->first, chain->run_length);
        file->run.count = 0;
    }
    while (index >= chain->passed) {
        FAT_TRY(may_pause ? fat_volume_pace(volume) : FILES_OK);
        FAT_TRY(chain->next != 0 ? fat_chain_pass(volume, chain, UINT32_MAX, &file->run)
                                 : FILES_DAMAGED);
    }
    *cluster = file->run.first + file->run.count - (chain->passed - index);
    return FILES_OK;
}

files_status_t fat_reading_read(fat_volume_t *volume, fat_reading_t *file, uint32_t offset,
                                uint8_t *out, size_t capacity, size_t *count)
{
    const uint32_t cluster_bytes = fat_cluster_bytes(volume);
    const uint32_t end =
        offset < file->size ? offset + fat_smaller(capacity, file->size - offset) : 0;
    const uint32_t valid_end = fat_smaller(end, file->valid_size);

    while (offset < valid_end) {
        uint32_t cluster;
        uint8_t *bytes;

        FAT_TRY(seek(volume, file, offset / cluster_bytes, *count == 0, &cluster));
        const uint32_t sector =
            fat_cluster_sector(volume, cluster) + offset % cluster_bytes / CARD_SECTOR_BYTES;
        const uint32_t skipped = offset % CARD_SECTOR_BYTES;
        uint32_t size = fat_smaller(valid_end - offset, cluster_bytes - offset % cluster_bytes);

        if (skipped == 0 && size >= CARD_SECTOR_BYTES) {
            size -= size % CARD_SECTOR_BYTES;
            FAT_TRY(fat_volume_read(volume, sector, out + *count, size / CARD_SECTOR_BYTES));
        } else {
            size = fat_smaller(size, CARD_SECTOR_BYTES - skipped);
            FAT_TRY(fat_window_load(volume, &volume->data, sector, &bytes));
            memcpy(out + *count, bytes + skipped, size);
        }
        offset += size;
        *count += size;
    }
    if (offset < end) {
        memset(out + *count, 0, end - offset);
        *count += end - offset;
    }
    return FILES_OK;
}

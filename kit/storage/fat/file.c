#include "kit/storage/fat/file.h"

#include <string.h>

#include "kit/storage/fat/table.h"

static uint32_t smaller(size_t a, uint32_t b)
{
    return a < b ? (uint32_t)a : b;
}

files_status_t fat_file_open(fat_volume_t *volume, const fat_entry_t *entry, fat_reading_t *file)
{
    uint32_t length;

    *file = (fat_reading_t){
        .first_cluster = entry->cluster, .size = entry->size, .cluster = entry->cluster};
    FAT_TRY(fat_table_measure(volume, entry->cluster, &length));
    return (uint64_t)length * fat_cluster_bytes(volume) >= entry->size ? FILES_OK : FILES_DAMAGED;
}

static files_status_t seek(fat_volume_t *volume, fat_reading_t *file, uint32_t cluster_index)
{
    if (cluster_index < file->cluster_index) {
        file->cluster = file->first_cluster;
        file->cluster_index = 0;
    }
    for (; file->cluster_index < cluster_index; file->cluster_index++) {
        FAT_TRY(fat_table_next(volume, &file->cluster));
    }
    return fat_is_cluster(volume, file->cluster) ? FILES_OK : FILES_DAMAGED;
}

files_status_t fat_file_read(fat_volume_t *volume, fat_reading_t *file, uint32_t offset,
                             uint8_t *out, size_t capacity, size_t *count)
{
    const uint32_t cluster_bytes = fat_cluster_bytes(volume);
    const uint32_t end = offset < file->size ? offset + smaller(capacity, file->size - offset) : 0;

    while (offset < end) {
        FAT_TRY(seek(volume, file, offset / cluster_bytes));
        const uint32_t sector =
            fat_cluster_sector(volume, file->cluster) + offset % cluster_bytes / CARD_SECTOR_BYTES;
        const uint32_t skipped = offset % CARD_SECTOR_BYTES;
        uint32_t size = smaller(end - offset, cluster_bytes - offset % cluster_bytes);

        if (skipped == 0 && size >= CARD_SECTOR_BYTES) {
            size -= size % CARD_SECTOR_BYTES;
            FAT_TRY(fat_volume_read(volume, sector, out + *count, size / CARD_SECTOR_BYTES));
        } else {
            size = smaller(size, CARD_SECTOR_BYTES - skipped);
            FAT_TRY(fat_volume_load(volume, &volume->data, sector));
            memcpy(out + *count, volume->data.bytes + skipped, size);
        }
        offset += size;
        *count += size;
    }
    return FILES_OK;
}

files_status_t fat_file_create(fat_volume_t *volume, fat_long_name_t *long_name, const char *path,
                               fat_writing_t *file)
{
    fat_folder_t parent;
    fat_entry_t old;
    uint32_t length;

    memset(file, 0, sizeof *file);
    if (!fat_short_name_make(files_last_name(path), file->name)) {
        return FILES_BAD_NAME;
    }
    const files_status_t found = fat_folder_find(volume, long_name, path, &parent, &old);
    if (found == FILES_END) {
        FAT_TRY(fat_folder_make_room(volume, &parent));
        file->slot = parent.free_slot;
        return FILES_OK;
    }
    FAT_TRY(found);
    if (old.is_folder || old.is_read_only) {
        return old.is_folder ? FILES_BAD_NAME : FILES_READ_ONLY;
    }
    file->replaces = true;
    file->slot = old.slot;
    file->old_cluster = old.cluster;
    /* A damaged chain may run into other files, which freeing it would then destroy. */
    FAT_TRY(fat_table_measure(volume, old.cluster, &length));
    return (uint64_t)length * fat_cluster_bytes(volume) <
                   (uint64_t)old.size + fat_cluster_bytes(volume)
               ? FILES_OK
               : FILES_DAMAGED;
}

/* Writes the sector that holds the file's last byte. */
static files_status_t write_tail(fat_volume_t *volume, fat_writing_t *file)
{
    const uint32_t index = (file->size - 1) / CARD_SECTOR_BYTES % volume->cluster_sectors;

    if (index == 0) {
        uint32_t added;
        FAT_TRY(fat_table_allocate(volume, &added));
        if (file->first_cluster == 0) {
            file->first_cluster = added;
        } else {
            FAT_TRY(fat_table_link(volume, file->last_cluster, added));
        }
        file->last_cluster = added;
    }
    FAT_TRY(fat_volume_write(volume, fat_cluster_sector(volume, file->last_cluster) + index,
                             file->tail));
    memset(file->tail, 0, sizeof file->tail);
    return FILES_OK;
}

files_status_t fat_file_write(fat_volume_t *volume, fat_writing_t *file, const uint8_t *data,
                              size_t size)
{
    if (size > UINT32_MAX - file->size) {
        return FILES_CARD_FULL;
    }
    while (size > 0) {
        const uint32_t used = file->size % CARD_SECTOR_BYTES;
        const uint32_t count = smaller(size, CARD_SECTOR_BYTES - used);

        memcpy(file->tail + used, data, count);
        file->size += count;
        data += count;
        size -= count;
        if (used + count == CARD_SECTOR_BYTES) {
            FAT_TRY(write_tail(volume, file));
        }
    }
    return FILES_OK;
}

/* The data and its chain are on the card before the one sector write that swaps the files. A cut
 * on either side of that leaves nothing worse than clusters that no file owns. */
files_status_t fat_file_commit(fat_volume_t *volume, fat_writing_t *file)
{
    if (file->size % CARD_SECTOR_BYTES != 0) {
        FAT_TRY(write_tail(volume, file));
    }
    FAT_TRY(fat_table_flush(volume));
    FAT_TRY(fat_folder_set(volume, file->slot, file->replaces ? NULL : file->name,
                           file->first_cluster, file->size));
    file->first_cluster = file->old_cluster;
    return fat_file_abandon(volume, file);
}

files_status_t fat_file_abandon(fat_volume_t *volume, fat_writing_t *file)
{
    const uint32_t first = file->first_cluster;

    file->first_cluster = 0;
    FAT_TRY(fat_table_release(volume, first));
    FAT_TRY(fat_table_flush(volume));
    return fat_volume_end_change(volume);
}

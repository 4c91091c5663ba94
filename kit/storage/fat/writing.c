#include "kit/storage/fat/writing.h"

#include <string.h>

#include "kit/storage/fat/boot.h"
#include "kit/storage/fat/entry.h"

files_status_t fat_writing_close(fat_volume_t *volume, fat_writing_t *file)
{
    file->stage = FAT_WRITING_NONE;
    FAT_TRY(fat_space_release(volume, &file->unowned));
    FAT_TRY(fat_space_flush(volume));
    return fat_boot_mark_changing(volume, false);
}

static files_status_t look_for_old(fat_volume_t *volume, fat_writing_t *file, fat_lookup_t *lookup,
                                   const char *path)
{
    const files_status_t status = fat_lookup_follow(volume, lookup, path);

    if (status != FILES_OK) {
        return status == FILES_END ? FILES_OK : status;
    }
    file->replaces = true;
    file->old = lookup->entry;
    if (!lookup->is_listed || file->old.attributes & FAT_FOLDER) {
        return FILES_BAD_NAME;
    }
    return file->old.attributes & FAT_READ_ONLY ? FILES_READ_ONLY : FILES_OK;
}

files_status_t fat_writing_create(fat_volume_t *volume, fat_writing_t *file, fat_lookup_t *lookup,
                                  const char *path)
{
    if (file->stage == FAT_WRITING_NONE) {
        FAT_TRY(fat_writing_close(volume, file));
        memset(file, 0, sizeof *file);
        FAT_TRY(volume->write_ban);
        if (!fat_short_name_make(files_last_name(path), file->name)) {
            return FILES_BAD_NAME;
        }
        file->search = fat_space_search(volume);
        fat_lookup_start(volume, lookup);
        file->stage = FAT_WRITING_LOOKUP;
    }
    if (file->stage == FAT_WRITING_LOOKUP) {
        FAT_TRY(look_for_old(volume, file, lookup, path));
        fat_check_start(volume, &file->check, &lookup->parent, file->replaces ? &file->old : NULL);
        file->stage = FAT_WRITING_CHECK;
    }
    if (file->stage == FAT_WRITING_CHECK) {
        FAT_TRY(fat_check_run(volume, &file->check, &lookup->long_name));
        file->stage = FAT_WRITING_ROOM;
    }
    if (!file->replaces) {
        FAT_TRY(fat_room_make(volume, lookup, &file->search, &file->growth));
        file->room = lookup->folder.room;
    }
    file->stage = FAT_WRITING_OPEN;
    return FILES_OK;
}

files_status_t fat_writing_find_room(fat_volume_t *volume, fat_writing_t *file)
{
    const uint32_t taken = fat_clusters_for(volume, file->size - file->size % CARD_SECTOR_BYTES);
    const uint32_t needed = fat_clusters_for(volume, (uint64_t)file->size + FILES_ROOM_BYTES);
    const files_status_t status = fat_space_find(volume, &file->search, needed - taken);

    return status == FILES_CARD_FULL ? FILES_OK : status;
}

/* Writes the sector that holds the file's last byte. */
static files_status_t write_tail(fat_volume_t *volume, fat_writing_t *file)
{
    const uint32_t index = (file->size - 1) / CARD_SECTOR_BYTES % volume->cluster_sectors;

    if (index == 0) {
        uint32_t added;
        FAT_TRY(fat_space_find(volume, &file->search, 1));
        FAT_TRY(fat_space_take(volume, &file->search, &added));
        if (file->last_cluster == 0) {
            file->unowned = fat_chain_at(added, 0);
        } else {
            FAT_TRY(fat_table_set(volume, file->last_cluster, added));
        }
        file->last_cluster = added;
    }
    FAT_TRY(fat_volume_write(volume, fat_cluster_sector(volume, file->last_cluster) + index,
                             file->tail, 1));
    memset(file->tail, 0, sizeof file->tail);
    return FILES_OK;
}

files_status_t fat_writing_write(fat_volume_t *volume, fat_writing_t *file, const uint8_t *data,
                                 size_t size)
{
    if (size > UINT32_MAX - file->size) {
        return FILES_CARD_FULL;
    }
    while (size > 0) {
        const uint32_t used = file->size % CARD_SECTOR_BYTES;
        const uint32_t count = fat_smaller(size, CARD_SECTOR_BYTES - used);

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
static files_status_t swap_files(fat_volume_t *volume, fat_writing_t *file)
{
    fat_patch_t patch;

    if (file->size % CARD_SECTOR_BYTES != 0) {
        FAT_TRY(write_tail(volume, file));
    }
    FAT_TRY(fat_space_flush(volume));
    if (file->replaces) {
        FAT_TRY(
            fat_entry_draft_change(volume, &file->old, file->unowned.first, file->size, &patch));
    } else {
        fat_entry_draft_new(volume, file->room, file->name, file->unowned.first, file->size,
                            &patch);
    }
    FAT_TRY(fat_patch_write(volume, &patch));
    volume->own_cluster = file->unowned.first;
    file->unowned = file->old.chain;
    return FILES_OK;
}

files_status_t fat_writing_commit(fat_volume_t *volume, fat_writing_t *file)
{
    if (file->stage == FAT_WRITING_OPEN) {
        FAT_TRY(swap_files(volume, file));
    }
    return fat_writing_close(volume, file);
}

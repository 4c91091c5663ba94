#include "kit/storage/fat/room.h"

#include "kit/storage/fat/entry.h"

enum {
    FAT_SLOTS_MAX = 65536, /* in one folder */
    EXFAT_SLOTS_MAX = (256 << 20) / FAT_ENTRY_BYTES,
    EXFAT_UNUSED = 0x41, /* as a slot's first byte: a deleted part of a name */
};

/* Finds the cluster that the folder will grow by, and begins each of its slots with `mark`. */
static files_status_t prepare_cluster(fat_volume_t *volume, fat_search_t *search, uint8_t mark,
                                      fat_growth_t *growth)
{
    const uint32_t count = fat_smaller(volume->cluster_sectors, FAT_WINDOW_SECTORS);

    FAT_TRY(fat_space_find(volume, search, 1));
    const uint32_t start = fat_cluster_sector(volume, search->found[0]);
    volume->data.count = 0;
    for (size_t at = 0; at < sizeof volume->data.bytes; at++) {
        volume->data.bytes[at] = at % FAT_ENTRY_BYTES == 0 ? mark : 0;
    }
    for (; growth->cleared_sectors < volume->cluster_sectors; growth->cleared_sectors += count) {
        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(
            fat_volume_write(volume, start + growth->cleared_sectors, volume->data.bytes, count));
    }
    return FILES_OK;
}

/* The new cluster is empty and taken before the folder leads to it. */
static files_status_t append_cluster(fat_volume_t *volume, fat_folder_t *folder,
                                     fat_search_t *search, fat_growth_t *growth)
{
    uint32_t added;

    if (folder->cursor.passed == 0) {
        return FILES_DAMAGED;
    }
    FAT_TRY(prepare_cluster(volume, search, FAT_END_MARK, growth));
    FAT_TRY(fat_space_take(volume, search, &added));
    FAT_TRY(fat_space_flush(volume));
    FAT_TRY(fat_table_set(volume, folder->cursor.cluster, added));
    folder->cursor.chain = fat_chain_at(added, 0);
    return fat_space_flush(volume);
}

/* An exFAT folder's entry states its size, which must agree with its chain at any cut. So it grows
 * at the front, where one write to the entry changes both. */
static files_status_t prepend_cluster(fat_volume_t *volume, fat_lookup_t *lookup,
                                      fat_search_t *search, fat_growth_t *growth)
{
    const fat_chain_t *chain = &lookup->parent.chain;
    const uint32_t size = lookup->folder.cursor.passed * FAT_ENTRY_BYTES;
    fat_patch_t patch;
    uint32_t added;

    if (size != lookup->parent.size || size % fat_cluster_bytes(volume) != 0) {
        return FILES_DAMAGED;
    }
    FAT_TRY(prepare_cluster(volume, search, EXFAT_UNUSED, growth));
    while (growth->linked_clusters < chain->run_length) {
        FAT_TRY(fat_volume_pace(volume));
        const uint32_t cluster = chain->first + growth->linked_clusters++;
        FAT_TRY(fat_table_set(volume, cluster,
                              growth->linked_clusters < chain->run_length ? cluster + 1
                                                                          : FAT_TABLE_END));
    }
    FAT_TRY(fat_entry_draft_change(volume, &lookup->parent, search->found[0],
                                   size + fat_cluster_bytes(volume), &patch));
    FAT_TRY(fat_space_take(volume, search, &added));
    FAT_TRY(fat_table_set(volume, added, size > 0 ? chain->first : FAT_TABLE_END));
    FAT_TRY(fat_space_flush(volume));
    lookup->folder = (fat_folder_t){.room = {fat_cluster_sector(volume, added), 0},
                                    .room_slots = FAT_NEW_SLOTS_MAX};
    return fat_patch_write(volume, &patch);
}

static files_status_t grow(fat_volume_t *volume, fat_lookup_t *lookup, fat_search_t *search,
                           fat_growth_t *growth)
{
    const bool is_top = lookup->parent.slot.sector == 0;
    const bool is_exfat = volume->kind == FAT_EXFAT;

    if ((is_top && volume->kind == FAT_16) ||
        lookup->folder.cursor.passed >= (is_exfat ? EXFAT_SLOTS_MAX : FAT_SLOTS_MAX)) {
        return is_top ? FILES_TOP_FOLDER_FULL : FILES_FOLDER_FULL;
    }
    return is_exfat && !is_top ? prepend_cluster(volume, lookup, search, growth)
                               : append_cluster(volume, &lookup->folder, search, growth);
}

/* Passes a slot behind the end mark. Whatever lies there must not come to life once the mark has
 * moved on. */
static files_status_t pass_spare_slot(fat_volume_t *volume, fat_folder_t *folder)
{
    fat_patch_t patch = {.size = 1, .bytes = {FAT_END_MARK}};
    uint8_t *bytes;

    FAT_TRY(fat_cursor_next(volume, &folder->cursor, &patch.slot, &bytes));
    fat_folder_note_free(volume, folder, patch.slot);
    return bytes[0] == FAT_END_MARK ? FILES_OK : fat_patch_write(volume, &patch);
}

/* A new set lies in one sector. If that is the next one, the end mark must not stand before it. */
static files_status_t pad_to_room(fat_volume_t *volume, const fat_folder_t *folder)
{
    fat_patch_t patch = {.slot = folder->end_mark,
                         .size = CARD_SECTOR_BYTES - folder->end_mark.offset};

    if (folder->end_mark.sector == 0 || folder->end_mark.sector == folder->room.sector) {
        return FILES_OK;
    }
    for (uint32_t at = 0; at < patch.size; at += FAT_ENTRY_BYTES) {
        patch.bytes[at] = EXFAT_UNUSED;
    }
    return fat_patch_write(volume, &patch);
}

files_status_t fat_room_make(fat_volume_t *volume, fat_lookup_t *lookup, fat_search_t *search,
                             fat_growth_t *growth)
{
    fat_folder_t *folder = &lookup->folder;
    files_status_t status = FILES_OK;

    while (!fat_folder_has_room(volume, folder)) {
        status = pass_spare_slot(volume, folder);
        FAT_TRY(status == FILES_END ? grow(volume, lookup, search, growth) : status);
    }
    if (folder->end_mark.sector != 0) {
        status = pass_spare_slot(volume, folder);
    }
    return status == FILES_OK || status == FILES_END ? pad_to_room(volume, folder) : status;
}

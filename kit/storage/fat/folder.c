#include "kit/storage/fat/folder.h"

#include <string.h>

#include "kit/storage/fat/boot.h"

enum { FAT_DELETED = 0xE5, EXFAT_IN_USE = 0x80 };

fat_entry_t fat_top_folder(const fat_volume_t *volume)
{
    return (fat_entry_t){.chain = fat_chain_at(volume->root_cluster, 0), .attributes = FAT_FOLDER};
}

fat_folder_t fat_folder_at(const fat_volume_t *volume, const fat_entry_t *entry)
{
    uint32_t limit = UINT32_MAX;

    if (volume->kind == FAT_16 && entry->slot.sector == 0) {
        limit = volume->root_entries;
    } else if (entry->slot.sector != 0 && (volume->kind == FAT_EXFAT || entry->chain.first == 0)) {
        limit = entry->chain.first == 0 ? 0 : fat_smaller(entry->size / FAT_ENTRY_BYTES, INT32_MAX);
    }
    return (fat_folder_t){.cursor = {.chain = entry->chain, .limit = limit}};
}

files_status_t fat_cursor_next(fat_volume_t *volume, fat_cursor_t *cursor, fat_slot_t *slot,
                               uint8_t **bytes)
{
    uint32_t start = volume->root_start;
    uint32_t index = cursor->passed;

    if (cursor->passed == cursor->limit) {
        return FILES_END;
    }
    if (cursor->chain.first != 0) {
        index %= fat_cluster_bytes(volume) / FAT_ENTRY_BYTES;
        if (index == 0) {
            fat_run_t run;
            FAT_TRY(fat_chain_pass(volume, &cursor->chain, 1, &run));
            cursor->cluster = run.first;
        }
        start = fat_cluster_sector(volume, cursor->cluster);
    }
    const uint32_t offset = index * FAT_ENTRY_BYTES;
    cursor->passed++;
    *slot = (fat_slot_t){start + offset / CARD_SECTOR_BYTES, offset % CARD_SECTOR_BYTES};
    FAT_TRY(fat_window_load(volume, &volume->data, slot->sector, bytes));
    *bytes += slot->offset;
    return FILES_OK;
}

bool fat_folder_has_room(const fat_volume_t *volume, const fat_folder_t *folder)
{
    return folder->room_slots == (volume->kind == FAT_EXFAT ? FAT_NEW_SLOTS_MAX : 1);
}

void fat_folder_note_free(const fat_volume_t *volume, fat_folder_t *folder, fat_slot_t slot)
{
    if (fat_folder_has_room(volume, folder)) {
        return;
    }
    if (slot.sector != folder->room.sector ||
        slot.offset != folder->room.offset + folder->room_slots * FAT_ENTRY_BYTES) {
        folder->room = slot;
        folder->room_slots = 0;
    }
    folder->room_slots++;
}

files_status_t fat_folder_next(fat_volume_t *volume, fat_folder_t *folder, fat_slot_t *slot,
                               uint8_t **bytes)
{
    while (!folder->ended) {
        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(fat_cursor_next(volume, &folder->cursor, slot, bytes));
        const uint8_t first = **bytes;

        folder->ended = first == FAT_END_MARK;
        if (volume->kind == FAT_EXFAT ? first & EXFAT_IN_USE
                                      : !folder->ended && first != FAT_DELETED) {
            return FILES_OK;
        }
        if (folder->ended && !fat_folder_has_room(volume, folder)) {
            folder->end_mark = *slot;
        }
        fat_folder_note_free(volume, folder, *slot);
    }
    return FILES_END;
}

files_status_t fat_patch_write(fat_volume_t *volume, const fat_patch_t *patch)
{
    uint8_t *bytes;

    FAT_TRY(fat_boot_mark_changing(volume, true));
    FAT_TRY(fat_window_load(volume, &volume->data, patch->slot.sector, &bytes));
    memcpy(bytes + patch->slot.offset, patch->bytes, patch->size);
    return fat_volume_write(volume, patch->slot.sector, bytes, 1);
}

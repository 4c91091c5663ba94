#include "kit/storage/fat/folder.h"

#include <string.h>

#include "kit/base/text.h"
#include "kit/storage/fat/table.h"

static const fat_field_t DIR_Attr = {11, 1};
static const fat_field_t DIR_CrtDate = {16, 2};
static const fat_field_t DIR_FstClusHI = {20, 2};
static const fat_field_t DIR_WrtDate = {24, 2};
static const fat_field_t DIR_FstClusLO = {26, 2};
static const fat_field_t DIR_FileSize = {28, 4};

enum {
    ENTRY_BYTES = 32,
    ENTRIES_MAX = 65536, /* in one folder */
    NAME_ENDS_FOLDER = 0x00,
    NAME_DELETED = 0xE5,
    ATTR_READ_ONLY = 0x01,
    ATTR_SYSTEM = 0x04,
    ATTR_VOLUME_ID = 0x08,
    ATTR_DIRECTORY = 0x10,
    ATTR_ARCHIVE = 0x20,
    ATTR_LONG_NAME = 0x0F,
    ATTR_MASK = 0x3F,
    FIRST_DATE = 1 << 5 | 1, /* 1 January 1980: the console has no calendar */
};

files_status_t fat_folder_open(fat_volume_t *volume, uint32_t cluster, fat_folder_t *folder)
{
    uint32_t length;

    *folder = (fat_folder_t){.cluster = cluster != 0 ? cluster : volume->root_cluster};
    FAT_TRY(fat_table_measure(volume, folder->cluster, &length));
    return length <= ENTRIES_MAX * ENTRY_BYTES / fat_cluster_bytes(volume) ? FILES_OK
                                                                           : FILES_DAMAGED;
}

/* Brings the next slot into the data cache. At the end, `folder->cluster` is the last cluster. */
static files_status_t load_next_slot(fat_volume_t *volume, fat_folder_t *folder, fat_slot_t *slot)
{
    if (folder->ended || (folder->cluster == 0 && folder->index == volume->root_entries)) {
        return FILES_END;
    }
    if (folder->cluster != 0 && folder->index == fat_cluster_bytes(volume) / ENTRY_BYTES) {
        uint32_t next = folder->cluster;
        FAT_TRY(fat_table_next(volume, &next));
        if (next == 0) {
            return FILES_END;
        }
        folder->cluster = next;
        folder->index = 0;
    }
    const uint32_t start =
        folder->cluster == 0 ? volume->root_start : fat_cluster_sector(volume, folder->cluster);
    const uint32_t offset = folder->index++ * ENTRY_BYTES;
    folder->entries_passed++;
    *slot = (fat_slot_t){start + offset / CARD_SECTOR_BYTES, offset % CARD_SECTOR_BYTES};
    return fat_volume_load(volume, &volume->data, slot->sector);
}

static void read_entry(const fat_volume_t *volume, const uint8_t *bytes, fat_entry_t *entry)
{
    const uint32_t attributes = fat_get(bytes, DIR_Attr);
    const uint32_t high = volume->is_fat32 ? fat_get(bytes, DIR_FstClusHI) : 0;

    entry->cluster = high << 16 | fat_get(bytes, DIR_FstClusLO);
    entry->is_folder = attributes & ATTR_DIRECTORY;
    entry->is_read_only = attributes & ATTR_READ_ONLY;
    entry->is_system = attributes & ATTR_SYSTEM;
    entry->size = entry->is_folder ? 0 : fat_get(bytes, DIR_FileSize);
    fat_short_name_text(bytes, entry->short_name);
}

files_status_t fat_folder_next(fat_volume_t *volume, fat_long_name_t *long_name,
                               fat_folder_t *folder, fat_entry_t *entry,
                               char name[FILES_NAME_BYTES])
{
    long_name->part_count = 0;
    for (;;) {
        FAT_TRY(load_next_slot(volume, folder, &entry->slot));
        const uint8_t *bytes = volume->data.bytes + entry->slot.offset;
        const uint32_t attributes = fat_get(bytes, DIR_Attr) & ATTR_MASK;

        if (bytes[0] == NAME_ENDS_FOLDER || bytes[0] == NAME_DELETED) {
            folder->ended = bytes[0] == NAME_ENDS_FOLDER;
            folder->free_slot = folder->free_slot.sector != 0 ? folder->free_slot : entry->slot;
            long_name->part_count = 0;
        } else if (attributes == ATTR_LONG_NAME) {
            fat_long_name_add(long_name, bytes);
        } else if (!(attributes & ATTR_VOLUME_ID) && bytes[0] != '.') {
            read_entry(volume, bytes, entry);
            if (!fat_long_name_text(long_name, bytes, name)) {
                memcpy(name, entry->short_name, sizeof entry->short_name);
            }
            return FILES_OK;
        }
    }
}

static files_status_t find_name(fat_volume_t *volume, fat_long_name_t *long_name,
                                const char *wanted, fat_folder_t *folder, fat_entry_t *entry)
{
    char name[FILES_NAME_BYTES];

    do {
        FAT_TRY(fat_folder_next(volume, long_name, folder, entry, name));
    } while (!text_equal(name, wanted) && !text_equal(entry->short_name, wanted));
    return FILES_OK;
}

files_status_t fat_folder_find(fat_volume_t *volume, fat_long_name_t *long_name, const char *path,
                               fat_folder_t *parent, fat_entry_t *entry)
{
    char wanted[FILES_NAME_BYTES];

    *entry = (fat_entry_t){.is_folder = true};
    for (;;) {
        FAT_TRY(files_next_name(&path, wanted));
        if (wanted[0] == '\0') {
            return FILES_OK;
        }
        if (!entry->is_folder) {
            return FILES_NOT_FOUND;
        }
        FAT_TRY(fat_folder_open(volume, entry->cluster, parent));
        const files_status_t status = find_name(volume, long_name, wanted, parent, entry);
        if (status != FILES_OK) {
            return status == FILES_END && path[0] != '\0' ? FILES_NOT_FOUND : status;
        }
    }
}

files_status_t fat_folder_make_room(fat_volume_t *volume, fat_folder_t *folder)
{
    uint32_t added;

    if (folder->free_slot.sector != 0) {
        return FILES_OK;
    }
    if (folder->cluster == 0 || folder->entries_passed >= ENTRIES_MAX) {
        return FILES_CARD_FULL;
    }
    /* The cluster is empty and taken before the folder leads to it. */
    FAT_TRY(fat_table_allocate(volume, &added));
    folder->free_slot = (fat_slot_t){fat_cluster_sector(volume, added), 0};
    volume->data.loaded = false;
    memset(volume->data.bytes, NAME_ENDS_FOLDER, sizeof volume->data.bytes);
    for (uint32_t i = 0; i < volume->cluster_sectors; i++) {
        FAT_TRY(fat_volume_write(volume, folder->free_slot.sector + i, volume->data.bytes));
    }
    FAT_TRY(fat_table_link(volume, folder->cluster, added));
    return fat_table_flush(volume);
}

files_status_t fat_folder_set(fat_volume_t *volume, fat_slot_t slot, const uint8_t *new_name,
                              uint32_t cluster, uint32_t size)
{
    uint8_t *bytes = volume->data.bytes + slot.offset;

    FAT_TRY(fat_volume_load(volume, &volume->data, slot.sector));
    if (new_name != NULL) {
        memset(bytes, 0, ENTRY_BYTES);
        memcpy(bytes, new_name, FAT_SHORT_NAME_BYTES);
        fat_put(bytes, DIR_CrtDate, FIRST_DATE);
        fat_put(bytes, DIR_WrtDate, FIRST_DATE);
    }
    fat_put(bytes, DIR_Attr, fat_get(bytes, DIR_Attr) | ATTR_ARCHIVE);
    fat_put(bytes, DIR_FstClusHI, cluster >> 16);
    fat_put(bytes, DIR_FstClusLO, cluster & UINT16_MAX);
    fat_put(bytes, DIR_FileSize, size);
    return fat_volume_write(volume, slot.sector, volume->data.bytes);
}

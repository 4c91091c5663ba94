/* FAT's entries, with the field names of Microsoft's specification. exFAT's are in entry_set.c. */
#include "kit/storage/fat/entry.h"

#include <string.h>

#include "kit/base/text.h"
#include "kit/storage/fat/entry_set.h"

static const fat_field_t DIR_Attr = {11, 1};
static const fat_field_t DIR_CrtDate = {16, 2};
static const fat_field_t DIR_FstClusHI = {20, 2};
static const fat_field_t DIR_WrtDate = {24, 2};
static const fat_field_t DIR_FstClusLO = {26, 2};
static const fat_field_t DIR_FileSize = {28, 4};

enum { ATTR_VOLUME_ID = 0x08, ATTR_LONG_NAME = 0x0F, ATTR_MASK = 0x3F };

static void read_entry(const fat_volume_t *volume, const uint8_t *bytes, fat_entry_t *entry)
{
    const uint32_t high = volume->kind == FAT_32 ? fat_get(bytes, DIR_FstClusHI) : 0;

    entry->chain = fat_chain_at(high << 16 | fat_get(bytes, DIR_FstClusLO), 0);
    entry->attributes = (uint16_t)fat_get(bytes, DIR_Attr);
    entry->size = entry->valid_size = fat_get(bytes, DIR_FileSize);
    entry->is_bitmap = false;
    fat_short_name_text(bytes, entry->short_name);
}

files_status_t fat_entry_next(fat_volume_t *volume, fat_folder_t *folder,
                              fat_long_name_t *long_name, fat_entry_t *entry,
                              char name[FILES_NAME_BYTES])
{
    uint8_t *bytes;

    if (volume->kind == FAT_EXFAT) {
        return exfat_set_next(volume, folder, long_name, entry, name);
    }
    for (;;) {
        FAT_TRY(fat_folder_next(volume, folder, &entry->slot, &bytes));
        const uint32_t attributes = fat_get(bytes, DIR_Attr) & ATTR_MASK;

        /* The parts of a long name stand straight before their file. */
        if (long_name->next_slot != folder->cursor.passed) {
            long_name->part_count = 0;
        }
        long_name->next_slot = attributes == ATTR_LONG_NAME ? folder->cursor.passed + 1 : 0;
        if (attributes == ATTR_LONG_NAME) {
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

bool fat_entry_has_alias(const fat_volume_t *volume, const fat_entry_t *entry,
                         const fat_long_name_t *long_name, const char *wanted)
{
    return volume->kind == FAT_EXFAT ? exfat_set_has_alias(entry, long_name, wanted)
                                     : text_equal(entry->short_name, wanted);
}

static void point_at(uint8_t *bytes, uint32_t cluster, uint32_t size)
{
    fat_put(bytes, DIR_Attr, fat_get(bytes, DIR_Attr) | FAT_ARCHIVE);
    fat_put(bytes, DIR_FstClusHI, cluster >> 16);
    fat_put(bytes, DIR_FstClusLO, cluster & UINT16_MAX);
    fat_put(bytes, DIR_FileSize, size);
}

void fat_entry_draft_new(const fat_volume_t *volume, fat_slot_t room, const uint8_t *name,
                         uint32_t cluster, uint32_t size, fat_patch_t *patch)
{
    *patch = (fat_patch_t){.slot = room, .size = FAT_ENTRY_BYTES};
    if (volume->kind == FAT_EXFAT) {
        exfat_set_draft_new(name, cluster, size, patch);
        return;
    }
    memcpy(patch->bytes, name, FAT_SHORT_NAME_BYTES);
    fat_put(patch->bytes, DIR_CrtDate, FAT_FIRST_DATE);
    fat_put(patch->bytes, DIR_WrtDate, FAT_FIRST_DATE);
    point_at(patch->bytes, cluster, size);
}

files_status_t fat_entry_draft_change(fat_volume_t *volume, const fat_entry_t *entry,
                                      uint32_t cluster, uint32_t size, fat_patch_t *patch)
{
    uint8_t *bytes;

    if (volume->kind == FAT_EXFAT) {
        return exfat_set_draft_change(volume, entry, cluster, size, patch);
    }
    FAT_TRY(fat_window_load(volume, &volume->data, entry->slot.sector, &bytes));
    *patch = (fat_patch_t){.slot = entry->slot, .size = FAT_ENTRY_BYTES};
    memcpy(patch->bytes, bytes + entry->slot.offset, FAT_ENTRY_BYTES);
    point_at(patch->bytes, cluster, size);
    return FILES_OK;
}

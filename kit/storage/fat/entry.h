/* entry.h - the entries of a folder, whose form is where FAT and exFAT differ most. */
#ifndef KIT_STORAGE_FAT_ENTRY_H
#define KIT_STORAGE_FAT_ENTRY_H

#include "kit/storage/fat/folder.h"

/* Reads the next file or folder; exFAT's own structures come as files with an empty name.
 * `long_name` is working memory, which must last from FILES_BUSY to the next call. */
files_status_t fat_entry_next(fat_volume_t *volume, fat_folder_t *folder,
                              fat_long_name_t *long_name, fat_entry_t *entry,
                              char name[FILES_NAME_BYTES]);

/* Whether a computer would take `wanted` for another name of the entry that was read last. */
bool fat_entry_has_alias(const fat_volume_t *volume, const fat_entry_t *entry,
                         const fat_long_name_t *long_name, const char *wanted);

/* Drafts a new file's entry in `room`. The name is as fat_short_name_make gives it. */
void fat_entry_draft_new(const fat_volume_t *volume, fat_slot_t room, const uint8_t *name,
                         uint32_t cluster, uint32_t size, fat_patch_t *patch);

/* Drafts the change that points an entry at another chain. */
files_status_t fat_entry_draft_change(fat_volume_t *volume, const fat_entry_t *entry,
                                      uint32_t cluster, uint32_t size, fat_patch_t *patch);

#endif

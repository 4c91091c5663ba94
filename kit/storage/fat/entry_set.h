/* entry_set.h - exFAT's side of entry.h. A file has a set of entries under one checksum: the file's
 * own, its stream's, and those of its name. */
#ifndef KIT_STORAGE_FAT_ENTRY_SET_H
#define KIT_STORAGE_FAT_ENTRY_SET_H

#include "kit/storage/fat/folder.h"

files_status_t exfat_set_next(fat_volume_t *volume, fat_folder_t *folder,
                              fat_long_name_t *long_name, fat_entry_t *entry,
                              char name[FILES_NAME_BYTES]);

bool exfat_set_has_alias(const fat_entry_t *entry, const fat_long_name_t *long_name,
                         const char *wanted);

/* Fills a patch of zeros, whose slot is already set. */
void exfat_set_draft_new(const uint8_t *name, uint32_t cluster, uint32_t size, fat_patch_t *patch);

/* FILES_FOLDER_FULL if one sector write cannot do it, which happens only with a long name. */
files_status_t exfat_set_draft_change(fat_volume_t *volume, const fat_entry_t *entry,
                                      uint32_t cluster, uint32_t size, fat_patch_t *patch);

#endif

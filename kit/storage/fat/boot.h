/* boot.h - the sectors at the start of a volume: its layout, and its mark of a change under way. */
#ifndef KIT_STORAGE_FAT_BOOT_H
#define KIT_STORAGE_FAT_BOOT_H

#include "kit/storage/fat/volume.h"

/* Takes the layout of the volume that begins at `start`, and makes sure that all of it is on the
 * card. FILES_NO_FILE_SYSTEM if none begins there. */
files_status_t fat_boot_read(fat_volume_t *volume, uint32_t start);

/* During a change, FAT32's count of free clusters reads "unknown" and exFAT is marked dirty, so
 * that a computer does not trust what a cut may have left wrong. */
files_status_t fat_boot_mark_changing(fat_volume_t *volume, bool is_changing);

#endif

/* fat.h - FAT16 and FAT32 on a card, as a files_t. The card is started at first use, and again
 * after any failure. Nothing here formats a card. Not for interrupts. */
#ifndef KIT_STORAGE_FAT_FAT_H
#define KIT_STORAGE_FAT_FAT_H

#include "kit/storage/fat/file.h"
#include "kit/storage/fat/folder.h"

/* About 2.3 KB. The fields are private. Each status says why what follows it cannot be used. */
typedef struct {
    fat_volume_t volume;
    fat_long_name_t long_name;
    files_status_t folder_status;
    fat_folder_t folder;
    files_status_t reading_status;
    fat_reading_t reading;
    files_status_t writing_status;
    fat_writing_t writing;
} fat_t;

/* Does not touch the card yet. `fat` and `card` must outlive the result. */
files_t fat_files(fat_t *fat, const card_t *card);

#endif

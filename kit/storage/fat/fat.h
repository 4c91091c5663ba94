/* fat.h - FAT16, FAT32 and exFAT on a card, as a files_t. The card is started at first use, and
 * again after any failure. Nothing here formats a card. Not for interrupts. */
#ifndef KIT_STORAGE_FAT_FAT_H
#define KIT_STORAGE_FAT_FAT_H

#include "kit/storage/fat/reading.h"
#include "kit/storage/fat/writing.h"

/* About 10 KB. The fields are private. Each status says why what follows it cannot be used. */
typedef struct {
    fat_volume_t volume;
    int32_t slice_work; /* of a brief call, counted in reads */
    bool is_brief;      /* the next call is */
    bool is_busy;       /* the last call was */
    uint32_t last_call; /* a checksum of its kind and path */
    fat_lookup_t lookup;
    files_status_t folder_status;
    fat_folder_t folder;
    files_status_t reading_status;
    bool is_found; /* the file that is being opened */
    fat_reading_t reading;
    files_status_t writing_status;
    fat_writing_t writing;
} fat_t;

/* Does not touch the card yet. `fat` and `card` must outlive the result. */
files_t fat_files(fat_t *fat, const card_t *card);

#endif

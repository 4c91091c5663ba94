/* folder.h - a folder as a row of slots of 32 bytes, and what its entries say of a file. */
#ifndef KIT_STORAGE_FAT_FOLDER_H
#define KIT_STORAGE_FAT_FOLDER_H

#include "kit/storage/fat/names.h"
#include "kit/storage/fat/table.h"

enum {
    FAT_END_MARK = 0x00,         /* as a slot's first byte: this one and all after it are free */
    FAT_NEW_SLOTS_MAX = 3,       /* that a new file takes */
    FAT_FIRST_DATE = 1 << 5 | 1, /* 1 January 1980: the console has no calendar */
};

/* A file's attributes, which are the same bits in FAT and exFAT. */
enum { FAT_READ_ONLY = 0x01, FAT_SYSTEM = 0x04, FAT_FOLDER = 0x10, FAT_ARCHIVE = 0x20 };

/* No folder lies in sector 0, so that means nowhere. */
typedef struct {
    uint32_t sector;
    uint32_t offset;
} fat_slot_t;

/* A place among a folder's slots. */
typedef struct {
    fat_chain_t chain;
    uint32_t cluster; /* of the slot passed last */
    uint32_t passed;
    uint32_t limit; /* UINT32_MAX if only the chain's end is the folder's */
} fat_cursor_t;

/* A folder being read, and the first room for a new file that has been passed. */
typedef struct {
    fat_cursor_t cursor;
    fat_slot_t room;
    fat_slot_t end_mark; /* if there was not room enough before it */
    uint8_t room_slots;
    bool ended;
    bool is_damaged; /* an entry was passed over */
} fat_folder_t;

typedef struct {
    fat_slot_t slot; /* nowhere for the top folder */
    fat_chain_t chain;
    uint64_t size;
    uint64_t valid_size; /* past this, a file reads as zeros */
    uint16_t attributes;
    char short_name[FAT_SHORT_TEXT_BYTES]; /* FAT only */
    /* exFAT only */
    fat_cursor_t rest_of_set; /* just past `slot` */
    uint16_t name_hash;
    bool is_bitmap;
} fat_entry_t;

/* New content for slots in one sector, so that it reaches the card whole or not at all. */
typedef struct {
    fat_slot_t slot;
    uint32_t size;
    uint8_t bytes[FAT_NEW_SLOTS_MAX * FAT_ENTRY_BYTES];
} fat_patch_t;

fat_entry_t fat_top_folder(const fat_volume_t *volume);
fat_folder_t fat_folder_at(const fat_volume_t *volume, const fat_entry_t *entry);

/* Passes a slot, and points *bytes at it in `volume->data`. FILES_END after the last. */
files_status_t fat_cursor_next(fat_volume_t *volume, fat_cursor_t *cursor, fat_slot_t *slot,
                               uint8_t **bytes);

/* As fat_cursor_next, for the next slot that is in use. */
files_status_t fat_folder_next(fat_volume_t *volume, fat_folder_t *folder, fat_slot_t *slot,
                               uint8_t **bytes);

void fat_folder_note_free(const fat_volume_t *volume, fat_folder_t *folder, fat_slot_t slot);
bool fat_folder_has_room(const fat_volume_t *volume, const fat_folder_t *folder);

files_status_t fat_patch_write(fat_volume_t *volume, const fat_patch_t *patch);

#endif

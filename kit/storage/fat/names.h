/* names.h - the two kinds of name: FAT's 8.3 in code page 850, and long ones in UTF-16. */
#ifndef KIT_STORAGE_FAT_NAMES_H
#define KIT_STORAGE_FAT_NAMES_H

#include "kit/storage/files.h"

enum {
    FAT_SHORT_NAME_BYTES = 11,
    FAT_SHORT_TEXT_BYTES = 3 * FAT_SHORT_NAME_BYTES + 2, /* as UTF-8, with dot and terminator */
    FAT_LONG_PARTS_MAX = 20,
    FAT_LONG_PART_UNITS = 13,
};

/* A long name. FAT keeps it in the slots before its file's own, last part first. */
typedef struct {
    uint16_t units[FAT_LONG_PARTS_MAX * FAT_LONG_PART_UNITS];
    uint16_t unit_count; /* exFAT only */
    uint32_t next_slot;  /* the number of the slot that goes on from the part read last */
    uint8_t part_count;  /* 0 while there is no name */
    uint8_t last_part;   /* the number of the part read last */
    uint8_t checksum;    /* of the short name that it belongs to */
} fat_long_name_t;

void fat_long_name_add(fat_long_name_t *name, const uint8_t *entry);

/* False if the parts are not a whole name for `entry`, or do not fit. */
bool fat_long_name_text(const fat_long_name_t *name, const uint8_t *entry,
                        char out[FILES_NAME_BYTES]);

/* For exFAT, which has no short name to fall back on. A name that does not fit, or cannot be part
 * of a path, is changed into one that does, and that its neighbours are unlikely to have. */
void fat_sole_name_text(fat_long_name_t *name, char out[FILES_NAME_BYTES]);

void fat_short_name_text(const uint8_t *entry, char out[FAT_SHORT_TEXT_BYTES]);

/* False if `text` does not fit 8.3. */
bool fat_short_name_make(const char *text, uint8_t out[FAT_SHORT_NAME_BYTES]);

#endif

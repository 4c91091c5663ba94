/* names.h - FAT's two kinds of name: 8.3 in code page 850, and long ones in UTF-16. */
#ifndef KIT_STORAGE_FAT_NAMES_H
#define KIT_STORAGE_FAT_NAMES_H

#include "kit/storage/files.h"

enum {
    FAT_SHORT_NAME_BYTES = 11,
    FAT_SHORT_TEXT_BYTES = 3 * FAT_SHORT_NAME_BYTES + 2, /* as UTF-8, with dot and terminator */
    FAT_LONG_PARTS_MAX = 20,
    FAT_LONG_PART_UNITS = 13,
};

/* A long name, gathered from the folder entries before its file's own. They come last part first.
 */
typedef struct {
    uint16_t units[FAT_LONG_PARTS_MAX * FAT_LONG_PART_UNITS];
    uint8_t part_count; /* 0 while there is no name */
    uint8_t last_part;  /* the number of the part read last */
    uint8_t checksum;   /* of the short name that it belongs to */
} fat_long_name_t;

void fat_long_name_add(fat_long_name_t *name, const uint8_t *entry);

/* False if the parts are not a whole name for `entry`, or do not fit. */
bool fat_long_name_text(const fat_long_name_t *name, const uint8_t *entry,
                        char out[FILES_NAME_BYTES]);

void fat_short_name_text(const uint8_t *entry, char out[FAT_SHORT_TEXT_BYTES]);

/* False if `text` does not fit 8.3. */
bool fat_short_name_make(const char *text, uint8_t out[FAT_SHORT_NAME_BYTES]);

#endif

/* save_format.h - the bytes of the save log, as docs/internals/saves.md describes them. Private to
 * the log. Every write is read back, so true means that the bytes are in the flash. */
#ifndef KIT_STORAGE_SAVE_FORMAT_H
#define KIT_STORAGE_SAVE_FORMAT_H

#include "kit/storage/save_log.h"

enum {
    SAVE_FORMAT = 1,
    SAVE_BLOCK_BYTES = 16, /* the widest flash word of any board */
    SAVE_SEAL_COPIES = 2,
    SAVE_FIRST_RECORD = (1 + SAVE_SEAL_COPIES) * SAVE_BLOCK_BYTES, /* after erase mark and seals */
    SAVE_REMOVED = 0xFFFF,                                         /* in place of a size */
};

/* What makes an area the log. It is written last, once the area holds every record. */
typedef struct {
    uint32_t generation;
    uint32_t format;
    int copies; /* that are intact: 0 if the area is not sealed */
} save_seal_t;

typedef enum { SAVE_BLOCK_BLANK, SAVE_BLOCK_HEADER, SAVE_BLOCK_OTHER } save_block_t;

uint32_t save_area_bytes(const flash_t *flash);

/* The room that a record takes, header and padding included. */
uint32_t save_record_bytes(uint16_t size);

/* Erases an area from its byte `from` on, and marks that the erase came to its end. */
bool save_area_erase(const flash_t *flash, uint32_t area, uint32_t from);
/* Begins to erase only the sector at `from`, on a flash that can do so beside the program. */
bool save_sector_begin_erase(const flash_t *flash, uint32_t area, uint32_t from);
bool save_area_mark(const flash_t *flash, uint32_t area);
bool save_area_is_marked(const flash_t *flash, uint32_t area);
/* Whether an area reads as erased, from its byte `from` on. */
bool save_area_is_blank(const flash_t *flash, uint32_t area, uint32_t from);

save_seal_t save_seal_read(const flash_t *flash, uint32_t area);
bool save_seal_write(const flash_t *flash, uint32_t area, uint32_t generation);

/* Fills *record if a header lies at `offset`. */
save_block_t save_header_read(const flash_t *flash, uint32_t generation, uint32_t offset,
                              save_log_record_t *record);
bool save_value_is_intact(const flash_t *flash, const save_log_record_t *record);
bool save_value_equals(const flash_t *flash, const save_log_record_t *record, const void *value);

/* Both write at `record->offset`. A copy takes its value from the record at `from`. */
bool save_record_write(const flash_t *flash, uint32_t generation, const save_log_record_t *record,
                       const void *value);
bool save_record_copy(const flash_t *flash, uint32_t generation, const save_log_record_t *record,
                      uint32_t from);

#endif

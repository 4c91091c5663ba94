/* saves.h - a game's records, which survive a power cut: each reads as its old or its new value.
 * A game has keys 0 to 255 to itself; 0 is GAME_KEY_PROGRESS. Pack the bytes with kit/base/pack.h,
 * and raise a record's version when their meaning changes. */
#ifndef KIT_STORAGE_SAVES_H
#define KIT_STORAGE_SAVES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

enum {
    SAVES_RECORD_BYTES_MAX = 4096,
    SAVES_RECORDS_MAX = 32,      /* of one game, at a time */
    SAVES_BYTES_MAX = 32 * 1024, /* in all of one game's records */
};

typedef struct save_log save_log_t;

/* Made by the console. */
typedef struct {
    save_log_t *log;
    uint32_t owner;
} saves_t;

typedef struct {
    size_t size;
    uint8_t version;
} saves_record_t;

/* Copies the record to `out`. False if there is none, or if it is larger than `capacity`. */
bool saves_read(const saves_t *saves, uint8_t key, void *out, size_t capacity,
                saves_record_t *record);

bool saves_exists(const saves_t *saves, uint8_t key);

/* Whether both records exist, and `key` was changed or restored after `than`. A backup without
 * marks brings back single records, so one that adds to another can outlive what it added to. */
bool saves_is_newer(const saves_t *saves, uint8_t key, uint8_t than);

/* True only if the record is stored. On failure the old value stays stored, and the console tells
 * the player; a console that stores nothing still reads the new one back while it runs. A record
 * with a higher version is never replaced. Writing the bytes that are there costs nothing. */
bool saves_write(const saves_t *saves, uint8_t key, uint8_t version, const void *data, size_t size);

/* A record that is one number, such as a best score. Reading gives `otherwise` if there is none. */
int32_t saves_read_number(const saves_t *saves, uint8_t key, int32_t otherwise);
bool saves_write_number(const saves_t *saves, uint8_t key, int32_t value);

/* Removes the record, unless its version is higher than `version`. */
bool saves_remove(const saves_t *saves, uint8_t key, uint8_t version);

/* The F407 cannot erase during play, so about 100 KB of writes without a pause fill its flash. A
 * game that saves often calls this between rounds. When room is short it can take seconds. */
void saves_make_room(const saves_t *saves);

KIT_END_C

#endif

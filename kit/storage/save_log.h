/* save_log.h - the console's side of saves.h: a log of records in the two halves of a flash_t.
 * docs/internals/saves.md gives the bytes, and why a power cut cannot lose a record. Not for
 * interrupts. */
#ifndef KIT_STORAGE_SAVE_LOG_H
#define KIT_STORAGE_SAVE_LOG_H

#include "devices/flash.h"
#include "kit/storage/saves.h"

enum {
    SAVE_LOG_CONSOLE_OWNER = 0,
    SAVE_LOG_RECORDS_MAX = 160,
    /* Room to spare, since a damaged removal brings its record back. */
    SAVE_LOG_INDEX_SIZE = SAVE_LOG_RECORDS_MAX + 8,
    SAVE_LOG_GAMES_MAX = 32,   /* for which room is kept */
    SAVE_LOG_QUIET_TICKS = 180 /* without a read or a write, before an erase begins beside play */
};

/* Records of the console's own, beside the settings. */
enum {
    SAVE_LOG_KEY_PACKING = 3, /* belongs to one board's flash, so backups leave it out */
    SAVE_LOG_KEY_CLAIMS = 4,
};

/* The start of the spare half, which is not lent. */
enum { SAVE_LOG_SPARE_HEAD_BYTES = 48 };

/* The newest value of one key. */
typedef struct {
    uint32_t owner;
    uint8_t key;
    uint8_t version;
    uint16_t size;
    uint32_t crc;    /* of the value */
    uint32_t offset; /* of the record's header, in the flash */
} save_log_record_t;

/* Records that are written together, no two with the same owner and key. */
typedef struct {
    const save_log_record_t *records; /* here `offset` is the place of the value in `values` */
    int count;
    const uint8_t *values;
    bool replaces_games; /* a game that has a record here loses all its others */
} save_batch_t;

/* The fields are private. */
struct save_log {
    const flash_t *flash;
    uint32_t area;       /* where the half in use starts */
    uint32_t end;        /* where its next record goes */
    uint32_t generation; /* of that half; 0 while neither holds a log */
    int record_count;
    bool is_untouched; /* there is no log, and the second half is as the factory left it */
    bool spare_is_erased;
    bool seal_is_damaged;
    bool read_only; /* the log is beyond this version, which must not harm it */
    bool playing;
    bool failed;
    bool keeps_spare;
    bool is_erasing;       /* the spare area, beside play */
    uint32_t erased_bytes; /* of it, so far */
    uint32_t quiet_ticks;
    int game_count, cartridge_count;
    uint32_t games[SAVE_LOG_GAMES_MAX];
    save_log_record_t records[SAVE_LOG_INDEX_SIZE]; /* in the order in which they were written */
};

/* Reads the log and writes nothing. Blank or foreign flash opens as an empty log. */
void save_log_open(save_log_t *log, const flash_t *flash);

/* Builds the index afresh, so that a damaged record gives way to its older value. */
void save_log_rescan(save_log_t *log);

/* The key space of a game. Never SAVE_LOG_CONSOLE_OWNER. */
uint32_t save_log_owner(const char *game_id);

/* Keeps room for this game, which the others then cannot take. */
void save_log_add_game(save_log_t *log, const char *game_id);

/* Keeps a little room for each of so many cartridges. With any, no erase runs beside play, as
 * their code may be in the same bank. */
void save_log_set_cartridges(save_log_t *log, int count);

/* While true, a flash whose erases stall the processor is not erased; a write that would need an
 * erase fails instead. After save_log_tidy() there is room for about half the flash. */
void save_log_set_playing(save_log_t *log, bool playing);

/* Erases ahead, which can take seconds. Call it whenever play stops: it costs nothing unless
 * save_log_needs_tidy(). A flash that can erase beside play is left to save_log_tick(). */
void save_log_tidy(save_log_t *log);
bool save_log_needs_tidy(const save_log_t *log);

/* Call it once a tick. It never waits, and has no bearing on which saves succeed. */
void save_log_tick(save_log_t *log);

/* The spare half is lent out while cartridges are moved, which nobody does during play.
 * `clear` erases it, and makes sure that one value of `size` bytes can then be written without it.
 * The next two give its offset: `use` for writing to it. While it is kept, it is erased only when a
 * save needs it. */
bool save_log_clear_spare(save_log_t *log, uint16_t size);
uint32_t save_log_spare(const save_log_t *log);
uint32_t save_log_use_spare(save_log_t *log);
void save_log_keep_spare(save_log_t *log, bool keeps);

/* Removes all the records of these games, or none. No game may be named twice. */
bool save_log_remove_owners(save_log_t *log, const uint32_t *owners, int count);
bool save_log_has_owner(const save_log_t *log, uint32_t owner);

typedef enum {
    SAVE_RESTORED,
    SAVE_NO_ROOM,
    SAVE_HAS_NEWER, /* a record of the log has a higher version than the batch gives it */
    SAVE_NOT_STORED,
} save_restore_t;

/* Writes all of the batch or none of it, even if the power fails. */
save_restore_t save_log_restore(save_log_t *log, const save_batch_t *batch);

/* Whether all that was written will outlast the program. */
bool save_log_keep(const save_log_t *log);

/* True once after any write or removal has failed. */
bool save_log_take_failure(save_log_t *log);

/* Visits every record, the last written last. `visit` may read the log but not write to it. */
void save_log_each(const save_log_t *log,
                   void (*visit)(void *context, const save_log_record_t *record), void *context);

/* NULL if there is no such record. The pointer lasts until the next call that is not const. */
const save_log_record_t *save_log_find(const save_log_t *log, uint32_t owner, uint8_t key);

/* Copies `size` bytes of a value, from its byte `offset` on. False if they lie outside it. */
bool save_log_read_part(const save_log_t *log, const save_log_record_t *record, size_t offset,
                        void *out, size_t size);

/* For the other files of the log. */

/* Whether `record` gives way to the batch. */
bool save_batch_replaces(const save_batch_t *batch, const save_log_record_t *record);

/* Writes a batch that is known to fit. A batch of one may be a removal, of size SAVE_REMOVED. */
bool save_log_write(save_log_t *log, const save_batch_t *batch);

#endif

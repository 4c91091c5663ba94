/* backup.h - saved records as text, for backups and for the start of a recording:
 *
 *     begin-backup
 *     save <owner> <key> <version> <size> <checksum>
 *     data <up to 48 bytes in hexadecimal>
 *     end-backup <records> <checksum>
 *
 * The first and last lines are the marks, which are optional as a pair. Records are gathered in
 * memory and then restored together. A function that can fail returns NULL, or the cause. */
#ifndef CONSOLE_BACKUP_H
#define CONSOLE_BACKUP_H

#include "kit/base/text.h"
#include "kit/storage/save_log.h"

#define BACKUP_BEGIN "begin-backup"
#define BACKUP_END "end-backup"

typedef struct {
    save_log_record_t entries[SAVE_LOG_INDEX_SIZE]; /* `offset` is the place in `values` */
    int count;
    uint8_t *values;
    uint32_t capacity, used;
    uint32_t missing_bytes; /* of the last record */
    uint32_t checksum;      /* that its save line gave */
    bool is_marked;         /* it began with a mark */
    bool has_ended;
} backup_t;

/* Writes every record of the log, between marks. */
void backup_write(save_log_t *log, const text_sink_t *out);

/* Starts with no records. Their values will go to `memory`. */
void backup_open(backup_t *backup, void *memory, size_t capacity);

bool backup_is_command(const char *name);

/* Takes one line, for which backup_is_command. After an error the backup must be opened afresh. */
const char *backup_read_line(backup_t *backup, const char *name, const char *argument);

/* Says what is lacking, if the text cannot end here. */
const char *backup_check_whole(const backup_t *backup);

/* All of a backup that is whole, or nothing. A marked one replaces all records of the games that it
 * holds; without marks, each record replaces only the one with its key. */
const char *backup_restore(save_log_t *log, const backup_t *backup);

#endif

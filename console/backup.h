/* backup.h - saved records as text, for backups and for the start of a recording:
 *
 *     save <owner> <key> <version> <size> <checksum>
 *     data <up to 48 bytes in hexadecimal>
 */
#ifndef CONSOLE_BACKUP_H
#define CONSOLE_BACKUP_H

#include "kit/base/text.h"
#include "kit/storage/saves.h"

typedef struct {
    uint32_t owner;
    uint8_t key, version;
    uint16_t size;
    uint8_t bytes[SAVES_RECORD_BYTES_MAX];
} backup_record_t;

/* All zeros waits for a `save` line. */
typedef struct {
    backup_record_t record;
    uint32_t crc;
    uint16_t received;
    bool receiving; /* false after a line was taken: `record` is whole and checked */
} backup_reader_t;

/* Writes every record of the log. */
void backup_write(save_log_t *log, const text_sink_t *out);

/* Each takes the rest of its line, and returns NULL or the cause of an error. */
const char *backup_read_save(backup_reader_t *reader, const char *argument);
const char *backup_read_data(backup_reader_t *reader, const char *argument);

/* Writes a record that was read. */
const char *backup_restore(save_log_t *log, const backup_record_t *record);

#endif

#include "console/backup.h"

#include <string.h>

#include "console/words.h"
#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "kit/base/pack.h"

enum { LINE_BYTES = 48 };

typedef struct {
    const save_log_t *log;
    const text_sink_t *out;
    unsigned count;
    uint32_t total;
} writer_t;

/* Joins the value's own CRC to the numbers that place it, so that noise can change neither. */
static uint32_t checksum(const save_log_record_t *record)
{
    uint8_t bytes[6];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, record->owner, 4);
    pack_number(&pack, record->key, 1);
    pack_number(&pack, record->version, 1);
    return crc32_add(record->crc, bytes, pack.size);
}

static void write_record(void *context, const save_log_record_t *record)
{
    writer_t *writer = context;

    if (record->owner == SAVE_LOG_CONSOLE_OWNER && record->key == SAVE_LOG_KEY_PACKING) {
        return;
    }
    writer->count++;
    writer->total += checksum(record);
    text_print(writer->out, "save %u %u %u %u %u\n", (unsigned)record->owner, record->key,
               record->version, record->size, (unsigned)checksum(record));
    for (int offset = 0; offset < record->size; offset += LINE_BYTES) {
        const int count = int_min(LINE_BYTES, record->size - offset);
        uint8_t bytes[LINE_BYTES] = {0};

        /* If this fails, so does the checksum, and the record is refused when it is read. */
        save_log_read_part(writer->log, record, (size_t)offset, bytes, (size_t)count);
        text_print(writer->out, "data ");
        for (int i = 0; i < count; i++) {
            text_print(writer->out, "%02x", bytes[i]);
        }
        text_print(writer->out, "\n");
    }
}

void backup_write(save_log_t *log, const text_sink_t *out)
{
    writer_t writer = {.log = log, .out = out};

    text_print(out, BACKUP_BEGIN "\n");
    save_log_each(log, write_record, &writer);
    text_print(out, BACKUP_END " %u %u\n", writer.count, (unsigned)writer.total);
}

void backup_open(backup_t *backup, void *memory, size_t capacity)
{
    memset(backup, 0, sizeof *backup);
    backup->values = memory;
    backup->capacity = (uint32_t)capacity;
}

static uint32_t value_crc(const backup_t *backup, const save_log_record_t *record)
{
    return crc32_add(0, backup->values + record->offset, record->size);
}

static const char *check_last_record(backup_t *backup)
{
    save_log_record_t *record = &backup->entries[backup->count - 1];

    if (backup->missing_bytes > 0) {
        return NULL;
    }
    record->crc = value_crc(backup, record);
    return checksum(record) == backup->checksum ? NULL : "the record does not match its checksum";
}

/* Of two records with one key, the later counts. */
static void drop_earlier(backup_t *backup, const save_log_record_t *later)
{
    int kept = 0;

    backup->used = 0;
    for (int i = 0; i < backup->count; i++) {
        save_log_record_t record = backup->entries[i];
        if (record.owner != later->owner || record.key != later->key) {
            if (record.offset != backup->used) {
                memmove(backup->values + backup->used, backup->values + record.offset, record.size);
                record.offset = backup->used;
            }
            backup->used += record.size;
            backup->entries[kept++] = record;
        }
    }
    backup->count = kept;
}

static const char *read_save(backup_t *backup, const char *argument)
{
    int64_t owner, key, version, size, crc;

    if (!words_number(&argument, 0, UINT32_MAX, &owner) ||
        !words_number(&argument, 0, UINT8_MAX, &key) ||
        !words_number(&argument, 0, UINT8_MAX, &version) ||
        !words_number(&argument, 0, SAVES_RECORD_BYTES_MAX, &size) ||
        !words_number(&argument, 0, UINT32_MAX, &crc) || *argument != '\0') {
        return "save takes five numbers: owner, key, version, size and checksum";
    }
    save_log_record_t record = {.owner = (uint32_t)owner,
                                .key = (uint8_t)key,
                                .version = (uint8_t)version,
                                .size = (uint16_t)size};
    drop_earlier(backup, &record);
    if (backup->count == COUNT_OF(backup->entries) ||
        record.size > backup->capacity - backup->used) {
        return "the backup is too large for this console";
    }
    record.offset = backup->used;
    backup->entries[backup->count++] = record;
    backup->checksum = (uint32_t)crc;
    backup->missing_bytes = record.size;
    return check_last_record(backup);
}

static int hex_value(char digit)
{
    return digit <= '9' ? digit - '0' : (digit | ('a' - 'A')) - 'a' + 10;
}

static const char *read_data(backup_t *backup, const char *argument)
{
    const size_t digits = strspn(argument, "0123456789abcdefABCDEF");

    if (backup->missing_bytes == 0) {
        return "data must follow a save line";
    }
    if (digits == 0 || digits % 2 != 0 || argument[digits] != '\0') {
        return "data takes pairs of hexadecimal digits";
    }
    if (digits / 2 > backup->missing_bytes) {
        return "there is more data than the save line says";
    }
    for (size_t i = 0; i < digits; i += 2, backup->missing_bytes--) {
        backup->values[backup->used++] =
            (uint8_t)(hex_value(argument[i]) << 4 | hex_value(argument[i + 1]));
    }
    return check_last_record(backup);
}

static const char *read_begin(backup_t *backup, const char *argument)
{
    if (backup->is_marked || backup->count > 0) {
        return "the backup above has no end";
    }
    backup->is_marked = true;
    return *argument == '\0' ? NULL : "nothing may follow " BACKUP_BEGIN;
}

static const char *read_end(backup_t *backup, const char *argument)
{
    int64_t count, given_total;
    uint32_t total = 0;

    if (!backup->is_marked) {
        return "the start of the backup is missing";
    }
    if (!words_number(&argument, 0, INT32_MAX, &count) ||
        !words_number(&argument, 0, UINT32_MAX, &given_total) || *argument != '\0') {
        return "the backup is cut off in its last line";
    }
    for (int i = 0; i < backup->count; i++) {
        total += checksum(&backup->entries[i]);
    }
    backup->has_ended = count == backup->count && given_total == total;
    return backup->has_ended ? NULL : "the backup is cut off, or lacks some of its records";
}

bool backup_is_command(const char *name)
{
    return text_equal(name, "save") || text_equal(name, "data") || text_equal(name, BACKUP_BEGIN) ||
           text_equal(name, BACKUP_END);
}

const char *backup_read_line(backup_t *backup, const char *name, const char *argument)
{
    if (text_equal(name, "data")) {
        return read_data(backup, argument);
    }
    if (backup->missing_bytes > 0) {
        return "the save above lacks some of its data";
    }
    if (text_equal(name, "save")) {
        return read_save(backup, argument);
    }
    return (text_equal(name, BACKUP_BEGIN) ? read_begin : read_end)(backup, argument);
}

const char *backup_check_whole(const backup_t *backup)
{
    if (backup->missing_bytes > 0) {
        return "the last save lacks some of its data";
    }
    return backup->is_marked && !backup->has_ended ? "the backup is cut off: it has no " BACKUP_END
                                                   : NULL;
}

const char *backup_restore(save_log_t *log, const backup_t *backup)
{
    static const char *const causes[] = {
        [SAVE_NO_ROOM] = "nothing was restored: there is no room for these records",
        [SAVE_HAS_NEWER] = "nothing was restored: the console holds a newer version of a record",
        [SAVE_NOT_STORED] = "nothing was restored: the saves cannot be written",
    };
    const save_batch_t batch = {.records = backup->entries,
                                .count = backup->count,
                                .values = backup->values,
                                .replaces_games = backup->is_marked};

    /* The memory may be the arena, which a game can have taken meanwhile. */
    for (int i = 0; i < backup->count; i++) {
        if (value_crc(backup, &backup->entries[i]) != backup->entries[i].crc) {
            return "nothing was restored: the console was used meanwhile";
        }
    }
    return causes[save_log_restore(log, &batch)];
}

#include "console/backup.h"

#include <string.h>

#include "console/words.h"
#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "kit/base/pack.h"
#include "kit/storage/save_log.h"

enum { LINE_BYTES = 48 };

typedef struct {
    const save_log_t *log;
    const text_sink_t *out;
} writer_t;

/* Joins the value's own CRC to the numbers that place it, so that noise can change neither. */
static uint32_t checksum(uint32_t owner, uint8_t key, uint8_t version, uint32_t value_crc)
{
    uint8_t bytes[6];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, owner, 4);
    pack_number(&pack, key, 1);
    pack_number(&pack, version, 1);
    return crc32_add(value_crc, bytes, pack.size);
}

static void write_record(void *context, const save_log_record_t *record)
{
    const writer_t *writer = context;

    text_print(writer->out, "save %u %u %u %u %u\n", (unsigned)record->owner, record->key,
               record->version, record->size,
               (unsigned)checksum(record->owner, record->key, record->version, record->crc));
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
    save_log_each(log, write_record, &writer);
}

static const char *check_if_whole(backup_reader_t *reader)
{
    const backup_record_t *record = &reader->record;

    reader->receiving = reader->received < record->size;
    if (!reader->receiving && reader->crc != checksum(record->owner, record->key, record->version,
                                                      crc32_add(0, record->bytes, record->size))) {
        return "the record does not match its checksum";
    }
    return NULL;
}

const char *backup_read_save(backup_reader_t *reader, const char *argument)
{
    int64_t owner, key, version, size, crc;

    reader->receiving = false;
    if (!words_number(&argument, 0, UINT32_MAX, &owner) ||
        !words_number(&argument, 0, UINT8_MAX, &key) ||
        !words_number(&argument, 0, UINT8_MAX, &version) ||
        !words_number(&argument, 0, SAVES_RECORD_BYTES_MAX, &size) ||
        !words_number(&argument, 0, UINT32_MAX, &crc) || *argument != '\0') {
        return "save takes five numbers: owner, key, version, size and checksum";
    }
    reader->record.owner = (uint32_t)owner;
    reader->record.key = (uint8_t)key;
    reader->record.version = (uint8_t)version;
    reader->record.size = (uint16_t)size;
    reader->crc = (uint32_t)crc;
    reader->received = 0;
    return check_if_whole(reader);
}

static int hex_value(char digit)
{
    return digit <= '9' ? digit - '0' : (digit | ('a' - 'A')) - 'a' + 10;
}

const char *backup_read_data(backup_reader_t *reader, const char *argument)
{
    const size_t digits = strspn(argument, "0123456789abcdefABCDEF");

    if (!reader->receiving) {
        return "data must follow a save line";
    }
    reader->receiving = false;
    if (digits == 0 || digits % 2 != 0 || argument[digits] != '\0') {
        return "data takes pairs of hexadecimal digits";
    }
    if (digits / 2 > (size_t)(reader->record.size - reader->received)) {
        return "there is more data than the save line says";
    }
    for (size_t i = 0; i < digits; i += 2) {
        reader->record.bytes[reader->received++] =
            (uint8_t)(hex_value(argument[i]) << 4 | hex_value(argument[i + 1]));
    }
    return check_if_whole(reader);
}

const char *backup_restore(save_log_t *log, const backup_record_t *record)
{
    const saves_t saves = {.log = log, .owner = record->owner};

    return saves_write(&saves, record->key, record->version, record->bytes, record->size)
               ? NULL
               : "the record was not stored: the flash is full or failing, or holds a newer "
                 "version";
}

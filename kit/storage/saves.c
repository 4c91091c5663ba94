#include "kit/storage/saves.h"

#include "kit/base/crc32.h"
#include "kit/base/pack.h"
#include "kit/storage/save_format.h"
#include "kit/storage/save_room.h"

enum { NUMBER_VERSION = 1, NUMBER_BYTES = 4 };

bool saves_read(const saves_t *saves, uint8_t key, void *out, size_t capacity,
                saves_record_t *record)
{
    saves->log->quiet_ticks = 0;
    for (int attempt = 0; attempt < 2; attempt++) {
        const save_log_record_t *found = save_log_find(saves->log, saves->owner, key);
        if (found == NULL || found->size > capacity) {
            return false;
        }
        if (save_log_read_part(saves->log, found, 0, out, found->size) &&
            crc32_add(0, out, found->size) == found->crc) {
            *record = (saves_record_t){found->size, found->version};
            return true;
        }
        save_log_rescan(saves->log);
    }
    return false;
}

bool saves_exists(const saves_t *saves, uint8_t key)
{
    return save_log_find(saves->log, saves->owner, key) != NULL;
}

bool saves_is_newer(const saves_t *saves, uint8_t key, uint8_t than)
{
    const save_log_record_t *record = save_log_find(saves->log, saves->owner, key);
    const save_log_record_t *other = save_log_find(saves->log, saves->owner, than);

    return record != NULL && other != NULL && record > other;
}

static bool note_result(save_log_t *log, bool done)
{
    log->failed |= !done;
    return done;
}

bool saves_write(const saves_t *saves, uint8_t key, uint8_t version, const void *data, size_t size)
{
    save_log_t *log = saves->log;
    const save_log_record_t *old = save_log_find(log, saves->owner, key);

    if (size > SAVES_RECORD_BYTES_MAX || (old != NULL && old->version > version)) {
        return note_result(log, false);
    }
    if (old != NULL && old->version == version && old->size == size &&
        save_value_equals(log->flash, old, data)) {
        log->quiet_ticks = 0;
        return note_result(log, save_log_keep(log));
    }
    const save_log_record_t record = {.owner = saves->owner,
                                      .key = key,
                                      .version = version,
                                      .size = (uint16_t)size,
                                      .crc = crc32_add(0, data, size)};
    const save_batch_t batch = {.records = &record, .count = 1, .values = data};
    return note_result(log, save_room_allows_write(log, &batch) && save_log_write(log, &batch));
}

int32_t saves_read_number(const saves_t *saves, uint8_t key, int32_t otherwise)
{
    uint8_t bytes[NUMBER_BYTES];
    unpack_t unpack = {.bytes = bytes, .size = sizeof bytes};
    saves_record_t record;

    if (!saves_read(saves, key, bytes, sizeof bytes, &record) || record.size != sizeof bytes ||
        record.version != NUMBER_VERSION) {
        return otherwise;
    }
    return (int32_t)unpack_number(&unpack, NUMBER_BYTES, UINT32_MAX);
}

bool saves_write_number(const saves_t *saves, uint8_t key, int32_t value)
{
    uint8_t bytes[NUMBER_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, (uint32_t)value, NUMBER_BYTES);
    return saves_write(saves, key, NUMBER_VERSION, bytes, sizeof bytes);
}

bool saves_remove(const saves_t *saves, uint8_t key, uint8_t version)
{
    const save_log_record_t *old = save_log_find(saves->log, saves->owner, key);
    const save_log_record_t removal = {
        .owner = saves->owner, .key = key, .version = version, .size = SAVE_REMOVED};
    const save_batch_t batch = {.records = &removal, .count = 1};

    return old == NULL ||
           note_result(saves->log, old->version <= version && save_log_write(saves->log, &batch));
}

static bool has_newer(const save_log_t *log, const save_log_record_t *record)
{
    const save_log_record_t *old = save_log_find(log, record->owner, record->key);
    return old != NULL && old->version > record->version;
}

save_restore_t save_log_restore(save_log_t *log, const save_batch_t *batch)
{
    for (int i = 0; i < batch->count; i++) {
        if (has_newer(log, &batch->records[i])) {
            return SAVE_HAS_NEWER;
        }
    }
    if (!save_room_allows_restore(log, batch)) {
        return SAVE_NO_ROOM;
    }
    return batch->count == 0 || save_log_write(log, batch) ? SAVE_RESTORED : SAVE_NOT_STORED;
}

void saves_make_room(const saves_t *saves)
{
    const bool playing = saves->log->playing;

    save_log_set_playing(saves->log, false);
    save_log_tidy(saves->log);
    save_log_set_playing(saves->log, playing);
}

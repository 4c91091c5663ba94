#include "kit/storage/save_log.h"

#include <assert.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/storage/save_format.h"

/* A word that a power cut barely touched reads as erased, but may not take a write. */
enum { WRITE_ATTEMPTS = 3 };

_Static_assert(sizeof(save_log_t) <= 2048, "the console sets aside 2 KB for the log");

static uint32_t spare_area(const save_log_t *log)
{
    return save_area_bytes(log->flash) - log->area;
}

static uint32_t area_end(const save_log_t *log)
{
    return log->area + save_area_bytes(log->flash);
}

const save_log_record_t *save_log_find(const save_log_t *log, uint32_t owner, uint8_t key)
{
    for (int i = 0; i < log->record_count; i++) {
        if (log->records[i].key == key && log->records[i].owner == owner) {
            return &log->records[i];
        }
    }
    return NULL;
}

static void index_record(save_log_t *log, const save_log_record_t *record)
{
    const save_log_record_t *old = save_log_find(log, record->owner, record->key);
    const int at = old != NULL ? (int)(old - log->records) : log->record_count;

    if (record->size == SAVE_REMOVED) {
        if (old != NULL) {
            log->record_count--;
            memmove(&log->records[at], old + 1, (size_t)(log->record_count - at) * sizeof *old);
        }
    } else if (at == SAVE_LOG_INDEX_SIZE) {
        log->read_only = true; /* a compaction would drop what the index cannot hold */
    } else {
        log->records[at] = *record;
        log->record_count += old == NULL;
    }
}

/* Damage ends nothing: the scan steps over it block by block, to the end of the area. */
static void scan_records(save_log_t *log)
{
    uint32_t offset = log->area + SAVE_FIRST_RECORD;

    log->end = offset;
    while (offset < area_end(log)) {
        save_log_record_t record;
        const save_block_t block = save_header_read(log->flash, log->generation, offset, &record);
        uint32_t next = offset + SAVE_BLOCK_BYTES;
        const uint32_t used =
            block == SAVE_BLOCK_HEADER ? offset + save_record_bytes(record.size) : next;

        if (block == SAVE_BLOCK_HEADER && save_value_is_intact(log->flash, &record)) {
            index_record(log, &record);
            next = used;
        }
        if (block != SAVE_BLOCK_BLANK && used > log->end) {
            log->end = used;
        }
        offset = next;
    }
}

void save_log_rescan(save_log_t *log)
{
    const uint32_t second_area = save_area_bytes(log->flash);
    const save_seal_t first = save_seal_read(log->flash, 0);
    const save_seal_t second = save_seal_read(log->flash, second_area);
    const bool first_is_newer = first.generation > second.generation;
    const save_seal_t seal = first_is_newer ? first : second;

    /* With no log yet, the second area counts as full, so the first write starts the first. */
    log->area = first_is_newer ? 0 : second_area;
    log->end = area_end(log);
    log->generation = seal.generation;
    log->record_count = 0;
    log->seal_is_damaged = seal.copies < SAVE_SEAL_COPIES;
    log->read_only = seal.format > SAVE_FORMAT || seal.generation == UINT32_MAX;
    if (seal.copies > 0 && seal.format <= SAVE_FORMAT) {
        scan_records(log);
    }
}

/* An erase that was cut short can read as blank and still not keep data, so only the mark is
 * believed, unless the log has never touched this chip. */
static void check_spare(save_log_t *log)
{
    const uint32_t spare = spare_area(log);

    log->is_untouched = log->generation == 0 && save_area_is_blank(log->flash, log->area, 0);
    log->spare_is_erased = (log->is_untouched || save_area_is_marked(log->flash, spare)) &&
                           save_area_is_blank(log->flash, spare, SAVE_BLOCK_BYTES);
}

void save_log_open(save_log_t *log, const flash_t *flash)
{
    assert(SAVE_BLOCK_BYTES % flash->word_bytes == 0);
    assert(save_area_bytes(flash) % flash->sector_bytes == 0);

    memset(log, 0, sizeof *log);
    log->flash = flash;
    save_log_rescan(log);
    check_spare(log);
}

static bool erase_spare(save_log_t *log)
{
    if (log->is_untouched) {
        log->is_untouched = false;
        save_area_mark(log->flash, log->area);
    }
    if (!log->spare_is_erased && !(log->playing && log->flash->erase_stalls)) {
        log->spare_is_erased = save_area_erase(log->flash, spare_area(log));
    }
    return log->spare_is_erased;
}

/* Copies the newest values to the spare area, which becomes the log only when it is sealed. */
static bool compact(save_log_t *log)
{
    if (!erase_spare(log)) {
        return false;
    }
    const uint32_t area = spare_area(log);
    const uint32_t generation = log->generation + 1;
    uint32_t end = area + SAVE_FIRST_RECORD;
    bool copied = true;

    log->spare_is_erased = false;
    for (int i = 0; i < log->record_count && copied; i++) {
        save_log_record_t *record = &log->records[i];
        const uint32_t from = record->offset;
        record->offset = end;
        end += save_record_bytes(record->size);
        copied = save_record_copy(log->flash, generation, record, from);
    }
    if (!copied || !save_seal_write(log->flash, area, generation)) {
        save_log_rescan(log);
        return false;
    }
    log->area = area;
    log->end = end;
    log->generation = generation;
    log->seal_is_damaged = false;
    log->read_only = generation == UINT32_MAX;
    if (generation == 1) {
        check_spare(log);
    }
    return true;
}

static uint32_t room_after_compaction(const save_log_t *log)
{
    uint32_t room = save_area_bytes(log->flash) - SAVE_FIRST_RECORD;
    for (int i = 0; i < log->record_count; i++) {
        room -= save_record_bytes(log->records[i].size);
    }
    return room;
}

bool save_log_append(save_log_t *log, save_log_record_t record, const void *value)
{
    const uint32_t size = save_record_bytes(record.size);
    /* Values always leave one block free, so that even a full log has room for a removal. */
    const uint32_t needed = size + (record.size == SAVE_REMOVED ? 0 : SAVE_BLOCK_BYTES);

    if (needed > room_after_compaction(log)) {
        return false;
    }
    for (int attempt = 0; attempt < WRITE_ATTEMPTS && !log->read_only; attempt++) {
        if (size > area_end(log) - log->end && (!compact(log) || size > area_end(log) - log->end)) {
            continue;
        }
        record.offset = log->end;
        log->end += size;
        if (save_record_write(log->flash, log->generation, &record, value)) {
            index_record(log, &record);
            return true;
        }
    }
    return false;
}

bool save_log_needs_tidy(const save_log_t *log)
{
    return !log->read_only && (log->seal_is_damaged || !log->spare_is_erased);
}

void save_log_tidy(save_log_t *log)
{
    if (!log->read_only && log->seal_is_damaged) {
        compact(log);
    }
    if (!log->read_only) {
        erase_spare(log);
    }
}

uint32_t save_log_owner(const char *game_id)
{
    const uint32_t owner = crc32_add(0, game_id, strlen(game_id));
    return owner == SAVE_LOG_CONSOLE_OWNER ? owner + 1 : owner;
}

void save_log_set_playing(save_log_t *log, bool playing)
{
    log->playing = playing;
}

bool save_log_take_failure(save_log_t *log)
{
    const bool failed = log->failed;
    log->failed = false;
    return failed;
}

void save_log_each(const save_log_t *log,
                   void (*visit)(void *context, const save_log_record_t *record), void *context)
{
    for (int i = 0; i < log->record_count; i++) {
        visit(context, &log->records[i]);
    }
}

bool save_log_read_part(const save_log_t *log, const save_log_record_t *record, size_t offset,
                        void *out, size_t size)
{
    if (offset > record->size || size > record->size - offset) {
        return false;
    }
    const uint32_t start = record->offset + SAVE_BLOCK_BYTES + (uint32_t)offset;
    return size == 0 || log->flash->read(log->flash->context, start, out, (uint32_t)size);
}

#include "kit/storage/save_log.h"

#include <assert.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/storage/save_format.h"

/* A word that a power cut barely touched reads as erased, but may not take a write. */
enum { WRITE_ATTEMPTS = 3 };

_Static_assert(sizeof(save_log_t) <= 3072, "the console sets aside 3 KB for the log");
_Static_assert((int)SAVE_LOG_SPARE_HEAD_BYTES == (int)SAVE_FIRST_RECORD, "it hides the seals");

uint32_t save_log_spare(const save_log_t *log)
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

    if (old != NULL) {
        const int at = (int)(old - log->records);
        log->record_count--;
        memmove(&log->records[at], old + 1, (size_t)(log->record_count - at) * sizeof *old);
    }
    if (record->size == SAVE_REMOVED) {
        return;
    }
    if (log->record_count == SAVE_LOG_INDEX_SIZE) {
        log->read_only = true; /* a compaction would drop what the index cannot hold */
    } else {
        log->records[log->record_count++] = *record;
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
    const uint32_t spare = save_log_spare(log);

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

static bool erases_beside_play(const save_log_t *log)
{
    return log->flash->begin_erase != NULL && log->cartridge_count == 0 && !log->keeps_spare;
}

/* Takes the result of the sector that was being erased beside play, waiting for it if need be. */
static void finish_sector(save_log_t *log)
{
    const flash_t *flash = log->flash;

    log->is_erasing = false;
    log->erased_bytes =
        flash->finish_erase(flash->context) ? log->erased_bytes + flash->sector_bytes : 0;
}

/* Comes before any erase, after which blank flash can no longer be taken for new. */
static void mark_as_used(save_log_t *log)
{
    if (log->is_untouched) {
        log->is_untouched = false;
        save_area_mark(log->flash, log->area);
    }
}

static bool erase_spare(save_log_t *log)
{
    mark_as_used(log);
    if (log->is_erasing) {
        finish_sector(log);
    }
    if (!log->spare_is_erased && !(log->playing && log->flash->erase_stalls)) {
        log->spare_is_erased = save_area_erase(log->flash, save_log_spare(log), log->erased_bytes);
        log->erased_bytes = 0;
    }
    return log->spare_is_erased;
}

/* The chip can be neither read nor written while it erases, so this waits for a lull. After a
 * failure it waits for the next one. */
void save_log_tick(save_log_t *log)
{
    const flash_t *flash = log->flash;

    if (!erases_beside_play(log) || log->spare_is_erased || log->read_only) {
        return;
    }
    bool goes_on = ++log->quiet_ticks == SAVE_LOG_QUIET_TICKS;
    if (log->is_erasing) {
        if (flash->is_erasing(flash->context)) {
            return;
        }
        finish_sector(log);
        goes_on = log->erased_bytes > 0;
    }
    if (log->erased_bytes == save_area_bytes(flash)) {
        erase_spare(log);
    } else if (goes_on) {
        mark_as_used(log);
        log->is_erasing = save_sector_begin_erase(flash, save_log_spare(log), log->erased_bytes);
    }
}

bool save_batch_replaces(const save_batch_t *batch, const save_log_record_t *record)
{
    const bool any_key = batch->replaces_games && record->owner != SAVE_LOG_CONSOLE_OWNER;

    for (int i = 0; i < batch->count; i++) {
        if (batch->records[i].owner == record->owner &&
            (any_key || batch->records[i].key == record->key)) {
            return true;
        }
    }
    return false;
}

bool save_log_keep(const save_log_t *log)
{
    return log->flash->keep == NULL || log->flash->keep(log->flash->context);
}

/* Writes one record of the batch at the end of the log. A try that fails still takes its room. */
static bool append(save_log_t *log, const save_batch_t *batch, int index)
{
    save_log_record_t record = batch->records[index];
    const uint8_t *value = record.offset > 0 ? batch->values + record.offset : batch->values;

    record.offset = log->end;
    log->end += save_record_bytes(record.size);
    if (!save_record_write(log->flash, log->generation, &record, value)) {
        return false;
    }
    index_record(log, &record);
    return true;
}

/* Starts the next generation in the spare area, with the records that the batch leaves. */
static bool move_records(save_log_t *log, const save_batch_t *batch)
{
    const int count = log->record_count;
    bool copied = true;

    log->area = save_log_spare(log);
    log->end = log->area + SAVE_FIRST_RECORD;
    log->generation++;
    log->spare_is_erased = false;
    log->record_count = 0;
    for (int i = 0; i < count && copied; i++) {
        save_log_record_t record = log->records[i];
        const uint32_t from = record.offset;
        if (!save_batch_replaces(batch, &record)) {
            record.offset = log->end;
            log->end += save_record_bytes(record.size);
            log->records[log->record_count++] = record;
            copied = save_record_copy(log->flash, log->generation, &record, from);
        }
    }
    return copied;
}

/* Writes the newest values, and then the batch, to the spare area. That becomes the log only when
 * it is sealed, so the batch takes effect all at once. */
static bool compact(save_log_t *log, const save_batch_t *batch)
{
    if (!erase_spare(log)) {
        return false;
    }
    bool written = move_records(log, batch);
    const uint32_t generation = log->generation;

    for (int i = 0; i < batch->count && written; i++) {
        written = batch->records[i].size == SAVE_REMOVED || append(log, batch, i);
    }
    save_log_keep(log); /* a disk must not get the seal before the records */
    if (!written || !save_seal_write(log->flash, log->area, generation)) {
        save_log_rescan(log);
        return log->generation == generation; /* one copy of the seal is enough */
    }
    log->seal_is_damaged = false;
    log->read_only = generation == UINT32_MAX;
    if (generation == 1) {
        check_spare(log);
    }
    return true;
}

bool save_log_write(save_log_t *log, const save_batch_t *batch)
{
    const bool is_one_step = batch->count == 1 && !batch->replaces_games;

    log->quiet_ticks = 0;
    for (int attempt = 0; attempt < WRITE_ATTEMPTS && !log->read_only; attempt++) {
        const bool can_append =
            is_one_step && save_record_bytes(batch->records[0].size) <= area_end(log) - log->end;
        if (can_append ? append(log, batch, 0) : compact(log, batch)) {
            return save_log_keep(log);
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
    if (log->keeps_spare) {
        return;
    }
    if (!log->read_only && log->seal_is_damaged) {
        compact(log, &(save_batch_t){0});
    }
    if (!log->read_only && !erases_beside_play(log)) {
        erase_spare(log);
    }
}

bool save_log_clear_spare(save_log_t *log, uint16_t size)
{
    const uint32_t needed = WRITE_ATTEMPTS * save_record_bytes(size);

    return !log->read_only &&
           (needed <= area_end(log) - log->end || compact(log, &(save_batch_t){0})) &&
           needed <= area_end(log) - log->end && erase_spare(log);
}

uint32_t save_log_use_spare(save_log_t *log)
{
    log->spare_is_erased = false;
    return save_log_spare(log);
}

void save_log_keep_spare(save_log_t *log, bool keeps)
{
    log->keeps_spare = keeps;
}

bool save_log_has_owner(const save_log_t *log, uint32_t owner)
{
    for (int i = 0; i < log->record_count; i++) {
        if (log->records[i].owner == owner) {
            return true;
        }
    }
    return false;
}

bool save_log_remove_owners(save_log_t *log, const uint32_t *owners, int count)
{
    save_log_record_t removals[SAVE_LOG_INDEX_SIZE];
    save_batch_t batch = {.records = removals, .replaces_games = true};

    for (int i = 0; i < count; i++) {
        if (save_log_has_owner(log, owners[i])) {
            removals[batch.count++] = (save_log_record_t){.owner = owners[i], .size = SAVE_REMOVED};
        }
    }
    return batch.count == 0 || save_log_write(log, &batch);
}

uint32_t save_log_owner(const char *game_id)
{
    const uint32_t owner = crc32_add(0, game_id, strlen(game_id));
    return owner == SAVE_LOG_CONSOLE_OWNER ? owner + 1 : owner;
}

void save_log_add_game(save_log_t *log, const char *game_id)
{
    if (log->game_count < SAVE_LOG_GAMES_MAX) {
        log->games[log->game_count++] = save_log_owner(game_id);
    }
}

void save_log_set_cartridges(save_log_t *log, int count)
{
    log->cartridge_count = count;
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

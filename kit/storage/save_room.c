#include "kit/storage/save_room.h"

#include "kit/base/maths.h"
#include "kit/storage/save_format.h"

/* The log runs out of either: places in its index, or bytes of flash. */
typedef enum { RECORDS, BYTES, MEASURES } measure_t;

/* What is kept back, in 512ths of the log. */
enum {
    PARTS = 512,
    GAMES_PARTS = PARTS / 2, /* shared equally among the console's games */
    SHARES_MIN = 4,
    CARTRIDGE_SHARES_MAX = 9,
};
static const int console_parts[MEASURES] = {26, 1};    /* 8 records; 256 bytes */
static const int cartridge_parts[MEASURES] = {13, 12}; /* 4 records; 3 KB */
static const int spare_parts[MEASURES] = {77, 12};     /* 24 records; 3 KB */

typedef struct {
    int room[MEASURES];
    int value_bytes;
} holding_t;

static void add(holding_t *holding, const save_log_record_t *record, const uint32_t *owner)
{
    if (owner == NULL || record->owner == *owner) {
        holding->room[RECORDS]++;
        holding->room[BYTES] += (int)save_record_bytes(record->size);
        holding->value_bytes += record->size;
    }
}

/* What one owner, or with NULL everybody, would hold once the batch is written. */
static holding_t held_after(const save_log_t *log, const save_batch_t *batch, const uint32_t *owner)
{
    holding_t holding = {0};

    for (int i = 0; i < log->record_count; i++) {
        if (!save_batch_replaces(batch, &log->records[i])) {
            add(&holding, &log->records[i], owner);
        }
    }
    for (int i = 0; i < batch->count; i++) {
        add(&holding, &batch->records[i], owner);
    }
    return holding;
}

static int part_of_log(const save_log_t *log, measure_t measure, int parts)
{
    return (measure == RECORDS ? SAVE_LOG_RECORDS_MAX : (int)save_area_bytes(log->flash)) * parts /
           PARTS;
}

/* How much of its `share` an owner has yet to take. */
static int unclaimed(const save_log_t *log, const save_batch_t *batch, uint32_t owner,
                     measure_t measure, int share)
{
    return int_max(0, share - held_after(log, batch, &owner).room[measure]);
}

static int kept_for_console(const save_log_t *log, const save_batch_t *batch, measure_t measure)
{
    return unclaimed(log, batch, SAVE_LOG_CONSOLE_OWNER, measure,
                     part_of_log(log, measure, console_parts[measure]));
}

static bool is_built_in(const save_log_t *log, uint32_t owner)
{
    int index = 0;

    while (index < log->game_count && log->games[index] != owner) {
        index++;
    }
    return index < log->game_count;
}

/* A game that stays within its own share need not mind the others'. A cartridge always minds the
 * built-in games, as there can be more cartridges than shares. */
static int kept_for_games(const save_log_t *log, const save_batch_t *batch, measure_t measure)
{
    const int share = part_of_log(log, measure, GAMES_PARTS) / int_max(SHARES_MIN, log->game_count);
    const int cartridge_share = part_of_log(log, measure, cartridge_parts[measure]);
    const int held = held_after(log, batch, &batch->records[0].owner).room[measure];
    const bool is_cartridge =
        log->cartridge_count > 0 && !is_built_in(log, batch->records[0].owner);
    int kept = 0;

    for (int i = 0; i < log->game_count && (is_cartridge || held > share); i++) {
        kept += unclaimed(log, batch, log->games[i], measure, share);
    }
    if (held > (is_cartridge ? cartridge_share : share)) {
        kept +=
            int_min(log->cartridge_count - is_cartridge, CARTRIDGE_SHARES_MAX) * cartridge_share;
    }
    /* One more share is for what the console notes about cartridges. */
    return kept +
           (log->cartridge_count > 0 && (is_cartridge || held > share) ? cartridge_share : 0);
}

/* What takes no more room than before is always allowed, however full the log is. */
static bool leaves_free(const save_log_t *log, const save_batch_t *batch, measure_t measure,
                        int kept)
{
    const int whole = part_of_log(log, measure, PARTS) - (measure == BYTES ? SAVE_FIRST_RECORD : 0);
    const int after = held_after(log, batch, NULL).room[measure];

    return after + kept <= whole ||
           after <= held_after(log, &(save_batch_t){0}, NULL).room[measure];
}

static bool is_within_limits(const save_log_t *log, const save_batch_t *batch,
                             const save_log_record_t *record)
{
    const holding_t own = held_after(log, batch, &record->owner);

    return own.value_bytes <= SAVES_BYTES_MAX &&
           (own.room[RECORDS] <= SAVES_RECORDS_MAX ||
            save_log_find(log, record->owner, record->key) != NULL);
}

bool save_room_allows_write(const save_log_t *log, const save_batch_t *batch)
{
    const bool is_game = batch->records[0].owner != SAVE_LOG_CONSOLE_OWNER;
    bool allowed = is_within_limits(log, batch, &batch->records[0]);

    for (measure_t measure = 0; measure < MEASURES && allowed; measure++) {
        const int kept =
            is_game ? kept_for_console(log, batch, measure) + kept_for_games(log, batch, measure)
                    : 0;
        allowed = leaves_free(log, batch, measure, kept);
    }
    return allowed;
}

/* A whole backup once fitted a console, and has to fit the next. Loose records may be anything, so
 * they also leave enough for the games to go on saving. */
bool save_room_allows_restore(const save_log_t *log, const save_batch_t *batch)
{
    bool allowed = true;

    for (measure_t measure = 0; measure < MEASURES && allowed; measure++) {
        const int kept = batch->replaces_games ? kept_for_console(log, batch, measure)
                                               : part_of_log(log, measure, spare_parts[measure]);
        allowed = leaves_free(log, batch, measure, kept);
    }
    for (int i = 0; i < batch->count && allowed; i++) {
        allowed = is_within_limits(log, batch, &batch->records[i]);
    }
    return allowed;
}

#include "games/chess/shelf.h"

#include "games/chess/engine/engine.h"

_Static_assert((int)STORED_BYTES_MAX <= (int)SAVES_RECORD_BYTES_MAX, "the longest game fits");

enum { PREFERENCES_VERSION = 1, PREFERENCES_BYTES = 5, DEFAULT_LEVEL = 3 };

bool chess_shelf_put(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                     const chess_match_t *match, uint8_t flags)
{
    const size_t size = chess_stored_pack(match, flags, shelf->bytes);

    return saves_write(saves, key, STORED_VERSION, shelf->bytes, size);
}

static chess_shelf_status_t fetch(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                                  size_t *size)
{
    saves_record_t record;

    if (!saves_read(saves, key, shelf->bytes, sizeof shelf->bytes, &record)) {
        return saves_exists(saves, key) ? SHELF_DAMAGED : SHELF_EMPTY;
    }
    *size = record.size;
    return record.version == STORED_VERSION  ? SHELF_OK
           : record.version > STORED_VERSION ? SHELF_NEWER
                                             : SHELF_DAMAGED;
}

chess_shelf_status_t chess_shelf_peek(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                                      chess_stored_head_t *head)
{
    size_t size = 0;
    const chess_shelf_status_t status = fetch(shelf, saves, key, &size);

    return status != SHELF_OK || chess_stored_peek(shelf->bytes, size, head) ? status
                                                                             : SHELF_DAMAGED;
}

chess_shelf_status_t chess_shelf_get(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                                     chess_match_t *match, uint8_t *flags)
{
    size_t size = 0;
    const chess_shelf_status_t status = fetch(shelf, saves, key, &size);

    return status != SHELF_OK || chess_stored_unpack(shelf->bytes, size, match, flags)
               ? status
               : SHELF_DAMAGED;
}

chess_preferences_t chess_preferences_load(const saves_t *saves)
{
    const chess_preferences_t defaults = {.side = CHESS_WHITE, .level = DEFAULT_LEVEL};
    uint8_t bytes[PREFERENCES_BYTES];
    saves_record_t record;
    chess_preferences_t stored;

    if (!saves_read(saves, SHELF_KEY_PREFERENCES, bytes, sizeof bytes, &record) ||
        record.version != PREFERENCES_VERSION) {
        return defaults;
    }
    unpack_t unpack = {.bytes = bytes, .size = record.size};
    stored.side = (uint8_t)unpack_number(&unpack, 1, PREFER_RANDOM_SIDE);
    stored.level = (uint8_t)unpack_number(&unpack, 1, CHESS_MAX_LEVEL);
    stored.minutes = (uint8_t)unpack_number(&unpack, 1, UINT8_MAX);
    stored.increment_s = (uint8_t)unpack_number(&unpack, 1, stored.minutes > 0 ? UINT8_MAX : 0);
    stored.shows_gauge = unpack_number(&unpack, 1, true);
    return unpack_finished(&unpack) && stored.level >= CHESS_MIN_LEVEL ? stored : defaults;
}

void chess_preferences_save(const saves_t *saves, const chess_preferences_t *preferences)
{
    const uint8_t bytes[PREFERENCES_BYTES] = {preferences->side, preferences->level,
                                              preferences->minutes, preferences->increment_s,
                                              preferences->shows_gauge};

    saves_write(saves, SHELF_KEY_PREFERENCES, PREFERENCES_VERSION, bytes, sizeof bytes);
}

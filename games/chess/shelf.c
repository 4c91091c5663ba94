#include "games/chess/shelf.h"

#include <string.h>

#include "games/chess/engine/engine.h"
#include "kit/base/crc32.h"

enum { PREFERENCES_VERSION = 1, PREFERENCES_BYTES = 5, DEFAULT_LEVEL = 3 };

/* A tail is a head, the CRC of the base that it follows, and moves. */
enum {
    TAIL_CRC_BYTES = 4,
    TAIL_MOVES_AT = STORED_HEAD_BYTES + TAIL_CRC_BYTES,
    TAIL_MOVE_BYTES_MAX = 64,
    TAIL_BYTES_MAX = TAIL_MOVES_AT + TAIL_MOVE_BYTES_MAX,
};

_Static_assert(STORED_BYTES_MAX + TAIL_MOVE_BYTES_MAX <= SAVES_RECORD_BYTES_MAX, "all of it fits");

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
                                      chess_stored_head_t *head, pgn_tags_t *tags)
{
    size_t size = 0;
    const chess_shelf_status_t status = fetch(shelf, saves, key, &size);

    return status != SHELF_OK || chess_stored_peek(shelf->bytes, size, head, tags) ? status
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

static uint32_t body_crc(const chess_shelf_t *shelf, size_t size)
{
    return crc32_add(0, shelf->bytes + STORED_HEAD_BYTES, size - STORED_HEAD_BYTES);
}

static void put_tail(const chess_shelf_t *shelf, const saves_t *saves, size_t size)
{
    uint8_t tail[TAIL_BYTES_MAX];
    pack_t pack = {.bytes = tail, .capacity = sizeof tail};

    pack_bytes(&pack, shelf->bytes, STORED_HEAD_BYTES);
    pack_number(&pack, shelf->base_crc, TAIL_CRC_BYTES);
    pack_bytes(&pack, shelf->bytes + shelf->base_size, size - shelf->base_size);
    saves_write(saves, SHELF_KEY_TAIL, STORED_VERSION, tail, pack.size);
}

bool chess_shelf_put_progress(chess_shelf_t *shelf, const saves_t *saves,
                              const chess_match_t *match, uint8_t flags, size_t most_bytes)
{
    const size_t size = chess_stored_pack(match, flags, shelf->bytes);
    const size_t base_size = shelf->base_size;

    if (base_size > 0 && size >= base_size && size - base_size <= TAIL_MOVE_BYTES_MAX &&
        body_crc(shelf, base_size) == shelf->base_crc) {
        put_tail(shelf, saves, size);
    } else if (size > most_bytes) {
        return false;
    } else if (saves_write(saves, GAME_KEY_PROGRESS, STORED_VERSION, shelf->bytes, size)) {
        shelf->base_size = size;
        shelf->base_crc = body_crc(shelf, size);
        saves_remove(saves, SHELF_KEY_TAIL, STORED_VERSION);
    }
    return true;
}

/* Returns the size of the whole. A tail that was written for another base is ignored. */
static size_t splice_tail(chess_shelf_t *shelf, const saves_t *saves)
{
    uint8_t tail[TAIL_BYTES_MAX];
    saves_record_t record;

    if (!saves_read(saves, SHELF_KEY_TAIL, tail, sizeof tail, &record) ||
        record.version != STORED_VERSION || record.size < TAIL_MOVES_AT) {
        return shelf->base_size;
    }
    unpack_t crc = {.bytes = tail + STORED_HEAD_BYTES, .size = TAIL_CRC_BYTES};
    if (unpack_number(&crc, TAIL_CRC_BYTES, UINT32_MAX) != shelf->base_crc) {
        return shelf->base_size;
    }
    memcpy(shelf->bytes, tail, STORED_HEAD_BYTES);
    memcpy(shelf->bytes + shelf->base_size, tail + TAIL_MOVES_AT, record.size - TAIL_MOVES_AT);
    return shelf->base_size + record.size - TAIL_MOVES_AT;
}

chess_shelf_status_t chess_shelf_get_progress(chess_shelf_t *shelf, const saves_t *saves,
                                              chess_match_t *match, uint8_t *flags)
{
    size_t size = 0;
    const chess_shelf_status_t status = fetch(shelf, saves, GAME_KEY_PROGRESS, &size);

    if (status != SHELF_OK) {
        return status;
    }
    if (size < STORED_HEAD_BYTES || size > STORED_BYTES_MAX) {
        return SHELF_DAMAGED;
    }
    /* A tail that is older than its base belongs to a game that a restore replaced. */
    if (saves_is_newer(saves, GAME_KEY_PROGRESS, SHELF_KEY_TAIL)) {
        saves_remove(saves, SHELF_KEY_TAIL, STORED_VERSION);
    }
    shelf->base_size = size;
    shelf->base_crc = body_crc(shelf, size);
    return chess_stored_unpack(shelf->bytes, splice_tail(shelf, saves), match, flags)
               ? SHELF_OK
               : SHELF_DAMAGED;
}

void chess_shelf_drop_progress(chess_shelf_t *shelf, const saves_t *saves)
{
    if (saves_remove(saves, GAME_KEY_PROGRESS, STORED_VERSION)) {
        shelf->base_size = 0;
        saves_remove(saves, SHELF_KEY_TAIL, STORED_VERSION);
    }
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

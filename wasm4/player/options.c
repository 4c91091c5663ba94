#include "wasm4/player/options.h"

#include "kit/base/pack.h"

enum { KEY = 2, VERSION = 1, RECORD_BYTES = 3 };

wasm4_options_t wasm4_options_load(const game_io_t *io)
{
    /* A finger needs the large picture. Only a computer has both kinds of input, and there A is the
     * key Z and B the key X, which games name on their screens. */
    const wasm4_options_t usual = {.fills_height = io->board->has_touch,
                                   .a_is_z = io->board->has_touch && io->board->has_stick};
    uint8_t bytes[RECORD_BYTES];
    saves_record_t record;
    wasm4_options_t saved;

    if (!saves_read(&io->saves, KEY, bytes, sizeof bytes, &record) || record.version != VERSION) {
        return usual;
    }
    unpack_t unpack = {.bytes = bytes, .size = record.size};
    saved.fills_height = unpack_number(&unpack, 1, 1);
    saved.a_is_z = unpack_number(&unpack, 1, 1);
    saved.role = (uint8_t)unpack_number(&unpack, 1, WASM4_ROLES - 1);
    return unpack_finished(&unpack) ? saved : usual;
}

void wasm4_options_save(wasm4_options_t options, const game_io_t *io)
{
    const uint8_t bytes[RECORD_BYTES] = {options.fills_height, options.a_is_z, options.role};

    saves_write(&io->saves, KEY, VERSION, bytes, sizeof bytes);
}

/* Each block in turn, from the top, is put together in the save log's spare half, noted in the log,
 * erased, and copied back. Cartridges only move up, so what a block needs is never yet erased. */
#include "console/cart/flash/packing.h"

#include <string.h>

#include "console/cart/flash/chain.h"
#include "kit/base/crc32.h"

enum { NOTE_VERSION = 1, ATTEMPTS = 3, ERASED = 0xFF };

/* How far the packing has come, at the bottom of a block. */
typedef struct {
    uint32_t block;
    uint32_t to;       /* the new top of the link that reaches under it, or of the next */
    chain_link_t from; /* the old place of that link; no bytes if it is yet to be found */
} progress_t;

typedef struct {
    progress_t progress;
    uint32_t crc; /* of the block's new bytes */
    /* The first of those, which in the spare half might pass for the log's seal. */
    uint8_t head[SAVE_LOG_SPARE_HEAD_BYTES];
} note_t;

static uint32_t block_bytes(const flash_store_t *store)
{
    return store->log->flash->size_bytes / 2;
}

static saves_t saves_of(const flash_store_t *store)
{
    return (saves_t){.log = store->log, .owner = SAVE_LOG_CONSOLE_OWNER};
}

/* Puts in the spare half whatever part of these bytes belongs in the note's block. */
static bool stage(flash_store_t *store, note_t *note, uint32_t address, const uint8_t *bytes,
                  uint32_t size)
{
    int at = (int)(address - note->progress.block);
    const int end = int_min(at + (int)size, (int)block_bytes(store));

    for (; at < end && at < SAVE_LOG_SPARE_HEAD_BYTES; at++, bytes++) {
        if (at >= 0) {
            note->head[at] = *bytes;
        }
    }
    return at >= end || cart_chain_program(store->log->flash, save_log_use_spare(store->log) + at,
                                           bytes, (uint32_t)(end - at));
}

static bool stage_link(flash_store_t *store, note_t *note)
{
    const progress_t *progress = &note->progress;
    const uint32_t bytes = progress->from.bytes;
    const uint32_t from = progress->from.top - bytes, to = progress->to - bytes;
    const uint32_t block_end = progress->block + block_bytes(store);
    uint32_t seal[CHAIN_WORD_BYTES / sizeof(uint32_t)];
    uint8_t piece[CHAIN_PIECE_BYTES];
    cart_header_t header;

    /* What lies beyond has been moved already. If that includes some header, no code is left. */
    const uint32_t size =
        (uint32_t)int_min((int)(bytes - CART_STORE_ENTRY_BYTES), (int)(block_end - to));
    cart_read_header(chain_bytes(store, from), size, &header);
    cart_mover_t mover = cart_mover_start(&header, chain_bytes(store, from),
                                          chain_place(store, from), chain_place(store, to));

    for (uint32_t done = 0; done < size; done += sizeof piece) {
        const uint32_t count = (uint32_t)int_min((int)(size - done), sizeof piece);
        if (!cart_chain_read(store, from + done, piece, count)) {
            return false;
        }
        cart_relocate(&mover, piece, count);
        if (!stage(store, note, to + done, piece, count)) {
            return false;
        }
    }
    cart_chain_make_seal(store, (chain_link_t){progress->to, bytes}, seal);
    return stage(store, note, progress->to - CHAIN_SEAL_UNDER, (const uint8_t *)seal, sizeof seal);
}

typedef enum { BLOCK_IS_RIGHT, BLOCK_CHANGES, BLOCK_FAILED } block_t;

/* Takes the note on through the next block. With error correction, blank is no proof of erased. */
static block_t pass_block(flash_store_t *store, note_t *note, bool stages)
{
    progress_t *progress = &note->progress;
    const uint32_t block_end = progress->block;
    bool moves = false;

    progress->block -= block_bytes(store);
    while (progress->to > progress->block) {
        if (progress->from.bytes == 0 && !cart_chain_next(store, &progress->from)) {
            const uint32_t free_end = (uint32_t)int_min((int)progress->to, (int)block_end);
            progress->from.top = 0;
            moves |=
                store->config.flash->has_ecc ||
                !cart_chain_is_blank(store->config.flash, progress->block - chain_bottom(store),
                                     free_end - progress->block);
            break;
        }
        moves |= progress->from.top != progress->to;
        if (stages && !stage_link(store, note)) {
            return BLOCK_FAILED;
        }
        if (progress->to - progress->from.bytes < progress->block) {
            break;
        }
        progress->to -= progress->from.bytes;
        progress->from = (chain_link_t){progress->from.top - progress->from.bytes, 0};
    }
    return moves ? BLOCK_CHANGES : BLOCK_IS_RIGHT;
}

/* Reads the block's new bytes, from the spare half or the block itself, and may copy them there. */
static bool read_block(flash_store_t *store, const note_t *note, bool from_spare, bool copies,
                       uint32_t *crc)
{
    const uint32_t block = note->progress.block - chain_bottom(store);
    const flash_t *flash = from_spare ? store->log->flash : store->config.flash;
    const uint32_t start = from_spare ? save_log_spare(store->log) : block;
    uint8_t piece[CHAIN_PIECE_BYTES];

    *crc = 0;
    for (uint32_t done = 0; done < block_bytes(store); done += sizeof piece) {
        const uint32_t count = (uint32_t)int_min((int)(block_bytes(store) - done), sizeof piece);
        if (!flash->read(flash->context, start + done, piece, count)) {
            return false;
        }
        if (done == 0 && from_spare) {
            memcpy(piece, note->head, sizeof note->head);
        }
        *crc = crc32_add(*crc, piece, count);
        if (copies && !cart_chain_program(store->config.flash, block + done, piece, count)) {
            return false;
        }
    }
    return true;
}

static bool holds_block(flash_store_t *store, const note_t *note, bool spare)
{
    uint32_t crc;

    return read_block(store, note, spare, false, &crc) && crc == note->crc;
}

static void go_on(const flash_store_t *store)
{
    store->patience.go_on(store->patience.console);
}

static bool rewrite_block(flash_store_t *store, const note_t *note)
{
    const flash_t *flash = store->config.flash;
    const uint32_t block = note->progress.block - chain_bottom(store);
    bool done = false;
    uint32_t crc;

    for (int attempt = 0; attempt < ATTEMPTS && !done; attempt++) {
        go_on(store);
        done = true;
        for (uint32_t at = 0; done && at < block_bytes(store); at += flash->sector_bytes) {
            done = flash->erase(flash->context, block + at);
        }
        done = done && read_block(store, note, true, true, &crc);
    }
    return done;
}

static bool stage_block(flash_store_t *store, note_t *note, progress_t before)
{
    const saves_t saves = saves_of(store);
    bool done = false;

    for (int attempt = 0; attempt < ATTEMPTS && !done; attempt++) {
        go_on(store);
        note->progress = before;
        memset(note->head, ERASED, sizeof note->head);
        done = save_log_clear_spare(store->log, sizeof *note) &&
               pass_block(store, note, true) != BLOCK_FAILED &&
               read_block(store, note, true, false, &note->crc);
    }
    return done && saves_write(&saves, SAVE_LOG_KEY_PACKING, NOTE_VERSION, note, sizeof *note);
}

/* It is emptied first, as a flipped bit in a removal brings the record back. */
static bool drop_note(flash_store_t *store)
{
    const saves_t saves = saves_of(store);

    return !saves_exists(&saves, SAVE_LOG_KEY_PACKING) ||
           (saves_write(&saves, SAVE_LOG_KEY_PACKING, NOTE_VERSION, "", 0) &&
            saves_remove(&saves, SAVE_LOG_KEY_PACKING, NOTE_VERSION));
}

static bool pack_from(flash_store_t *store, note_t *note)
{
    while (note->progress.block > chain_bottom(store)) {
        const progress_t before = note->progress;
        if (pass_block(store, note, false) == BLOCK_CHANGES &&
            !(stage_block(store, note, before) && rewrite_block(store, note))) {
            return false;
        }
    }
    return drop_note(store);
}

bool cart_packing_run(flash_store_t *store)
{
    const uint32_t top = chain_top(store);

    if (store->config.before_erasing != NULL) {
        store->config.before_erasing();
    }
    return pack_from(store, &(note_t){.progress = {top, top, {top, 0}}});
}

bool cart_packing_is_unfinished(const flash_store_t *store)
{
    const save_log_record_t *record =
        save_log_find(store->log, SAVE_LOG_CONSOLE_OWNER, SAVE_LOG_KEY_PACKING);

    return record != NULL && record->size > 0;
}

/* The spare half is used again only once the block has been copied, so one of them has the noted
 * bytes. If neither has, another image has been here, and only what is still whole will count. */
bool cart_packing_resume(flash_store_t *store)
{
    const saves_t saves = saves_of(store);
    saves_record_t record;
    note_t note;

    if (!saves_read(&saves, SAVE_LOG_KEY_PACKING, &note, sizeof note, &record) ||
        record.size != sizeof note || note.progress.block < chain_bottom(store) ||
        note.progress.block >= chain_top(store)) {
        return drop_note(store);
    }
    if (holds_block(store, &note, true)) {
        return rewrite_block(store, &note) && pack_from(store, &note);
    }
    if (!holds_block(store, &note, false)) {
        return drop_note(store);
    }
    return pack_from(store, &note);
}

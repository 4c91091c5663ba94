#include "kit/storage/save_format.h"

#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/pack.h"

enum {
    CHECKED_BYTES = 12, /* of a seal or header; their checksum fills the block */
    CHUNK_BYTES = 256,
    ERASED = 0xFF,
};

static const char erase_mark[SAVE_BLOCK_BYTES] = "Discade: erased";
static const char seal_magic[7] = {'D', 'i', 's', 'c', 'a', 'd', 'e'};

static uint32_t chunk_bytes(uint32_t left)
{
    return left < CHUNK_BYTES ? left : CHUNK_BYTES;
}

static uint32_t padded(uint32_t size)
{
    return (size + SAVE_BLOCK_BYTES - 1) / SAVE_BLOCK_BYTES * SAVE_BLOCK_BYTES;
}

static uint32_t value_bytes(uint16_t size)
{
    return size == SAVE_REMOVED ? 0 : size;
}

static bool is_erased(const uint32_t *words, uint32_t size)
{
    uint32_t all = UINT32_MAX;
    for (uint32_t i = 0; i < size / sizeof *words; i++) {
        all &= words[i];
    }
    return all == UINT32_MAX;
}

static bool holds(const flash_t *flash, uint32_t offset, const void *data, uint32_t size)
{
    uint8_t chunk[CHUNK_BYTES];

    for (uint32_t done = 0; done < size; done += CHUNK_BYTES) {
        const uint32_t count = chunk_bytes(size - done);
        if (!flash->read(flash->context, offset + done, chunk, count) ||
            memcmp(chunk, (const uint8_t *)data + done, count) != 0) {
            return false;
        }
    }
    return true;
}

static bool program(const flash_t *flash, uint32_t offset, const void *data, uint32_t size)
{
    return size == 0 ||
           (flash->program(flash->context, offset, data, size) && holds(flash, offset, data, size));
}

uint32_t save_area_bytes(const flash_t *flash)
{
    return flash->size_bytes / 2;
}

uint32_t save_record_bytes(uint16_t size)
{
    return SAVE_BLOCK_BYTES + padded(value_bytes(size));
}

/* A cut can spare the old mark and clear the rest of its sector. With the other sectors blank, that
 * would pass for a finished erase, so something is first written where the erase comes last. */
static void spoil_last_sector(const flash_t *flash, uint32_t area)
{
    const uint32_t area_bytes = save_area_bytes(flash);

    if (area_bytes > flash->sector_bytes && save_area_is_marked(flash, area) &&
        save_area_is_blank(flash, area, flash->sector_bytes)) {
        program(flash, area + area_bytes - SAVE_BLOCK_BYTES, erase_mark, sizeof erase_mark);
    }
}

bool save_sector_begin_erase(const flash_t *flash, uint32_t area, uint32_t from)
{
    if (from == 0) {
        spoil_last_sector(flash, area);
    }
    return flash->begin_erase(flash->context, area + from);
}

bool save_area_erase(const flash_t *flash, uint32_t area, uint32_t from)
{
    if (from == 0) {
        spoil_last_sector(flash, area);
    }
    for (uint32_t done = from; done < save_area_bytes(flash); done += flash->sector_bytes) {
        if (!flash->erase(flash->context, area + done)) {
            return false;
        }
    }
    return save_area_mark(flash, area);
}

bool save_area_mark(const flash_t *flash, uint32_t area)
{
    return program(flash, area, erase_mark, sizeof erase_mark);
}

bool save_area_is_marked(const flash_t *flash, uint32_t area)
{
    return holds(flash, area, erase_mark, sizeof erase_mark);
}

bool save_area_is_blank(const flash_t *flash, uint32_t area, uint32_t from)
{
    uint32_t chunk[CHUNK_BYTES / sizeof(uint32_t)];

    for (uint32_t done = from; done < save_area_bytes(flash); done += CHUNK_BYTES) {
        const uint32_t count = chunk_bytes(save_area_bytes(flash) - done);
        if (!flash->read(flash->context, area + done, chunk, count) || !is_erased(chunk, count)) {
            return false;
        }
    }
    return true;
}

static uint32_t seal_offset(uint32_t area, int copy)
{
    return area + (uint32_t)(1 + copy) * SAVE_BLOCK_BYTES;
}

save_seal_t save_seal_read(const flash_t *flash, uint32_t area)
{
    save_seal_t seal = {0};

    for (int copy = 0; copy < SAVE_SEAL_COPIES; copy++) {
        uint8_t block[SAVE_BLOCK_BYTES];
        if (!flash->read(flash->context, seal_offset(area, copy), block, sizeof block) ||
            memcmp(block, seal_magic, sizeof seal_magic) != 0) {
            continue;
        }
        unpack_t in = {.bytes = block, .size = sizeof block, .used = sizeof seal_magic};
        const uint32_t format = unpack_number(&in, 1, UINT8_MAX);
        const uint32_t generation = unpack_number(&in, 4, UINT32_MAX);
        if (unpack_number(&in, 4, UINT32_MAX) == crc32_add(0, block, CHECKED_BYTES) &&
            generation != 0) {
            seal = (save_seal_t){generation, format, seal.copies + 1};
        }
    }
    return seal;
}

bool save_seal_write(const flash_t *flash, uint32_t area, uint32_t generation)
{
    uint8_t block[SAVE_BLOCK_BYTES];
    pack_t out = {.bytes = block, .capacity = sizeof block};

    pack_bytes(&out, seal_magic, sizeof seal_magic);
    pack_number(&out, SAVE_FORMAT, 1);
    pack_number(&out, generation, 4);
    pack_number(&out, crc32_add(0, block, CHECKED_BYTES), 4);
    for (int copy = 0; copy < SAVE_SEAL_COPIES; copy++) {
        if (!program(flash, seal_offset(area, copy), block, sizeof block)) {
            return false;
        }
    }
    return true;
}

/* A header is good only where it was written, so no copy of one inside a value can pass for it. */
static uint32_t header_crc(const void *block, uint32_t generation, uint32_t offset)
{
    return crc32_add(generation * FLASH_SAVE_BYTES + offset, block, CHECKED_BYTES);
}

save_block_t save_header_read(const flash_t *flash, uint32_t generation, uint32_t offset,
                              save_log_record_t *record)
{
    uint32_t block[SAVE_BLOCK_BYTES / sizeof(uint32_t)];

    if (!flash->read(flash->context, offset, block, sizeof block)) {
        return SAVE_BLOCK_OTHER;
    }
    if (is_erased(block, sizeof block)) {
        return SAVE_BLOCK_BLANK;
    }
    unpack_t in = {.bytes = (const uint8_t *)block, .size = sizeof block};
    record->owner = unpack_number(&in, 4, UINT32_MAX);
    record->key = (uint8_t)unpack_number(&in, 1, UINT8_MAX);
    record->version = (uint8_t)unpack_number(&in, 1, UINT8_MAX);
    record->size = (uint16_t)unpack_number(&in, 2, UINT16_MAX);
    record->crc = unpack_number(&in, 4, UINT32_MAX);
    record->offset = offset;

    const uint32_t room = save_area_bytes(flash) - offset % save_area_bytes(flash);
    const bool good = unpack_number(&in, 4, UINT32_MAX) == header_crc(block, generation, offset);
    return good && save_record_bytes(record->size) <= room ? SAVE_BLOCK_HEADER : SAVE_BLOCK_OTHER;
}

static bool header_write(const flash_t *flash, uint32_t generation, const save_log_record_t *record)
{
    uint8_t block[SAVE_BLOCK_BYTES];
    pack_t out = {.bytes = block, .capacity = sizeof block};

    pack_number(&out, record->owner, 4);
    pack_number(&out, record->key, 1);
    pack_number(&out, record->version, 1);
    pack_number(&out, record->size, 2);
    pack_number(&out, record->crc, 4);
    pack_number(&out, header_crc(block, generation, record->offset), 4);
    return program(flash, record->offset, block, sizeof block);
}

bool save_value_is_intact(const flash_t *flash, const save_log_record_t *record)
{
    const uint32_t size = value_bytes(record->size);
    uint8_t chunk[CHUNK_BYTES];
    uint32_t crc = 0;

    for (uint32_t done = 0; done < size; done += CHUNK_BYTES) {
        const uint32_t count = chunk_bytes(size - done);
        if (!flash->read(flash->context, record->offset + SAVE_BLOCK_BYTES + done, chunk, count)) {
            return false;
        }
        crc = crc32_add(crc, chunk, count);
    }
    return crc == record->crc;
}

bool save_value_equals(const flash_t *flash, const save_log_record_t *record, const void *value)
{
    return holds(flash, record->offset + SAVE_BLOCK_BYTES, value, record->size);
}

bool save_record_write(const flash_t *flash, uint32_t generation, const save_log_record_t *record,
                       const void *value)
{
    const uint32_t start = record->offset + SAVE_BLOCK_BYTES;
    const uint32_t rest = value_bytes(record->size) % SAVE_BLOCK_BYTES;
    const uint32_t whole = value_bytes(record->size) - rest;
    uint8_t last[SAVE_BLOCK_BYTES];

    if (!header_write(flash, generation, record) || !program(flash, start, value, whole)) {
        return false;
    }
    if (rest == 0) {
        return true;
    }
    memset(last, ERASED, sizeof last);
    memcpy(last, (const uint8_t *)value + whole, rest);
    return program(flash, start + whole, last, sizeof last);
}

bool save_record_copy(const flash_t *flash, uint32_t generation, const save_log_record_t *record,
                      uint32_t from)
{
    const uint32_t size = save_record_bytes(record->size);
    uint8_t chunk[CHUNK_BYTES];

    if (!header_write(flash, generation, record)) {
        return false;
    }
    for (uint32_t done = SAVE_BLOCK_BYTES; done < size; done += CHUNK_BYTES) {
        const uint32_t count = chunk_bytes(size - done);
        if (!flash->read(flash->context, from + done, chunk, count) ||
            !program(flash, record->offset + done, chunk, count)) {
            return false;
        }
    }
    return true;
}

#include "kit/storage/ram_flash.h"

#include <string.h>

enum { DEFAULT_WORD_BYTES = 4, ERASED = 0xFF };

static bool is_inside(const flash_t *flash, uint32_t offset, uint32_t size)
{
    return offset <= flash->size_bytes && size <= flash->size_bytes - offset;
}

static bool read_bytes(void *context, uint32_t offset, void *out, uint32_t size)
{
    const ram_flash_t *ram = context;

    if (!is_inside(&ram->flash, offset, size)) {
        return false;
    }
    memcpy(out, ram->bytes + offset, size);
    return true;
}

static bool program_words(void *context, uint32_t offset, const void *data, uint32_t size)
{
    ram_flash_t *ram = context;
    const uint32_t word_bytes = ram->flash.word_bytes;

    if (!is_inside(&ram->flash, offset, size) || offset % word_bytes != 0 ||
        size % word_bytes != 0) {
        return false;
    }
    /* As on a chip, programming can only clear bits. */
    for (uint32_t i = 0; i < size; i++) {
        ram->bytes[offset + i] &= ((const uint8_t *)data)[i];
    }
    ram->change_count++;
    return true;
}

static bool erase_sector(void *context, uint32_t offset)
{
    ram_flash_t *ram = context;
    const uint32_t sector_bytes = ram->flash.sector_bytes;

    if (!is_inside(&ram->flash, offset, sector_bytes) || offset % sector_bytes != 0) {
        return false;
    }
    memset(ram->bytes + offset, ERASED, sector_bytes);
    ram->change_count++;
    return true;
}

const flash_t *ram_flash_open(ram_flash_t *ram, void *bytes, ram_flash_geometry_t geometry)
{
    const uint32_t size_bytes = geometry.size_bytes != 0 ? geometry.size_bytes : FLASH_SAVE_BYTES;

    *ram = (ram_flash_t){.bytes = bytes};
    ram->flash = (flash_t){
        .context = ram,
        .size_bytes = size_bytes,
        .sector_bytes = geometry.sector_bytes != 0 ? geometry.sector_bytes : size_bytes / 2,
        .word_bytes = geometry.word_bytes != 0 ? geometry.word_bytes : DEFAULT_WORD_BYTES,
        .erase_stalls = geometry.erase_stalls,
        .read = read_bytes,
        .program = program_words,
        .erase = erase_sector,
    };
    return &ram->flash;
}

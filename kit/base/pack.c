#include "kit/base/pack.h"

#include <string.h>

void pack_bytes(pack_t *pack, const void *data, size_t size)
{
    if (size > pack->capacity - pack->size) {
        pack->failed = true;
        return;
    }
    memcpy(pack->bytes + pack->size, data, size);
    pack->size += size;
}

void pack_number(pack_t *pack, uint32_t value, int width)
{
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    pack_bytes(pack, bytes, (size_t)width);
}

void unpack_bytes(unpack_t *unpack, void *out, size_t size)
{
    if (size > unpack->size - unpack->used) {
        unpack->failed = true;
        memset(out, 0, size);
        return;
    }
    memcpy(out, unpack->bytes + unpack->used, size);
    unpack->used += size;
}

uint32_t unpack_number(unpack_t *unpack, int width, uint32_t max)
{
    uint8_t bytes[4] = {0};

    unpack_bytes(unpack, bytes, (size_t)width);
    const uint32_t value =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    if (value > max) {
        unpack->failed = true;
        return 0;
    }
    return value;
}

bool unpack_finished(const unpack_t *unpack)
{
    return !unpack->failed && unpack->used == unpack->size;
}

/* pack.h - stored data, packed byte by byte (low byte first) so that it opens on every target.
 * Running past the end, or reading a value out of range, is remembered in `failed`: pack or
 * unpack the whole record, then check once. */
#ifndef KIT_BASE_PACK_H
#define KIT_BASE_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

typedef struct {
    uint8_t *bytes;
    size_t capacity;
    size_t size; /* written so far */
    bool failed;
} pack_t;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t used; /* read so far */
    bool failed;
} unpack_t;

/* `width` is 1 to 4 bytes. */
void pack_number(pack_t *pack, uint32_t value, int width);
void pack_bytes(pack_t *pack, const void *data, size_t size);

/* A value above `max` fails and gives 0, so the result is always safe to index with. */
uint32_t unpack_number(unpack_t *unpack, int width, uint32_t max);
void unpack_bytes(unpack_t *unpack, void *out, size_t size);

/* True when nothing failed and nothing is left over. */
bool unpack_finished(const unpack_t *unpack);

KIT_END_C

#endif

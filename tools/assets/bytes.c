#include "tools/assets/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);

    if (memory == NULL) {
        fputs("discade-assets: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void bytes_add(bytes_t *bytes, unsigned value)
{
    if (bytes->size == bytes->capacity) {
        uint8_t *old = bytes->data;

        bytes->capacity = 2 * bytes->capacity + BUFSIZ;
        bytes->data = allocate(bytes->capacity, 1);
        if (old != NULL) {
            memcpy(bytes->data, old, bytes->size);
            free(old);
        }
    }
    bytes->data[bytes->size++] = (uint8_t)value;
}

void bytes_add16(bytes_t *bytes, unsigned value)
{
    bytes_add(bytes, value & UINT8_MAX);
    bytes_add(bytes, value >> 8);
}

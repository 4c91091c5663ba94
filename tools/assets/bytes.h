/* bytes.h - memory for the asset tool, which simply ends if there is no more. */
#ifndef TOOLS_ASSETS_BYTES_H
#define TOOLS_ASSETS_BYTES_H

#include <stddef.h>
#include <stdint.h>

/* Grows as needed; all zero is empty. Free `data` when done. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} bytes_t;

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

void bytes_add(bytes_t *bytes, unsigned value);
void bytes_add16(bytes_t *bytes, unsigned value);

#endif

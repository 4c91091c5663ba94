/* crc32.h - the CRC-32 of zip and PNG. */
#ifndef KIT_BASE_CRC32_H
#define KIT_BASE_CRC32_H

#include <stddef.h>
#include <stdint.h>

/* Continues `crc`, which starts at 0, over `size` more bytes. */
uint32_t crc32_add(uint32_t crc, const void *data, size_t size);

#endif

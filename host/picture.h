/* picture.h - screenshots. */
#ifndef HOST_PICTURE_H
#define HOST_PICTURE_H

#include <stdint.h>

/* Writes RGB565 pixels as a PNG file. Returns NULL, or the cause of an error. */
const char *picture_save(const char *path, const uint16_t *pixels, int width, int height);

/* Reads a PNG file of that size. Returns NULL, or the cause of an error. */
const char *picture_load(const char *path, uint16_t *pixels, int width, int height);

#endif

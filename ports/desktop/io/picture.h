/* picture.h - screenshots. */
#ifndef PORTS_DESKTOP_IO_PICTURE_H
#define PORTS_DESKTOP_IO_PICTURE_H

#include <stdint.h>

/* Writes RGB565 pixels as a PNG file. Returns NULL, or the cause of an error. */
const char *picture_save(const char *path, const uint16_t *pixels, int width, int height);

#endif

#include "host/picture.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include "host/output_file.h"
#include "kit/board.h"

enum { CHANNELS = 3 };

/* The high bits fill the low ones, so that white stays white. */
static uint8_t widen(unsigned value, int bits)
{
    value &= (1u << bits) - 1;
    return (uint8_t)(value << (8 - bits) | value >> (2 * bits - 8));
}

static void write_to_file(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, file);
}

/* stb's own writer would not notice a full disk. */
static bool write_png(const char *path, const void *rgb, int width, int height)
{
    output_file_t output;

    if (!output_file_open(&output, path)) {
        return false;
    }
    if (!stbi_write_png_to_func(write_to_file, output.file, width, height, CHANNELS, rgb,
                                width * CHANNELS)) {
        output_file_discard(&output);
        return false;
    }
    return output_file_commit(&output);
}

const char *picture_save(const char *path, const uint16_t *pixels, int width, int height)
{
    static uint8_t rgb[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX][CHANNELS];
    static char cause[FILENAME_MAX];

    for (int i = 0; i < width * height; i++) {
        rgb[i][0] = widen(pixels[i] >> 11, 5);
        rgb[i][1] = widen(pixels[i] >> 5, 6);
        rgb[i][2] = widen(pixels[i], 5);
    }
    if (write_png(path, rgb, width, height)) {
        return NULL;
    }
    snprintf(cause, sizeof cause, "%s: %s", path, strerror(errno));
    return cause;
}

const char *picture_load(const char *path, uint16_t *pixels, int width, int height)
{
    int its_width, its_height;

    if (!stbi_info(path, &its_width, &its_height, NULL)) {
        return stbi_failure_reason();
    }
    if (its_width != width || its_height != height) {
        return "it has another size";
    }
    stbi_uc *const rgb = stbi_load(path, &its_width, &its_height, NULL, CHANNELS);

    if (rgb == NULL) {
        return stbi_failure_reason();
    }
    for (const stbi_uc *pixel = rgb; pixel < rgb + width * height * CHANNELS; pixel += CHANNELS) {
        *pixels++ = (uint16_t)(pixel[0] >> 3 << 11 | pixel[1] >> 2 << 5 | pixel[2] >> 3);
    }
    stbi_image_free(rgb);
    return NULL;
}

/* asset.h - one asset as the command line describes it, and the converters that write it as C. */
#ifndef TOOLS_ASSETS_ASSET_H
#define TOOLS_ASSETS_ASSET_H

#include <stdbool.h>
#include <stdio.h>

#include "tools/assets/bytes.h"

enum { ASSET_SYMBOL_BYTES = 128 };

typedef enum { ASSET_SPRITE, ASSET_SOUND, ASSET_FONT, ASSET_KINDS } asset_kind_t;

/* An option that was not given is 0. */
typedef struct {
    asset_kind_t kind;
    char symbol[ASSET_SYMBOL_BYTES];
    const char *path;
    int width, height, frames, rows, turns, stencil;
    int size, line, latin1;
    const char *extra;
} asset_t;

typedef struct {
    FILE *header, *source;
} output_t;

/* Each returns NULL, or what is wrong with the file, whose content it is given. */
const char *convert_sprite(const asset_t *asset, const bytes_t *file, const output_t *output);
const char *convert_sound(const asset_t *asset, const bytes_t *file, const output_t *output);
const char *convert_font(const asset_t *asset, const bytes_t *file, const output_t *output);

/* Writes `static const uint8_t <part>_of_<symbol>[]`, or int8_t. */
void output_bytes(const output_t *output, const char *symbol, const char *part,
                  const bytes_t *bytes, bool is_signed);

/* Formats a message, which lasts until the next call. */
const char *problem(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

/* asset.h - one asset as the command line describes it, and the converters that write it as C. */
#ifndef TOOLS_ASSETS_ASSET_H
#define TOOLS_ASSETS_ASSET_H

#include <stdbool.h>
#include <stdio.h>

#include "tools/assets/bytes.h"

enum { ASSET_SYMBOL_BYTES = 128 };

typedef enum {
    ASSET_SPRITE,
    ASSET_SOUND,
    ASSET_MUSIC,
    ASSET_FONT,
    ASSET_MAP,
    ASSET_DATA,
    ASSET_KINDS,
} asset_kind_t;

/* An option that was not given is 0. */
typedef struct {
    asset_kind_t kind;
    char symbol[ASSET_SYMBOL_BYTES];
    const char *name, *path;
    int width, height, frames, rows, frame_width, frame_height, turns, halfway, stencil;
    int size, line, latin1;
    int trim;
    int rate_hz;
    const char *extra;
} asset_t;

typedef struct {
    FILE *header, *source;
    FILE *rule; /* for Make or Ninja: the files that the assets' own files name */
} output_t;

/* Each returns NULL, or what is wrong with the file, whose content it is given. */
typedef const char *converter_t(const asset_t *asset, const bytes_t *file, const output_t *output);
converter_t convert_sprite, convert_sound, convert_music, convert_font, convert_map, convert_data;

/* Writes a path as a rule spells it. */
void output_file_name(FILE *rule, const char *path);

/* Writes `{1, 2, 3};`. */
void output_numbers(const output_t *output, const bytes_t *bytes, bool is_signed);
/* Writes `static const uint8_t <part>_of_<symbol>[]`, or int8_t. */
void output_bytes(const output_t *output, const char *symbol, const char *part,
                  const bytes_t *bytes, bool is_signed);

/* Returns NULL, or why the file cannot be read. Free the content's data either way. */
const char *read_file(const char *path, bytes_t *content);

/* Prints a message about an asset, unless it is NULL, and names the asset's line. */
void tell_about(const asset_t *asset, const char *message);

/* Formats a message, which lasts until the next call but one, and so may quote the last. */
const char *problem(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

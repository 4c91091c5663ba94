/* arguments.h - the words of the command line, which are those of discade_assets in CMake. */
#ifndef TOOLS_ASSETS_ARGUMENTS_H
#define TOOLS_ASSETS_ARGUMENTS_H

#include "tools/assets/asset.h"

typedef struct {
    const char *word;
    converter_t *convert;
} asset_kind_info_t;

extern const asset_kind_info_t asset_kinds[ASSET_KINDS];

/* Reads `words`, which end with NULL, into `assets`, which has room for as many. Returns NULL, or
 * what is wrong with them. */
const char *arguments_read(const char *prefix, char **words, asset_t *assets, int *count);

#endif

#include "tools/assets/arguments.h"

#include <ctype.h>
#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "tools/assets/sprite_encoder.h"

enum { FRAMES_MAX = 1024, FONT_SIZE_MAX = 96 };

static const char *const kind_words[ASSET_KINDS] = {"SPRITE", "SOUND", "FONT"};

typedef struct {
    const char *word;
    asset_kind_t kind;
    int max; /* of the number that follows; 0 if none does */
    int *value;
} option_t;

static bool is_name(const char *name)
{
    for (const char *letter = name; *letter != '\0'; letter++) {
        if (!isalnum((unsigned char)*letter) && *letter != '_') {
            return false;
        }
    }
    return *name != '\0';
}

/* Each of these moves `words` past what it reads. */

static const char *read_option(char ***words, asset_t *asset)
{
    const option_t options[] = {
        {"WIDTH", ASSET_SPRITE, SPRITE_SIDE_MAX, &asset->width},
        {"HEIGHT", ASSET_SPRITE, SPRITE_SIDE_MAX, &asset->height},
        {"FRAMES", ASSET_SPRITE, FRAMES_MAX, &asset->frames},
        {"ROWS", ASSET_SPRITE, FRAMES_MAX, &asset->rows},
        {"TURNS", ASSET_SPRITE, FRAMES_MAX, &asset->turns},
        {"STENCIL", ASSET_SPRITE, 0, &asset->stencil},
        {"SIZE", ASSET_FONT, FONT_SIZE_MAX, &asset->size},
        {"LINE", ASSET_FONT, UINT8_MAX, &asset->line},
        {"LATIN1", ASSET_FONT, 0, &asset->latin1},
    };
    const char *word = *(*words)++;

    if (asset->kind == ASSET_FONT && strcmp(word, "EXTRA") == 0) {
        asset->extra = *(*words)++;
        return asset->extra == NULL ? problem("%s: EXTRA needs characters", asset->path) : NULL;
    }
    for (const option_t *option = options; option < options + COUNT_OF(options); option++) {
        int64_t value = 1;

        if (option->kind != asset->kind || strcmp(word, option->word) != 0) {
            continue;
        }
        if (option->max > 0 &&
            (**words == NULL || !text_to_number(*(*words)++, 1, option->max, &value))) {
            return problem("%s: %s needs a number from 1 to %d", asset->path, word, option->max);
        }
        *option->value = (int)value;
        return NULL;
    }
    return problem("%s: a %s has no option %s", asset->path, kind_words[asset->kind], word);
}

static asset_kind_t kind_of(const char *word)
{
    int kind = 0;

    while (kind < ASSET_KINDS && strcmp(word, kind_words[kind]) != 0) {
        kind++;
    }
    return (asset_kind_t)kind;
}

static const char *read_asset(char ***words, const char *prefix, asset_t *asset)
{
    char **first = *words;
    const char *error = NULL;

    asset->kind = kind_of(first[0]);
    if (asset->kind == ASSET_KINDS) {
        return problem("expected SPRITE, SOUND or FONT, not %s", first[0]);
    }
    if (first[1] == NULL || first[2] == NULL) {
        return problem("%s needs a name and a file", first[0]);
    }
    asset->path = first[2];
    if (!is_name(first[1]) || snprintf(asset->symbol, ASSET_SYMBOL_BYTES, "%s_%s", prefix,
                                       first[1]) >= ASSET_SYMBOL_BYTES) {
        return problem("%s: \"%s\" cannot be part of a name in C", asset->path, first[1]);
    }
    for (*words += 3; error == NULL && **words != NULL && kind_of(**words) == ASSET_KINDS;) {
        error = read_option(words, asset);
    }
    if (error == NULL && asset->kind == ASSET_FONT && asset->size == 0) {
        return problem("%s: a FONT needs a SIZE", asset->path);
    }
    if (error == NULL && asset->line != 0 && asset->line < asset->size) {
        return problem("%s: LINE cannot be less than SIZE", asset->path);
    }
    return error;
}

const char *arguments_read(const char *prefix, char **words, asset_t *assets, int *count)
{
    if (!is_name(prefix) || isdigit((unsigned char)prefix[0])) {
        return problem("\"%s\" cannot start a name in C", prefix);
    }
    for (*count = 0; *words != NULL; ++*count) {
        asset_t *asset = &assets[*count];
        const char *error = read_asset(&words, prefix, asset);

        if (error != NULL) {
            return error;
        }
        for (const asset_t *other = assets; other < asset; other++) {
            if (strcmp(other->symbol, asset->symbol) == 0) {
                return problem("%s: there is already a %s", asset->path, asset->symbol);
            }
        }
    }
    return NULL;
}

#include "tools/assets/arguments.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "kit/audio/audio.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "tools/assets/sprite_encoder.h"

enum { FONT_SIZE_MAX = 96 };

const asset_kind_info_t asset_kinds[ASSET_KINDS] = {
    [ASSET_SPRITE] = {"SPRITE", convert_sprite}, [ASSET_SOUND] = {"SOUND", convert_sound},
    [ASSET_FONT] = {"FONT", convert_font},       [ASSET_MAP] = {"MAP", convert_map},
    [ASSET_MUSIC] = {"MUSIC", convert_music},    [ASSET_DATA] = {"DATA", convert_data},
};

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

/* Whether the words are like "KIND name file", and so not an option of the asset before them. */
static bool look_like_an_asset(char **words)
{
    return words[1] != NULL && words[2] != NULL && is_name(words[1]) &&
           strpbrk(words[2], "./") != NULL;
}

static const char *unknown_kind(char **words)
{
    const char *kinds = asset_kinds[0].word;

    for (int kind = 1; kind < ASSET_KINDS; kind++) {
        kinds = problem("%s%s%s", kinds, kind + 1 < ASSET_KINDS ? ", " : " or ",
                        asset_kinds[kind].word);
    }
    if (look_like_an_asset(words)) {
        return problem("%s %s %s: expected %s, not %s", words[0], words[1], words[2], kinds,
                       words[0]);
    }
    return problem("expected %s, not %s", kinds, words[0]);
}

static const char *read_frame_size(const char *word, asset_t *asset)
{
    char *end = NULL;
    const long width = word != NULL ? strtol(word, &end, 10) : 0;
    int64_t height;

    if (width < 1 || width > IMAGE_SIDE_MAX || *end != 'x' ||
        !text_to_number(end + 1, 1, IMAGE_SIDE_MAX, &height)) {
        return "FRAME_SIZE needs a width and a height, such as 16x24";
    }
    asset->frame_width = (int)width;
    asset->frame_height = (int)height;
    return NULL;
}

/* Each of these moves `words` past what it reads. */

static const char *read_option(char ***words, asset_t *asset)
{
    const option_t options[] = {
        {"WIDTH", ASSET_SPRITE, SPRITE_SIDE_MAX, &asset->width},
        {"HEIGHT", ASSET_SPRITE, SPRITE_SIDE_MAX, &asset->height},
        {"FRAMES", ASSET_SPRITE, SPRITE_FRAMES_MAX, &asset->frames},
        {"ROWS", ASSET_SPRITE, SPRITE_FRAMES_MAX, &asset->rows},
        {"TURNS", ASSET_SPRITE, SPRITE_FRAMES_MAX, &asset->turns},
        {"HALFWAY", ASSET_SPRITE, 0, &asset->halfway},
        {"STENCIL", ASSET_SPRITE, 0, &asset->stencil},
        {"TRIM", ASSET_MAP, 0, &asset->trim},
        {"RATE", ASSET_MUSIC, AUDIO_RATE_HZ, &asset->rate_hz},
        {"SIZE", ASSET_FONT, FONT_SIZE_MAX, &asset->size},
        {"LINE", ASSET_FONT, UINT8_MAX, &asset->line},
        {"LATIN1", ASSET_FONT, 0, &asset->latin1},
    };
    const char *word = *(*words)++;

    if (asset->kind == ASSET_FONT && strcmp(word, "EXTRA") == 0) {
        asset->extra = *(*words)++;
        return asset->extra == NULL ? "EXTRA needs characters" : NULL;
    }
    if (asset->kind == ASSET_SPRITE && strcmp(word, "FRAME_SIZE") == 0) {
        return read_frame_size(*(*words)++, asset);
    }
    for (const option_t *option = options; option < options + COUNT_OF(options); option++) {
        int64_t value = 1;

        if (option->kind != asset->kind || strcmp(word, option->word) != 0) {
            continue;
        }
        if (option->max > 0 &&
            (**words == NULL || !text_to_number(*(*words)++, 1, option->max, &value))) {
            return problem("%s needs a number from 1 to %d", word, option->max);
        }
        *option->value = (int)value;
        return NULL;
    }
    return problem("a %s has no option %s", asset_kinds[asset->kind].word, word);
}

static asset_kind_t kind_of(const char *word)
{
    int kind = 0;

    while (kind < ASSET_KINDS && strcmp(word, asset_kinds[kind].word) != 0) {
        kind++;
    }
    return (asset_kind_t)kind;
}

static const char *read_name_and_options(char ***words, const char *prefix, asset_t *asset)
{
    if (!is_name(asset->name) || snprintf(asset->symbol, ASSET_SYMBOL_BYTES, "%s_%s", prefix,
                                          asset->name) >= ASSET_SYMBOL_BYTES) {
        return problem("\"%s\" cannot be part of a name in C", asset->name);
    }
    while (**words != NULL && kind_of(**words) == ASSET_KINDS) {
        char **option = *words;
        const char *error = read_option(words, asset);

        if (error != NULL && look_like_an_asset(option)) {
            *words = option;
            break;
        }
        if (error != NULL) {
            return error;
        }
    }
    if (asset->kind == ASSET_FONT && asset->size == 0) {
        return "a FONT needs a SIZE";
    }
    return asset->line != 0 && asset->line < asset->size ? "LINE cannot be less than SIZE" : NULL;
}

/* `asset` is the last of `assets`. */
static const char *read_asset(char ***words, const char *prefix, const asset_t *assets,
                              asset_t *asset)
{
    char **first = *words;

    asset->kind = kind_of(first[0]);
    if (asset->kind == ASSET_KINDS) {
        return unknown_kind(first);
    }
    if (first[1] == NULL || first[2] == NULL || kind_of(first[2]) != ASSET_KINDS) {
        return problem("%s %s: needs a name and a file", first[0], first[1] ? first[1] : "");
    }
    asset->name = first[1];
    asset->path = first[2];
    *words += 3;

    const char *error = read_name_and_options(words, prefix, asset);
    for (const asset_t *other = assets; error == NULL && other < asset; other++) {
        if (strcmp(other->symbol, asset->symbol) == 0) {
            error = problem("there is already a %s", asset->symbol);
        }
    }
    return error != NULL ? problem("%s %s %s: %s", first[0], first[1], first[2], error) : NULL;
}

const char *arguments_read(const char *prefix, char **words, asset_t *assets, int *count)
{
    const char *error = NULL;

    if (!is_name(prefix) || isdigit((unsigned char)prefix[0])) {
        return problem("\"%s\" cannot start a name in C", prefix);
    }
    for (*count = 0; error == NULL && *words != NULL; ++*count) {
        error = read_asset(&words, prefix, assets, &assets[*count]);
    }
    return error;
}

/* discade-assets - turns pictures, maps, sounds and fonts into const C data. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tools/assets/arguments.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "usage: discade-assets FOLDER NAME PREFIX ASSET...\n"
    "Writes PREFIX_assets.h and PREFIX_assets.c in FOLDER, and a rule for Make in "
    "PREFIX_assets.d.\n"
    "Each ASSET is one of:\n"
    "  SPRITE name FILE.svg|png [WIDTH n] [HEIGHT n] [TURNS n [HALFWAY]] [STENCIL]\n"
    "              [FRAME_SIZE WxH] [FRAMES n] [ROWS n]\n"
    "  SOUND  name FILE.wav|ogg|flac|aiff\n"
    "  MUSIC  name FILE.mod|xm|s3m|it, or a sound file [RATE hz]\n"
    "  FONT   name FILE.ttf|otf SIZE n [LINE n] [LATIN1] [EXTRA characters]\n"
    "  MAP    name FILE.tmx|tmj [TRIM]\n"
    "  DATA   name FILE\n";

static bool report(const char *path, const char *error)
{
    if (error != NULL) {
        fprintf(stderr, "discade-assets: %s: %s\n", path, error);
    }
    return error == NULL;
}

static bool convert(const asset_t *asset, const output_t *output)
{
    bytes_t file = {0};
    const char *error = read_file(asset->path, &file);

    error = error != NULL ? error : asset_kinds[asset->kind].convert(asset, &file, output);
    free(file.data);
    tell_about(asset, error);
    return error == NULL;
}

static bool convert_all(const char *prefix, const asset_t *assets, int count,
                        const output_t *output)
{
    static const char notice[] = "/* Made by discade-assets. Do not edit. */\n";
    bool done = true;

    fprintf(output->header,
            "%s#ifndef ASSETS_OF_%s\n#define ASSETS_OF_%s\n\n#include \"kit/audio/audio.h\"\n"
            "#include \"kit/gfx/font.h\"\n#include \"kit/gfx/sprite.h\"\n\n",
            notice, prefix, prefix);
    fprintf(output->source, "%s#include \"%s_assets.h\"\n\n#include \"kit/gfx/font_format.h\"\n",
            notice, prefix);
    for (int i = 0; i < count; i++) {
        done = convert(&assets[i], output) && done;
    }
    fputs("\n#endif\n", output->header);
    return done;
}

static bool save(const char *folder, const char *prefix, char ending, const char *text)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s/%s_assets.%c", folder, prefix, ending);
    FILE *file = fopen(path, "w");
    bool saved = file != NULL && fputs(text, file) >= 0;

    saved = file != NULL && fclose(file) == 0 && saved;
    return report(path, saved ? NULL : strerror(errno));
}

/* Nothing is written unless every asset converts. */
static bool generate(const char *folder, const char *prefix, const asset_t *assets, int count)
{
    char *header = NULL, *source = NULL, *rule = NULL;
    size_t header_size, source_size, rule_size;
    const output_t output = {open_memstream(&header, &header_size),
                             open_memstream(&source, &source_size),
                             open_memstream(&rule, &rule_size)};

    if (output.header == NULL || output.source == NULL || output.rule == NULL) {
        return report(folder, strerror(errno));
    }
    output_file_name(output.rule, folder);
    fprintf(output.rule, "/%s_assets.c:", prefix);

    bool done = convert_all(prefix, assets, count, &output);
    fputs("\n", output.rule);
    fclose(output.rule);
    fclose(output.header);
    fclose(output.source);
    done = done && save(folder, prefix, 'h', header) && save(folder, prefix, 'c', source) &&
           save(folder, prefix, 'd', rule);
    free(rule);
    free(header);
    free(source);
    return done;
}

int main(int argc, char **argv)
{
    enum { FOLDER = 1, KEYWORD, PREFIX, FIRST_ASSET };

    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        return fputs(usage, stdout) < 0;
    }
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        return puts("discade-assets " DISCADE_VERSION) < 0;
    }
    if (argc < FIRST_ASSET || strcmp(argv[KEYWORD], "NAME") != 0) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    asset_t *assets = allocate((size_t)argc, sizeof *assets);
    int count = 0, status = EXIT_USAGE;
    const char *error = arguments_read(argv[PREFIX], argv + FIRST_ASSET, assets, &count);

    if (error != NULL) {
        fprintf(stderr, "discade-assets: %s\n", error);
    } else {
        status = generate(argv[FOLDER], argv[PREFIX], assets, count) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    free(assets);
    return status;
}

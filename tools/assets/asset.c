#include "tools/assets/asset.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum { NUMBERS_A_LINE = 24, MESSAGE_BYTES = 1024, FILE_MEGABYTES_MAX = 64 };

void output_file_name(FILE *rule, const char *path)
{
    for (; *path != '\0'; path++) {
        fprintf(rule, "%s%c", strchr(" #", *path) ? "\\" : *path == '$' ? "$" : "", *path);
    }
}

void output_numbers(const output_t *output, const bytes_t *bytes, bool is_signed)
{
    fputs("{", output->source);
    for (size_t i = 0; i < bytes->size; i++) {
        fprintf(output->source, "%s%d,", i % NUMBERS_A_LINE == 0 ? "\n    " : "",
                is_signed ? (int8_t)bytes->data[i] : bytes->data[i]);
    }
    fputs(bytes->size == 0 ? "0};\n" : "\n};\n", output->source);
}

void output_bytes(const output_t *output, const char *symbol, const char *part,
                  const bytes_t *bytes, bool is_signed)
{
    fprintf(output->source, "\nstatic const %sint8_t %s_of_%s[] = ", is_signed ? "" : "u", part,
            symbol);
    output_numbers(output, bytes, is_signed);
}

const char *read_file(const char *path, bytes_t *content)
{
    const size_t limit = (size_t)FILE_MEGABYTES_MAX << 20;
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        return strerror(errno);
    }
    content->data = allocate(limit + 1, 1);
    content->size = fread(content->data, 1, limit + 1, file);

    const char *error = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return content->size > limit ? problem("is larger than %d MB", FILE_MEGABYTES_MAX) : error;
}

void tell_about(const asset_t *asset, const char *message)
{
    if (message != NULL) {
        fprintf(stderr, "discade-assets: %s: %s (the asset \"%s\")\n", asset->path, message,
                asset->name);
    }
}

const char *problem(const char *format, ...)
{
    static char messages[2][MESSAGE_BYTES];
    static unsigned calls;
    char *message = messages[calls++ % 2];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, MESSAGE_BYTES, format, arguments);
    va_end(arguments);
    return message;
}

#include "host/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *text_file_read(const char *path, size_t *size)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    /* Pages that the file does not reach are never touched, and so cost nothing. */
    char *text = malloc(TEXT_FILE_BYTES_MAX);
    *size = text != NULL ? fread(text, 1, TEXT_FILE_BYTES_MAX, file) : 0;
    const bool failed = text == NULL || !feof(file);
    const int cause = *size == TEXT_FILE_BYTES_MAX ? EFBIG : errno;

    fclose(file);
    if (failed) {
        free(text);
        errno = cause;
        return NULL;
    }
    return text;
}

static void write_to_file(void *file, const char *text, size_t length)
{
    fwrite(text, 1, length, file);
}

text_sink_t text_file_sink(FILE *file)
{
    return (text_sink_t){.context = file, .write = write_to_file};
}

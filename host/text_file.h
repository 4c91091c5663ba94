/* text_file.h - text from and to the desktop's files. */
#ifndef HOST_TEXT_FILE_H
#define HOST_TEXT_FILE_H

#include <stdio.h>

#include "kit/base/text.h"

/* Over a day of recorded play. */
enum { TEXT_FILE_BYTES_MAX = 256 << 20 };

/* The whole file ("-" is standard input), for the caller to free; or NULL, with errno set. */
char *text_file_read(const char *path, size_t *size);

text_sink_t text_file_sink(FILE *file);

#endif

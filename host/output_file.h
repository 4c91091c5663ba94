/* output_file.h - writes a file without putting the one that is there at risk. The bytes go to a
 * draft beside it, which takes its place only when it is whole and on the disk. A device or a pipe
 * is written directly. False leaves the cause in errno, and the old file as it was. */
#ifndef HOST_OUTPUT_FILE_H
#define HOST_OUTPUT_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* All zeros is closed. */
typedef struct {
    FILE *file;
    char path[FILENAME_MAX];
    char draft[FILENAME_MAX]; /* empty if there is none */
} output_file_t;

bool output_file_open(output_file_t *output, const char *path);

/* Each closes the file, and does nothing to one that is closed. */
bool output_file_commit(output_file_t *output);
void output_file_discard(output_file_t *output);

/* Whether both paths, of which either may be NULL, lead to one file, even one that is yet to be
 * made. Devices and pipes may be shared. */
bool output_file_is(const char *path, const char *other);

#endif

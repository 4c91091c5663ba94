#include "host/output_file.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kit/base/text.h"

_Static_assert(FILENAME_MAX >= PATH_MAX, "realpath fills a path");

static bool are_one(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool output_file_is(const char *path, const char *other)
{
    char a[PATH_MAX], b[PATH_MAX];
    struct stat facts_a, facts_b;

    if (path == NULL || other == NULL) {
        return false;
    }
    if (stat(path, &facts_a) == 0 && stat(other, &facts_b) == 0) {
        return S_ISREG(facts_a.st_mode) && are_one(&facts_a, &facts_b);
    }
    return strcmp(basename(text_format(a, sizeof a, "%s", path)),
                  basename(text_format(b, sizeof b, "%s", other))) == 0 &&
           stat(dirname(a), &facts_a) == 0 && stat(dirname(b), &facts_b) == 0 &&
           are_one(&facts_a, &facts_b);
}

/* As /dev/stdout is, when the shell has sent it to a file. */
static bool is_standard_output(const struct stat *facts)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && are_one(&out, facts);
}

bool output_file_open(output_file_t *output, const char *path)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;

    *output = (output_file_t){0};
    if (exists && (!S_ISREG(old.st_mode) || is_standard_output(&old))) {
        output->file = fopen(path, "ab");
        return output->file != NULL;
    }
    /* A link keeps pointing at the file, and a file that is protected stays so. */
    text_format(output->path, sizeof output->path, "%s", path);
    if (exists && (realpath(path, output->path) == NULL || access(path, W_OK) != 0)) {
        return false;
    }
    text_format(output->draft, sizeof output->draft, "%s.%d.new", output->path, (int)getpid());
    output->file = fopen(output->draft, "wbx");
    if (output->file != NULL && exists) {
        fchmod(fileno(output->file), old.st_mode & ACCESSPERMS);
    }
    return output->file != NULL;
}

void output_file_discard(output_file_t *output)
{
    const int cause = errno;

    if (output->file != NULL) {
        fclose(output->file);
        output->file = NULL;
        unlink(output->draft);
    }
    errno = cause;
}

bool output_file_commit(output_file_t *output)
{
    FILE *file = output->file;

    if (file == NULL) {
        return true;
    }
    const bool placed = fflush(file) == 0 && !ferror(file) &&
                        (output->draft[0] == '\0' ||
                         (fsync(fileno(file)) == 0 && rename(output->draft, output->path) == 0));
    output_file_discard(output);
    return placed;
}

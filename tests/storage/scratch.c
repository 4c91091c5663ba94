#include "tests/storage/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kit/base/crc32.h"
#include "kit/base/random.h"
#include "tests/support/test.h"

enum { TEXT_BYTES = 8192, PIECE_BYTES = 1500 };

/* Makes a call as a game does: in slices, until it is no longer busy. */
#define FINISH(status, call)                                                                       \
    do {                                                                                           \
        (status) = (call);                                                                         \
    } while ((status) == FILES_BUSY)

static char folder[] = "/tmp/discade-storage-XXXXXX";

int scratch_enter(void **state)
{
    char path[2 * TEXT_BYTES];

    (void)state;
    snprintf(path, sizeof path, "%s:/usr/sbin:/sbin:/usr/games", getenv("PATH"));
    setenv("PATH", path, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("MTOOLS_SKIP_CHECK", "1", 1);
    return mkdtemp(folder) != NULL ? chdir(folder) : -1;
}

int scratch_leave(void **state)
{
    (void)state;
    scratch_run("rm -r %s", folder);
    return 0;
}

void scratch_run(const char *format, ...)
{
    char command[TEXT_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (system(command) != 0) {
        fail_msg("%s", command);
    }
}

void scratch_make(const char *name, size_t size)
{
    random_t random = random_seeded(crc32_add((uint32_t)size, name, strlen(name)));
    FILE *file = fopen(name, "wb");

    while (size-- > 0) {
        fputc((uint8_t)random_next(&random), file);
    }
    fclose(file);
}

files_status_t scratch_put(const files_t *files, const char *path, const char *host_name)
{
    uint8_t piece[PIECE_BYTES];
    FILE *file = fopen(host_name, "rb");
    files_status_t status;

    /* As the text sinks of a game do, this goes on after a failure and asks only at the end. */
    FINISH(status, files_briefly(files)->create(files->context, path));
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;) {
        FINISH(status, files_find_room(files));
        files->write(files->context, piece, size);
    }
    fclose(file);
    FINISH(status, files_briefly(files)->commit(files->context));
    return status;
}

bool scratch_same(const files_t *files, const char *path, const char *host_name)
{
    uint8_t wanted[PIECE_BYTES];
    uint8_t found[PIECE_BYTES];
    FILE *file = fopen(host_name, "rb");
    uint32_t size = 0;
    uint32_t offset = 0;
    files_status_t status;

    FINISH(status, files_briefly(files)->open(files->context, path, &size));
    bool same = status == FILES_OK;
    for (size_t count = PIECE_BYTES; same && count == PIECE_BYTES; offset += count) {
        FINISH(status,
               files_briefly(files)->read(files->context, offset, found, sizeof found, &count));
        same = status == FILES_OK && count == fread(wanted, 1, sizeof wanted, file) &&
               memcmp(found, wanted, count) == 0;
    }
    fclose(file);
    return same && offset == size;
}

const char *scratch_list(const files_t *files, const char *path)
{
    static char text[TEXT_BYTES];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);
    files_entry_t entry;
    files_status_t status;

    FINISH(status, files_briefly(files)->open_folder(files->context, path));
    while (status == FILES_OK) {
        FINISH(status, files_briefly(files)->next_entry(files->context, &entry));
        if (status == FILES_OK) {
            text_print(&sink, entry.is_folder ? "%s/ " : "%s:%u ", entry.name,
                       (unsigned)entry.size);
        }
    }
    return status == FILES_END ? text : files_explain(status);
}

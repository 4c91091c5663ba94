/* files.h - folders and files, on a card or wherever a port keeps them. Paths are UTF-8, with '/'
 * between names and "" for the top folder; letter case does not matter. One folder, one file being
 * read and one being written can be open at a time; opening the next closes the last. Calls can
 * take milliseconds, so work through a long file in `think`. */
#ifndef KIT_STORAGE_FILES_H
#define KIT_STORAGE_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FILES_NAME_BYTES = 256, FILES_PATH_BYTES = 512 };

typedef enum {
    FILES_OK,
    FILES_END, /* of a folder */
    FILES_NOT_FOUND,
    FILES_BAD_NAME,
    FILES_NO_CARD,
    FILES_CARD_FAILED,
    FILES_CARD_FULL,
    FILES_READ_ONLY,
    FILES_NO_FILE_SYSTEM,
    FILES_EXFAT,
    FILES_DAMAGED,
} files_status_t;

typedef struct {
    char name[FILES_NAME_BYTES];
    uint32_t size;
    bool is_folder;
} files_entry_t;

typedef struct {
    void *context;

    /* Entries come in no fixed order. Names that begin with a dot are left out. */
    files_status_t (*open_folder)(void *context, const char *path);
    files_status_t (*next_entry)(void *context, files_entry_t *entry);

    files_status_t (*open)(void *context, const char *path, uint32_t *size);
    /* `*count` is less than `capacity` only at the end of the file. */
    files_status_t (*read)(void *context, uint32_t offset, void *out, size_t capacity,
                           size_t *count);

    /* The new file takes the place of any old one only at `commit`, when it is whole.
     * Its name must fit 8.3, as in "GAME0001.PGN". If a `write` fails, so does `commit`. */
    files_status_t (*create)(void *context, const char *path);
    files_status_t (*write)(void *context, const void *data, size_t size);
    files_status_t (*commit)(void *context);

    /* The console calls this when a card goes in or out. */
    void (*changed)(void *context);
} files_t;

/* The cause, as a sentence for the player. */
const char *files_explain(files_status_t status);

/* Copies the first name of *path to `name` and steps past it. At the end, the name is empty. */
files_status_t files_next_name(const char **path, char name[FILES_NAME_BYTES]);

/* What follows the last '/'. */
const char *files_last_name(const char *path);

#endif

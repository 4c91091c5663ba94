/* files.h - folders and files, on a card or wherever a port keeps them. Paths are UTF-8, with '/'
 * between names and "" for the top folder; letter case does not matter. One folder, one file being
 * read and one being written can be open at a time; opening the next closes the last.
 *
 * Calls take milliseconds, so work through a long file in `think`. On a big card that is nearly
 * full, or in a huge folder, one call can take seconds. To keep the picture moving even then, make
 * each call through files_briefly(), and ask files_find_room() before each slice of writing:
 *
 *     status = files_briefly(files)->create(files->context, "GAME0001.PGN");
 *     if (status == FILES_BUSY) {
 *         return true; // the next slice makes the same call
 *     }
 */
#ifndef KIT_STORAGE_FILES_H
#define KIT_STORAGE_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

enum { FILES_NAME_BYTES = 256, FILES_PATH_BYTES = 512, FILES_ROOM_BYTES = 4096 };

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
    FILES_EXFAT, /* of a later revision, or with features that cards do not use */
    FILES_DAMAGED,
    FILES_UNCLEAR_VOLUME,
    FILES_TOP_FOLDER_FULL,
    FILES_FOLDER_FULL,
    FILES_BUSY, /* only from files_briefly() and files_find_room() */
} files_status_t;

typedef struct {
    char name[FILES_NAME_BYTES];
    uint32_t size;
    bool is_folder;
    bool is_system; /* a computer would not show it. A port without such files leaves this alone */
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
     * Its name must fit 8.3, as in "GAME0001.PGN". Only a file that the folder lists under that
     * name is replaced: if anything else answers to it, the result is FILES_BAD_NAME. If a `write`
     * fails, so does `commit`. */
    files_status_t (*create)(void *context, const char *path);
    files_status_t (*write)(void *context, const void *data, size_t size);
    files_status_t (*commit)(void *context);

    /* The console calls this when a card goes in or out. */
    void (*changed)(void *context);

    /* Behind the two functions below. NULL where no call takes long. */
    void (*be_brief)(void *context);
    files_status_t (*find_room)(void *context);
} files_t;

/* Returns `files`, whose next call does only a slice of work, and gives FILES_BUSY if that was not
 * enough. The same call then goes on from there, provided that no other comes between. A `read` is
 * busy only before its first byte, and a `write` never is. */
const files_t *files_briefly(const files_t *files);

/* One slice of the search for room for the next FILES_ROOM_BYTES of the file being written, so that
 * `write` need not search. FILES_BUSY until that is over; a full card shows only in `write`. */
files_status_t files_find_room(const files_t *files);

/* The cause, as a sentence for the player. */
const char *files_explain(files_status_t status);

/* Copies the first name of *path to `name` and steps past it. At the end, the name is empty. */
files_status_t files_next_name(const char **path, char name[FILES_NAME_BYTES]);

/* What follows the last '/'. */
const char *files_last_name(const char *path);

KIT_END_C

#endif

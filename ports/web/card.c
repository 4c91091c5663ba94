/* The card: one folder, whose files are in the page's memory (site/js/card.js). */
#include <string.h>

#include "kit/storage/fat/names.h"
#include "ports/web/web.h"

/* Each of the first two gives the file's size, or -1 if there is no such file. */
WEB_IMPORT(card, entry) int32_t card_entry(uint32_t index, char *name, size_t capacity);
WEB_IMPORT(card, open) int32_t card_open(const char *name);
WEB_IMPORT(card, read) size_t card_read(uint32_t offset, void *out, size_t capacity);
WEB_IMPORT(card, create) void card_create(const char *name);
WEB_IMPORT(card, write) void card_write(const void *data, size_t size);
WEB_IMPORT(card, commit) void card_commit(void);

typedef struct {
    uint32_t next_entry;
    files_status_t listing, reading, writing; /* FILES_OK while one is open */
} card_t;

static const char *name_in(const char *path)
{
    return path + strspn(path, "/");
}

static files_status_t open_folder(void *context, const char *path)
{
    card_t *card = context;

    card->next_entry = 0;
    card->listing = *name_in(path) == '\0' ? FILES_OK : FILES_NOT_FOUND;
    return card->listing;
}

static files_status_t next_entry(void *context, files_entry_t *entry)
{
    card_t *card = context;
    const int32_t size = card->listing == FILES_OK
                             ? card_entry(card->next_entry++, entry->name, sizeof entry->name)
                             : -1;

    entry->size = (uint32_t)size;
    entry->is_folder = false;
    return size >= 0 ? FILES_OK : FILES_END;
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    card_t *card = context;
    const int32_t found_size = card_open(name_in(path));

    *size = found_size >= 0 ? (uint32_t)found_size : 0;
    card->reading = found_size >= 0 ? FILES_OK : FILES_NOT_FOUND;
    return card->reading;
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    const card_t *card = context;

    *count = card->reading == FILES_OK ? card_read(offset, out, capacity) : 0;
    return card->reading;
}

static files_status_t create_file(void *context, const char *path)
{
    card_t *card = context;
    uint8_t short_name[FAT_SHORT_NAME_BYTES];

    if (name_in(path) != files_last_name(path)) {
        card->writing = FILES_NOT_FOUND;
    } else if (!fat_short_name_make(name_in(path), short_name)) {
        card->writing = FILES_BAD_NAME;
    } else {
        card_create(name_in(path));
        card->writing = FILES_OK;
    }
    return card->writing;
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    const card_t *card = context;

    if (card->writing == FILES_OK) {
        card_write(data, size);
    }
    return card->writing;
}

static files_status_t commit_file(void *context)
{
    card_t *card = context;
    const files_status_t status = card->writing;

    if (status == FILES_OK) {
        card_commit();
        card->writing = FILES_NOT_FOUND;
    }
    return status;
}

/* The page's files cannot be pulled out in the middle of a call, so what is open stays good. */
static void ignore_change(void *context)
{
    (void)context;
}

static card_t state = {
    .listing = FILES_NOT_FOUND, .reading = FILES_NOT_FOUND, .writing = FILES_NOT_FOUND};

const files_t web_card = {
    .context = &state,
    .open_folder = open_folder,
    .next_entry = next_entry,
    .open = open_file,
    .read = read_file,
    .create = create_file,
    .write = write_file,
    .commit = commit_file,
    .changed = ignore_change,
};

/* A folder of the host that behaves as a card does: letter case does not matter, new names must
 * fit 8.3, and a file is replaced in one step. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/output_file.h"
#include "host/storage/card_kinds.h"
#include "kit/base/text.h"
#include "kit/storage/fat/names.h"

typedef struct {
    desktop_card_t card;
    char root[PATH_MAX];

    char listed[PATH_MAX];
    struct dirent **entries; /* sorted, so that a run does not depend on the host's order */
    int entry_count;
    int next_entry;

    FILE *reading;

    output_file_t draft;
    files_status_t writing_status;
    bool replaces;
} folder_t;

static files_status_t status_of_errno(void)
{
    switch (errno) {
    case ENOENT:
    case ENOTDIR:
        return FILES_NOT_FOUND;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return FILES_CARD_FULL;
    case EACCES:
    case EPERM:
    case EROFS:
        return FILES_READ_ONLY;
    default:
        return FILES_CARD_FAILED;
    }
}

static bool join(char out[PATH_MAX], const char *folder, const char *name)
{
    return snprintf(out, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
}

/* Spells `name` as the host does: as given if that exists, else as the first that matches. */
static void match_case(const char *folder, char name[FILES_NAME_BYTES])
{
    DIR *listing = opendir(folder);
    bool matched = false;

    if (listing == NULL) {
        return;
    }
    const bool exists = faccessat(dirfd(listing), name, F_OK, 0) == 0;
    for (const struct dirent *entry; !exists && (entry = readdir(listing)) != NULL;) {
        if (text_equal(entry->d_name, name) && (!matched || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name));
            matched = true;
        }
    }
    closedir(listing);
}

static files_status_t resolve(const folder_t *folder, const char *path, char out[PATH_MAX])
{
    char name[FILES_NAME_BYTES];
    char parent[PATH_MAX];

    memcpy(out, folder->root, PATH_MAX);
    while (files_next_name(&path, name) == FILES_OK) {
        if (name[0] == '\0') {
            return FILES_OK;
        }
        match_case(out, name);
        memcpy(parent, out, PATH_MAX);
        if (!join(out, parent, name)) {
            break;
        }
    }
    return FILES_BAD_NAME;
}

static void close_listing(folder_t *folder)
{
    for (int i = 0; i < folder->entry_count; i++) {
        free(folder->entries[i]);
    }
    free(folder->entries);
    folder->entries = NULL;
    folder->entry_count = folder->next_entry = 0;
}

static files_status_t open_folder(void *context, const char *path)
{
    folder_t *folder = context;
    const files_status_t status = resolve(folder, path, folder->listed);

    close_listing(folder);
    if (status != FILES_OK) {
        return status;
    }
    folder->entry_count = scandir(folder->listed, &folder->entries, NULL, alphasort);
    return folder->entry_count >= 0 ? FILES_OK : status_of_errno();
}

/* As on FAT, a file is under 4 GB. */
static bool is_card_file(const struct stat *facts)
{
    return S_ISREG(facts->st_mode) && facts->st_size <= UINT32_MAX;
}

static files_status_t next_entry(void *context, files_entry_t *entry)
{
    folder_t *folder = context;

    while (folder->next_entry < folder->entry_count) {
        const char *name = folder->entries[folder->next_entry++]->d_name;
        char path[PATH_MAX];
        struct stat facts;

        if (name[0] != '.' && join(path, folder->listed, name) && stat(path, &facts) == 0 &&
            (S_ISDIR(facts.st_mode) || is_card_file(&facts))) {
            snprintf(entry->name, sizeof entry->name, "%s", name);
            entry->is_folder = S_ISDIR(facts.st_mode);
            entry->is_system = false;
            entry->size = entry->is_folder ? 0 : (uint32_t)facts.st_size;
            return FILES_OK;
        }
    }
    return FILES_END;
}

static void close_reading(folder_t *folder)
{
    if (folder->reading != NULL) {
        fclose(folder->reading);
        folder->reading = NULL;
    }
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    folder_t *folder = context;
    char resolved[PATH_MAX];
    struct stat facts;
    const files_status_t status = resolve(folder, path, resolved);

    close_reading(folder);
    if (status != FILES_OK) {
        return status;
    }
    if (stat(resolved, &facts) != 0 || !is_card_file(&facts)) {
        return FILES_NOT_FOUND;
    }
    *size = (uint32_t)facts.st_size;
    folder->reading = fopen(resolved, "rb");
    return folder->reading != NULL ? FILES_OK : FILES_NOT_FOUND;
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    const folder_t *folder = context;

    *count = 0;
    if (folder->reading == NULL) {
        return FILES_NOT_FOUND;
    }
    if (fseeko(folder->reading, offset, SEEK_SET) != 0) {
        return FILES_CARD_FAILED;
    }
    *count = fread(out, 1, capacity, folder->reading);
    return ferror(folder->reading) ? FILES_CARD_FAILED : FILES_OK;
}

static files_status_t close_draft(folder_t *folder, files_status_t cause)
{
    output_file_discard(&folder->draft);
    folder->writing_status = cause;
    return cause;
}

static files_status_t open_draft(folder_t *folder, const char *path)
{
    uint8_t short_name[FAT_SHORT_NAME_BYTES];
    char target[PATH_MAX];
    struct stat old;

    if (!fat_short_name_make(files_last_name(path), short_name) ||
        resolve(folder, path, target) != FILES_OK) {
        return FILES_BAD_NAME;
    }
    folder->replaces = lstat(target, &old) == 0;
    if (folder->replaces && (stat(target, &old) != 0 || !is_card_file(&old))) {
        return FILES_BAD_NAME; /* no listing shows it as a file */
    }
    if (folder->replaces && !(old.st_mode & S_IWUSR)) {
        return FILES_READ_ONLY;
    }
    return output_file_open(&folder->draft, target) ? FILES_OK : status_of_errno();
}

static files_status_t create_file(void *context, const char *path)
{
    folder_t *folder = context;

    close_draft(folder, FILES_NOT_FOUND);
    folder->writing_status = open_draft(folder, path);
    return folder->writing_status;
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    folder_t *folder = context;

    if (folder->writing_status == FILES_OK && fwrite(data, 1, size, folder->draft.file) != size) {
        return close_draft(folder, status_of_errno());
    }
    return folder->writing_status;
}

static files_status_t commit_file(void *context)
{
    folder_t *folder = context;
    struct stat newcomer;

    if (folder->writing_status != FILES_OK) {
        return folder->writing_status;
    }
    /* Unlike a card, a folder has other writers. */
    if (!folder->replaces && lstat(folder->draft.path, &newcomer) == 0) {
        return close_draft(folder, FILES_BAD_NAME);
    }
    if (!output_file_commit(&folder->draft)) {
        return close_draft(folder, status_of_errno());
    }
    folder->writing_status = FILES_NOT_FOUND;
    return FILES_OK;
}

static void close_all(void *context)
{
    close_listing(context);
    close_reading(context);
    close_draft(context, FILES_NO_CARD);
}

static void close_folder(desktop_card_t *card)
{
    close_all(card);
    free(card);
}

desktop_card_t *card_folder_open(const char *path)
{
    DIR *listing = opendir(path);

    if (listing == NULL) {
        return NULL;
    }
    closedir(listing);
    folder_t *folder = calloc(1, sizeof *folder);
    if (folder == NULL) {
        return NULL;
    }
    snprintf(folder->root, sizeof folder->root, "%s", path);
    folder->writing_status = FILES_NOT_FOUND;
    folder->card.close = close_folder;
    folder->card.files = (files_t){
        .context = folder,
        .open_folder = open_folder,
        .next_entry = next_entry,
        .open = open_file,
        .read = read_file,
        .create = create_file,
        .write = write_file,
        .commit = commit_file,
        .changed = close_all,
    };
    return &folder->card;
}

#include "games/chess/card/folder.h"

#include <string.h>

#include "kit/base/text.h"

/* Putting an entry in its place costs much more than passing over one. */
enum { ENTRIES_A_SLICE = 32, KEPT_A_SLICE = 4 };

/* An entry in the pool. */
enum { SIZE_AT = 0, IS_FOLDER_AT = sizeof(uint32_t), NAME_AT };

static files_status_t open_briefly(chess_folder_t *folder)
{
    const files_t *files = folder->files;
    const files_status_t status = files_briefly(files)->open_folder(files->context, folder->path);

    folder->is_open = status == FILES_OK;
    return status == FILES_BUSY ? FILES_OK : status;
}

files_status_t chess_folder_open(chess_folder_t *folder, const files_t *files, const char *path,
                                 void *pool, size_t pool_bytes)
{
    folder->files = files;
    folder->path = path;
    folder->next.is_system = false;
    folder->count = 0;
    folder->is_cut_short = false;
    folder->pool = pool;
    folder->pool_bytes = pool_bytes;
    folder->pool_used = 0;
    return open_briefly(folder);
}

chess_entry_t chess_folder_entry(const chess_folder_t *folder, int index)
{
    const uint8_t *bytes = folder->pool + folder->offsets[index];
    chess_entry_t entry = {.name = (const char *)bytes + NAME_AT, .is_folder = bytes[IS_FOLDER_AT]};

    memcpy(&entry.size, bytes + SIZE_AT, sizeof entry.size);
    return entry;
}

static bool is_wanted(const files_entry_t *entry)
{
    const char *ending = strrchr(entry->name, '.');
    char word[sizeof CHESS_FILE_ENDINGS];

    if (entry->is_folder) {
        return !text_equal(entry->name, "System Volume Information");
    }
    return ending != NULL && !entry->is_system &&
           text_contains(CHESS_FILE_ENDINGS " ", text_format(word, sizeof word, "%s ", ending));
}

static int lower_case(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : (uint8_t)character;
}

static bool comes_before(const files_entry_t *entry, chess_entry_t other)
{
    size_t i = 0;

    if (entry->is_folder != other.is_folder) {
        return entry->is_folder;
    }
    while (entry->name[i] != '\0' && lower_case(entry->name[i]) == lower_case(other.name[i])) {
        i++;
    }
    return lower_case(entry->name[i]) < lower_case(other.name[i]);
}

static int place_of(const chess_folder_t *folder, const files_entry_t *entry)
{
    int low = 0, high = folder->count;

    while (low < high) {
        const int middle = (low + high) / 2;
        if (comes_before(entry, chess_folder_entry(folder, middle))) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static bool insert(chess_folder_t *folder, const files_entry_t *entry)
{
    const size_t name_bytes = strlen(entry->name) + 1;
    uint8_t *bytes = folder->pool + folder->pool_used;

    if (folder->count == FOLDER_ENTRIES_MAX ||
        NAME_AT + name_bytes > folder->pool_bytes - folder->pool_used) {
        return false;
    }
    memcpy(bytes + SIZE_AT, &entry->size, sizeof entry->size);
    bytes[IS_FOLDER_AT] = entry->is_folder;
    memcpy(bytes + NAME_AT, entry->name, name_bytes);

    const int place = place_of(folder, entry);
    memmove(&folder->offsets[place + 1], &folder->offsets[place],
            (size_t)(folder->count - place) * sizeof folder->offsets[0]);
    folder->offsets[place] = (uint32_t)folder->pool_used;
    folder->pool_used += NAME_AT + name_bytes;
    folder->count++;
    return true;
}

files_status_t chess_folder_step(chess_folder_t *folder)
{
    const files_t *files = folder->files;
    const int enough = folder->count + KEPT_A_SLICE;

    if (!folder->is_open) {
        return open_briefly(folder);
    }
    for (int i = 0; i < ENTRIES_A_SLICE && folder->count < enough; i++) {
        const files_status_t status =
            files_briefly(files)->next_entry(files->context, &folder->next);

        if (status != FILES_OK) {
            return status == FILES_BUSY ? FILES_OK : status;
        }
        if (is_wanted(&folder->next) && !insert(folder, &folder->next)) {
            folder->is_cut_short = true;
            return FILES_END;
        }
    }
    return FILES_OK;
}

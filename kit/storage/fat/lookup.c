#include "kit/storage/fat/lookup.h"

#include "kit/base/text.h"
#include "kit/storage/fat/entry.h"

bool fat_is_listed(const fat_entry_t *entry, const char *name)
{
    return name[0] != '\0' && name[0] != '.' &&
           (entry->attributes & FAT_FOLDER ? !(entry->attributes & FAT_SYSTEM)
                                           : entry->size <= UINT32_MAX);
}

void fat_lookup_start(const fat_volume_t *volume, fat_lookup_t *lookup)
{
    lookup->entry = fat_top_folder(volume);
    lookup->is_searching = false;
    lookup->path_used = 0;
}

static files_status_t find_name(fat_volume_t *volume, fat_lookup_t *lookup, const char *wanted)
{
    char name[FILES_NAME_BYTES];

    do {
        FAT_TRY(fat_entry_next(volume, &lookup->folder, &lookup->long_name, &lookup->entry, name));
    } while (!text_equal(name, wanted) &&
             !fat_entry_has_alias(volume, &lookup->entry, &lookup->long_name, wanted));
    lookup->is_listed = text_equal(name, wanted) && fat_is_listed(&lookup->entry, name);
    return FILES_OK;
}

files_status_t fat_lookup_follow(fat_volume_t *volume, fat_lookup_t *lookup, const char *path)
{
    char wanted[FILES_NAME_BYTES];

    for (;;) {
        const char *rest = path + lookup->path_used;

        FAT_TRY(files_next_name(&rest, wanted));
        if (wanted[0] == '\0') {
            return FILES_OK;
        }
        if (!lookup->is_searching) {
            if (!(lookup->entry.attributes & FAT_FOLDER)) {
                return FILES_NOT_FOUND;
            }
            lookup->parent = lookup->entry;
            lookup->folder = fat_folder_at(volume, &lookup->parent);
            lookup->is_searching = true;
        }
        const files_status_t status = find_name(volume, lookup, wanted);
        if (status == FILES_END && lookup->folder.is_damaged) {
            return FILES_DAMAGED; /* the entry that could not be read may be the wanted one */
        }
        if (status != FILES_OK) {
            return status == FILES_END && rest[0] != '\0' ? FILES_NOT_FOUND : status;
        }
        lookup->is_searching = false;
        lookup->path_used = (size_t)(rest - path);
    }
}

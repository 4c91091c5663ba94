/* Keeps track of what is open. Once anything has failed, it goes on giving that cause. */
#include "kit/storage/fat/fat.h"

#include <string.h>

static void close_all(fat_t *fat, files_status_t cause)
{
    fat->volume.mounted = false;
    fat->folder_status = fat->reading_status = fat->writing_status = cause;
}

/* Another card may come back in the slot, so nothing stays open across a card's failure. */
static files_status_t settle(fat_t *fat, files_status_t *kept, files_status_t status)
{
    if (!fat->volume.mounted && status != FILES_OK) {
        close_all(fat, status);
    }
    *kept = status;
    return status;
}

static files_status_t find(fat_t *fat, const char *path, bool is_folder, fat_entry_t *entry)
{
    fat_folder_t parent;

    FAT_TRY(fat_volume_mount(&fat->volume));
    const files_status_t status =
        fat_folder_find(&fat->volume, &fat->long_name, path, &parent, entry);
    if (status == FILES_END || (status == FILES_OK && entry->is_folder != is_folder)) {
        return FILES_NOT_FOUND;
    }
    return status;
}

static files_status_t open_folder(void *context, const char *path)
{
    fat_t *fat = context;
    fat_entry_t entry;
    files_status_t status = find(fat, path, true, &entry);

    if (status == FILES_OK) {
        status = fat_folder_open(&fat->volume, entry.cluster, &fat->folder);
    }
    return settle(fat, &fat->folder_status, status);
}

static files_status_t next_entry(void *context, files_entry_t *out)
{
    fat_t *fat = context;
    fat_entry_t entry;

    FAT_TRY(fat->folder_status);
    do {
        FAT_TRY(settle(
            fat, &fat->folder_status,
            fat_folder_next(&fat->volume, &fat->long_name, &fat->folder, &entry, out->name)));
    } while (entry.is_system || out->name[0] == '.');
    out->size = entry.size;
    out->is_folder = entry.is_folder;
    return FILES_OK;
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    fat_t *fat = context;
    fat_entry_t entry;
    files_status_t status = find(fat, path, false, &entry);

    if (status == FILES_OK) {
        *size = entry.size;
        status = fat_file_open(&fat->volume, &entry, &fat->reading);
    }
    return settle(fat, &fat->reading_status, status);
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    fat_t *fat = context;

    *count = 0;
    FAT_TRY(fat->reading_status);
    return settle(fat, &fat->reading_status,
                  fat_file_read(&fat->volume, &fat->reading, offset, out, capacity, count));
}

/* A write that fails gives its clusters back, if the card is still there. */
static files_status_t settle_writing(fat_t *fat, files_status_t status)
{
    if (status != FILES_OK && fat->volume.mounted) {
        fat_file_abandon(&fat->volume, &fat->writing);
    }
    return settle(fat, &fat->writing_status, status);
}

static files_status_t create_file(void *context, const char *path)
{
    fat_t *fat = context;

    if (fat->writing_status == FILES_OK) {
        settle_writing(fat, FILES_NOT_FOUND);
    }
    files_status_t status = fat_volume_mount(&fat->volume);
    if (status == FILES_OK) {
        status = fat_file_create(&fat->volume, &fat->long_name, path, &fat->writing);
    }
    return settle_writing(fat, status);
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    fat_t *fat = context;

    FAT_TRY(fat->writing_status);
    return settle_writing(fat, fat_file_write(&fat->volume, &fat->writing, data, size));
}

static files_status_t commit_file(void *context)
{
    fat_t *fat = context;

    FAT_TRY(fat->writing_status);
    if (fat->writing.replaces && fat->reading.first_cluster == fat->writing.old_cluster) {
        fat->reading_status = FILES_NOT_FOUND; /* its clusters are about to be freed */
    }
    FAT_TRY(settle_writing(fat, fat_file_commit(&fat->volume, &fat->writing)));
    fat->writing_status = FILES_NOT_FOUND;
    return FILES_OK;
}

static void card_changed(void *context)
{
    close_all(context, FILES_NO_CARD);
}

files_t fat_files(fat_t *fat, const card_t *card)
{
    memset(fat, 0, sizeof *fat);
    fat->volume.card = card;
    close_all(fat, FILES_NOT_FOUND);
    return (files_t){
        .context = fat,
        .open_folder = open_folder,
        .next_entry = next_entry,
        .open = open_file,
        .read = read_file,
        .create = create_file,
        .write = write_file,
        .commit = commit_file,
        .changed = card_changed,
    };
}

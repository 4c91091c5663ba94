/* Keeps track of what is open, and of a call that is busy. Once anything has failed, it goes on
 * giving that cause. */
#include "kit/storage/fat/fat.h"

#include <string.h>

#include "kit/base/crc32.h"
#include "kit/storage/fat/entry.h"
#include "kit/storage/fat/mount.h"

/* Some 15 ms of the card's time, and enough for any call on a card with few files. */
enum { SLICE_WORK = 48 };

typedef enum { CALL_OPEN_FOLDER, CALL_OPEN, CALL_CREATE, CALL_OTHER } call_t;

static void close_all(fat_t *fat, files_status_t cause)
{
    fat->volume.mounted = fat->is_busy = false;
    fat->folder_status = fat->reading_status = fat->writing_status = cause;
    memset(&fat->writing, 0, sizeof fat->writing);
}

/* Returns whether this call goes on from the last. */
static bool begin(fat_t *fat, call_t call, const char *path)
{
    const uint32_t mark = crc32_add(call, path, strlen(path));
    const bool goes_on = fat->is_busy && fat->last_call == mark;

    fat->volume.work_left = fat->is_brief ? fat->slice_work : INT32_MAX;
    fat->is_brief = fat->is_busy = false;
    fat->last_call = mark;
    return goes_on;
}

/* Another card may come back in the slot, so nothing stays open across a card's failure. */
static files_status_t settle(fat_t *fat, files_status_t *kept, files_status_t status)
{
    if (!fat->volume.mounted && status != FILES_OK) {
        close_all(fat, status);
    }
    fat->is_busy = status == FILES_BUSY;
    if (!fat->is_busy) {
        *kept = status;
    }
    return status;
}

static files_status_t find(fat_t *fat, bool goes_on, const char *path, bool is_folder)
{
    const fat_entry_t *entry = &fat->lookup.entry;

    if (!goes_on) {
        FAT_TRY(fat_mount(&fat->volume));
        fat_lookup_start(&fat->volume, &fat->lookup);
    }
    const files_status_t status = fat_lookup_follow(&fat->volume, &fat->lookup, path);
    if (status != FILES_OK) {
        return status == FILES_END ? FILES_NOT_FOUND : status;
    }
    return (entry->attributes & FAT_FOLDER ? is_folder : !is_folder && entry->size <= UINT32_MAX)
               ? FILES_OK
               : FILES_NOT_FOUND;
}

static files_status_t open_folder(void *context, const char *path)
{
    fat_t *fat = context;
    const files_status_t status = find(fat, begin(fat, CALL_OPEN_FOLDER, path), path, true);

    fat->folder_status = FILES_NOT_FOUND;
    if (status == FILES_OK) {
        fat->folder = fat_folder_at(&fat->volume, &fat->lookup.entry);
    }
    return settle(fat, &fat->folder_status, status);
}

static files_status_t next_entry(void *context, files_entry_t *out)
{
    fat_t *fat = context;
    fat_entry_t entry;

    begin(fat, CALL_OTHER, "");
    FAT_TRY(fat->folder_status);
    do {
        FAT_TRY(settle(
            fat, &fat->folder_status,
            fat_entry_next(&fat->volume, &fat->folder, &fat->lookup.long_name, &entry, out->name)));
    } while (!fat_is_listed(&entry, out->name));
    out->is_folder = entry.attributes & FAT_FOLDER;
    out->is_system = entry.attributes & FAT_SYSTEM;
    out->size = out->is_folder ? 0 : (uint32_t)entry.size;
    return FILES_OK;
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    fat_t *fat = context;
    const bool goes_on = begin(fat, CALL_OPEN, path);

    fat->reading_status = FILES_NOT_FOUND;
    fat->is_found &= goes_on;
    if (!fat->is_found) {
        const files_status_t status = find(fat, goes_on, path, false);
        if (status != FILES_OK) {
            return settle(fat, &fat->reading_status, status);
        }
        fat->reading = fat_reading_at(&fat->lookup.entry);
        fat->is_found = true;
    }
    *size = fat->reading.size;
    return settle(fat, &fat->reading_status, fat_reading_verify(&fat->volume, &fat->reading));
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    fat_t *fat = context;

    begin(fat, CALL_OTHER, "");
    *count = 0;
    FAT_TRY(fat->reading_status);
    return settle(fat, &fat->reading_status,
                  fat_reading_read(&fat->volume, &fat->reading, offset, out, capacity, count));
}

/* A write that fails gives its clusters back, if the card is still there. */
static files_status_t settle_writing(fat_t *fat, files_status_t status)
{
    if (status != FILES_OK && status != FILES_BUSY && fat->volume.mounted) {
        fat->volume.work_left = INT32_MAX;
        fat_writing_close(&fat->volume, &fat->writing);
        fat->writing.unowned.next = 0;
    }
    return settle(fat, &fat->writing_status, status);
}

static files_status_t create_file(void *context, const char *path)
{
    fat_t *fat = context;

    if (!begin(fat, CALL_CREATE, path)) {
        fat->writing.stage = FAT_WRITING_NONE;
    }
    fat->writing_status = FILES_NOT_FOUND;
    files_status_t status = fat_mount(&fat->volume);
    if (status == FILES_OK) {
        status = fat_writing_create(&fat->volume, &fat->writing, &fat->lookup, path);
    }
    return settle_writing(fat, status);
}

/* Begins a call that adds to the file being written. */
static files_status_t begin_adding(fat_t *fat, bool is_brief)
{
    fat->is_brief = is_brief;
    begin(fat, CALL_OTHER, "");
    FAT_TRY(fat->writing_status);
    return fat->writing.stage == FAT_WRITING_OPEN ? FILES_OK : FILES_NOT_FOUND;
}

static files_status_t find_room(void *context)
{
    fat_t *fat = context;

    FAT_TRY(begin_adding(fat, true));
    return settle_writing(fat, fat_writing_find_room(&fat->volume, &fat->writing));
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    fat_t *fat = context;

    FAT_TRY(begin_adding(fat, false));
    return settle_writing(fat, fat_writing_write(&fat->volume, &fat->writing, data, size));
}

static files_status_t commit_file(void *context)
{
    fat_t *fat = context;

    begin(fat, CALL_OTHER, "");
    FAT_TRY(fat->writing_status);
    if (fat->writing.replaces && fat->reading.chain.first == fat->writing.old.chain.first) {
        fat->reading_status = FILES_NOT_FOUND; /* its clusters are about to be freed */
    }
    FAT_TRY(settle_writing(fat, fat_writing_commit(&fat->volume, &fat->writing)));
    fat->writing_status = FILES_NOT_FOUND;
    return FILES_OK;
}

static void card_changed(void *context)
{
    close_all(context, FILES_NO_CARD);
}

static void be_brief(void *context)
{
    fat_t *fat = context;

    fat->is_brief = true;
}

files_t fat_files(fat_t *fat, const card_t *card)
{
    memset(fat, 0, sizeof *fat);
    fat->volume.card = card;
    fat->slice_work = SLICE_WORK;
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
        .be_brief = be_brief,
        .find_room = find_room,
    };
}

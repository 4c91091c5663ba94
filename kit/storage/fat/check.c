#include "kit/storage/fat/check.h"

#include <string.h>

#include "kit/storage/fat/entry.h"
#include "kit/storage/fat/space.h"

static void open_top_folder(const fat_volume_t *volume, fat_check_t *check)
{
    const fat_entry_t top = fat_top_folder(volume);

    check->folders[0] = fat_folder_at(volume, &top);
    check->depth = 1;
}

static fat_guard_t guard_of(const fat_entry_t *entry)
{
    return (fat_guard_t){.owner = entry->slot, .chain = entry->chain};
}

void fat_check_start(const fat_volume_t *volume, fat_check_t *check, const fat_entry_t *folder,
                     const fat_entry_t *old)
{
    const bool frees_foreign_file =
        old != NULL && old->chain.first != 0 && old->chain.first != volume->own_cluster;

    memset(check, 0, sizeof *check);
    check->guards[FAT_GUARD_FOLDER] = guard_of(folder);
    if (frees_foreign_file) {
        check->guards[FAT_GUARD_OLD_FILE] = guard_of(old);
    }
    if (volume->is_checked && volume->checked_folder == folder->chain.first &&
        !frees_foreign_file) {
        check->stage = FAT_CHECK_ALL; /* with no folder left to go through */
    } else {
        check->stage = volume->kind == FAT_EXFAT ? FAT_CHECK_FIND_BITMAP : FAT_CHECK_GUARDS;
        open_top_folder(volume, check);
    }
}

static files_status_t find_bitmap(fat_volume_t *volume, fat_check_t *check,
                                  fat_long_name_t *long_name)
{
    char name[FILES_NAME_BYTES];
    fat_entry_t entry;

    do {
        const files_status_t status =
            fat_entry_next(volume, check->folders, long_name, &entry, name);
        FAT_TRY(status == FILES_END ? FILES_DAMAGED : status);
    } while (!entry.is_bitmap);
    check->guards[FAT_GUARD_BITMAP] = guard_of(&entry);
    return FILES_OK;
}

static files_status_t note_runs(fat_volume_t *volume, fat_guard_t *guard)
{
    while (guard->chain.next != 0) {
        fat_run_t *last = &guard->runs[guard->run_count % FAT_GUARDED_RUNS];
        fat_run_t run;

        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(fat_chain_pass(volume, &guard->chain, UINT32_MAX, &run));
        if (run.first == last->first + last->count) {
            last->count += run.count;
        } else {
            guard->runs[++guard->run_count % FAT_GUARDED_RUNS] = run;
        }
    }
    return FILES_OK;
}

/* Formatters lay the bitmap in one piece, and it is used only so. */
static files_status_t adopt_bitmap(fat_volume_t *volume, const fat_guard_t *bitmap)
{
    if (bitmap->chain.passed < fat_clusters_for(volume, (volume->cluster_count + 7) / 8)) {
        return FILES_DAMAGED;
    }
    volume->bitmap_start = fat_cluster_sector(volume, bitmap->chain.first);
    return bitmap->run_count == 1 ? FILES_OK : FILES_EXFAT;
}

static bool trespasses(const fat_guard_t *guard, fat_slot_t slot, fat_run_t run)
{
    bool overlaps = false;

    for (uint32_t i = 0; i < FAT_GUARDED_RUNS && i <= guard->run_count; i++) {
        overlaps |= fat_runs_overlap(run, guard->runs[i]);
    }
    return overlaps && (slot.sector != guard->owner.sector || slot.offset != guard->owner.offset);
}

static files_status_t check_bitmap(fat_volume_t *volume, fat_check_t *check)
{
    uint32_t used;

    FAT_TRY(fat_space_count_used(volume, check->run, &used));
    check->run.first += used;
    check->run.count -= used;
    return used > 0 ? FILES_OK : FILES_DAMAGED;
}

/* On FAT, to pass a cluster is to have seen that it is not free. */
static files_status_t check_run(fat_volume_t *volume, fat_check_t *check)
{
    fat_run_t run;

    FAT_TRY(fat_chain_pass(volume, &check->chain, UINT32_MAX, &run));
    for (int i = 0; i < FAT_GUARDS; i++) {
        if (trespasses(&check->guards[i], check->slot, run)) {
            return FILES_DAMAGED;
        }
    }
    if (volume->kind == FAT_EXFAT) {
        check->run = run;
    }
    check->clusters_seen += run.count;
    return check->clusters_seen <= volume->cluster_count ? FILES_OK : FILES_DAMAGED;
}

static files_status_t check_entry(fat_volume_t *volume, fat_check_t *check,
                                  fat_long_name_t *long_name)
{
    fat_folder_t *folder = &check->folders[check->depth - 1];
    char name[FILES_NAME_BYTES];
    fat_entry_t entry;
    const files_status_t status = fat_entry_next(volume, folder, long_name, &entry, name);

    if (status == FILES_END) {
        check->depth--;
        return folder->is_damaged ? FILES_DAMAGED : FILES_OK;
    }
    FAT_TRY(status);
    check->chain = entry.chain;
    check->slot = entry.slot;
    if (!(entry.attributes & FAT_FOLDER) || entry.chain.first == 0) {
        return FILES_OK;
    }
    for (int i = 0; i < check->depth; i++) {
        if (check->folders[i].cursor.chain.first == entry.chain.first) {
            return FILES_DAMAGED; /* a folder inside itself */
        }
    }
    if (check->depth < FAT_CHECK_DEPTH) {
        check->folders[check->depth++] = fat_folder_at(volume, &entry);
    }
    return FILES_OK;
}

files_status_t fat_check_run(fat_volume_t *volume, fat_check_t *check, fat_long_name_t *long_name)
{
    if (check->stage == FAT_CHECK_FIND_BITMAP) {
        FAT_TRY(find_bitmap(volume, check, long_name));
        check->stage = FAT_CHECK_GUARDS;
    }
    if (check->stage == FAT_CHECK_GUARDS) {
        for (int i = 0; i < FAT_GUARDS; i++) {
            FAT_TRY(note_runs(volume, &check->guards[i]));
        }
        if (volume->kind == FAT_EXFAT) {
            FAT_TRY(adopt_bitmap(volume, &check->guards[FAT_GUARD_BITMAP]));
        }
        open_top_folder(volume, check);
        check->chain = check->folders[0].cursor.chain;
        check->stage = FAT_CHECK_ALL;
    }
    while (check->depth > 0) {
        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(check->run.count > 0     ? check_bitmap(volume, check)
                : check->chain.next != 0 ? check_run(volume, check)
                                         : check_entry(volume, check, long_name));
    }
    volume->is_checked = true;
    volume->checked_folder = check->guards[FAT_GUARD_FOLDER].chain.first;
    return FILES_OK;
}

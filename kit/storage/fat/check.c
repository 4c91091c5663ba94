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

void fat_check_start(const fat_volume_t *volume, fat_check_t *check, const fat_entry_t *old)
{
    const bool is_foreign =
        old != NULL && old->chain.first != 0 && old->chain.first != volume->own_cluster;

    memset(check, 0, sizeof *check);
    if (is_foreign) {
        check->old_slot = old->slot;
        check->old_clusters = fat_clusters_for(volume, old->size);
        check->chain = old->chain;
    }
    if (is_foreign || !volume->is_checked) {
        open_top_folder(volume, check);
    } else {
        check->stage = FAT_CHECK_ALL;
    }
}

static files_status_t note_old_file(fat_volume_t *volume, fat_check_t *check)
{
    while (check->chain.next != 0) {
        fat_run_t *last = &check->old_runs[check->old_run_count % FAT_CHECK_RUNS];
        fat_run_t run;

        FAT_TRY(fat_volume_pace(volume));
        FAT_TRY(fat_chain_pass(volume, &check->chain, UINT32_MAX, &run));
        if (run.first == last->first + last->count) {
            last->count += run.count;
        } else {
            check->old_runs[++check->old_run_count % FAT_CHECK_RUNS] = run;
        }
    }
    return check->chain.passed <= check->old_clusters ? FILES_OK : FILES_DAMAGED;
}

/* Every formatter lays the bitmap in one piece, and it is used only so. */
static files_status_t find_bitmap(fat_volume_t *volume, fat_check_t *check,
                                  fat_long_name_t *long_name)
{
    char name[FILES_NAME_BYTES];
    fat_entry_t entry;
    fat_run_t run;

    while (check->chain.next == 0) {
        const files_status_t status =
            fat_entry_next(volume, check->folders, long_name, &entry, name);

        FAT_TRY(status == FILES_END ? FILES_DAMAGED : status);
        if (entry.is_bitmap) {
            check->chain = entry.chain;
        }
    }
    while (check->chain.next != 0) {
        FAT_TRY(fat_volume_pace(volume));
        if (check->chain.next != check->chain.first + check->chain.passed) {
            return FILES_EXFAT;
        }
        FAT_TRY(fat_chain_pass(volume, &check->chain, UINT32_MAX, &run));
    }
    if (check->chain.passed < fat_clusters_for(volume, (volume->cluster_count + 7) / 8)) {
        return FILES_DAMAGED;
    }
    volume->bitmap_start = fat_cluster_sector(volume, check->chain.first);
    return FILES_OK;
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
    for (int i = 0; i < FAT_CHECK_RUNS && !check->is_old; i++) {
        if (fat_runs_overlap(run, check->old_runs[i])) {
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
    check->is_old =
        entry.slot.sector == check->old_slot.sector && entry.slot.offset == check->old_slot.offset;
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
    if (check->stage == FAT_CHECK_OLD_FILE) {
        FAT_TRY(note_old_file(volume, check));
        check->stage = FAT_CHECK_BITMAP;
    }
    if (check->stage == FAT_CHECK_BITMAP) {
        if (volume->kind == FAT_EXFAT) {
            FAT_TRY(find_bitmap(volume, check, long_name));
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
    return FILES_OK;
}

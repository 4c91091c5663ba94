/* check.h - a walk through every file and folder, before anything is written.
 *
 * A card that was pulled from a camera or a computer may call a cluster free that a file uses, or
 * give one cluster to two files. Taking the first or freeing the second would destroy a file that
 * could still be read, so such a card is FILES_DAMAGED. */
#ifndef KIT_STORAGE_FAT_CHECK_H
#define KIT_STORAGE_FAT_CHECK_H

#include "kit/storage/fat/folder.h"

enum { FAT_CHECK_DEPTH = 32, FAT_CHECK_RUNS = 8 };

typedef struct {
    enum { FAT_CHECK_OLD_FILE, FAT_CHECK_BITMAP, FAT_CHECK_ALL } stage;
    fat_slot_t old_slot;
    uint32_t old_clusters;              /* that its size calls for */
    fat_run_t old_runs[FAT_CHECK_RUNS]; /* its last ones: chains that meet have the same end */
    uint32_t old_run_count;
    fat_folder_t folders[FAT_CHECK_DEPTH];
    int depth;
    fat_chain_t chain; /* of the entry read last */
    bool is_old;
    fat_run_t run; /* of that chain, still to be found in exFAT's bitmap */
    uint64_t clusters_seen;
} fat_check_t;

/* `old` is the file whose clusters will be freed, or NULL. */
void fat_check_start(const fat_volume_t *volume, fat_check_t *check, const fat_entry_t *old);

/* `long_name` is working memory. */
files_status_t fat_check_run(fat_volume_t *volume, fat_check_t *check, fat_long_name_t *long_name);

#endif

/* check.h - a walk through every file and folder, before anything is written.
 *
 * A card that was pulled from a camera or a computer may call a cluster free that a file uses, or
 * give one cluster to two files. Taking the first, or changing the second, would destroy a file
 * that could still be read, so such a card is FILES_DAMAGED. */
#ifndef KIT_STORAGE_FAT_CHECK_H
#define KIT_STORAGE_FAT_CHECK_H

#include "kit/storage/fat/folder.h"

enum { FAT_CHECK_DEPTH = 32, FAT_GUARDED_RUNS = 8 };

/* Clusters that the save will change or free, and that no entry but their owner may lead to. */
typedef struct {
    fat_slot_t owner;
    fat_chain_t chain;
    fat_run_t runs[FAT_GUARDED_RUNS]; /* its last ones: chains that meet have the same end */
    uint32_t run_count;
} fat_guard_t;

enum { FAT_GUARD_FOLDER, FAT_GUARD_OLD_FILE, FAT_GUARD_BITMAP, FAT_GUARDS };

typedef struct {
    enum { FAT_CHECK_FIND_BITMAP, FAT_CHECK_GUARDS, FAT_CHECK_ALL } stage;
    fat_guard_t guards[FAT_GUARDS];
    fat_folder_t folders[FAT_CHECK_DEPTH];
    int depth;
    fat_slot_t slot; /* of the entry read last */
    fat_chain_t chain;
    fat_run_t run; /* of that chain, still to be found in exFAT's bitmap */
    uint64_t clusters_seen;
} fat_check_t;

/* `folder` is the one to write in, and `old` the file that will be replaced, or NULL. */
void fat_check_start(const fat_volume_t *volume, fat_check_t *check, const fat_entry_t *folder,
                     const fat_entry_t *old);

/* `long_name` is working memory. */
files_status_t fat_check_run(fat_volume_t *volume, fat_check_t *check, fat_long_name_t *long_name);

#endif

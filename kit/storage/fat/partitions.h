/* partitions.h - what a card's partition table says: MBR with its logical partitions, and GPT. */
#ifndef KIT_STORAGE_FAT_PARTITIONS_H
#define KIT_STORAGE_FAT_PARTITIONS_H

#include "kit/storage/fat/volume.h"

enum { FAT_CLAIMS_MAX = 64 };

/* The later ones are more likely to hold a player's files. */
typedef enum {
    FAT_USE_TABLE,   /* sectors of the partition table itself */
    FAT_USE_SERVICE, /* for booting or recovery, or hidden */
    FAT_USE_OTHER,
    FAT_USE_DATA,
} fat_use_t;

typedef struct {
    fat_run_t sectors; /* they begin on the card, but may not end on it */
    fat_use_t use;
} fat_claim_t;

typedef struct {
    fat_claim_t claims[FAT_CLAIMS_MAX];
    int count;
    bool is_credible;   /* or else it may be a boot sector's code, which lies in the same bytes */
    bool is_incomplete; /* there are partitions that could not be listed */
} fat_partitions_t;

files_status_t fat_partitions_read(fat_volume_t *volume, fat_partitions_t *list);

#endif

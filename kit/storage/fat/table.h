/* table.h - the allocation table, which chains clusters into files. Cluster 0 stands for none. */
#ifndef KIT_STORAGE_FAT_TABLE_H
#define KIT_STORAGE_FAT_TABLE_H

#include "kit/storage/fat/volume.h"

#define FAT_TABLE_FREE 0u
#define FAT_TABLE_END UINT32_MAX

/* The clusters of a file or folder, and a place among them. */
typedef struct {
    uint32_t first;
    uint32_t run_length; /* if not 0, they follow each other and exFAT's table says nothing */
    uint32_t next;       /* 0 after the last */
    uint32_t passed;
    uint32_t noted; /* for finding loops */
} fat_chain_t;

static inline fat_chain_t fat_chain_at(uint32_t first, uint32_t run_length)
{
    return (fat_chain_t){.first = first, .run_length = run_length, .next = first};
}

/* Passes from 1 to `most` clusters that follow each other, reading little of the table. After the
 * last it gives FILES_END; for a chain that loops or leaves the volume, FILES_DAMAGED. */
files_status_t fat_chain_pass(fat_volume_t *volume, fat_chain_t *chain, uint32_t most,
                              fat_run_t *run);

/* Counts the clusters in use from the start of `run`, as far as one sector tells of them. */
files_status_t fat_table_count_used(fat_volume_t *volume, fat_run_t run, uint32_t *count);

/* The change is on the card once `volume->table` is flushed. */
files_status_t fat_table_set(fat_volume_t *volume, uint32_t cluster, uint32_t next);

#endif

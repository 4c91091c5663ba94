/* table.h - the allocation table, which chains clusters into files. Cluster 0 stands for none.
 * Changes reach the card in the order in which they were made, at the latest when flushed. */
#ifndef KIT_STORAGE_FAT_TABLE_H
#define KIT_STORAGE_FAT_TABLE_H

#include "kit/storage/fat/volume.h"

/* Steps *cluster along its chain, to 0 after the last. */
files_status_t fat_table_next(fat_volume_t *volume, uint32_t *cluster);

/* Counts a chain's clusters. One that loops or leaves the card is FILES_DAMAGED. */
files_status_t fat_table_measure(fat_volume_t *volume, uint32_t first, uint32_t *length);

/* Takes a free cluster, as a chain of one. */
files_status_t fat_table_allocate(fat_volume_t *volume, uint32_t *cluster);
files_status_t fat_table_link(fat_volume_t *volume, uint32_t last, uint32_t added);
files_status_t fat_table_release(fat_volume_t *volume, uint32_t first);
files_status_t fat_table_flush(fat_volume_t *volume);

#endif

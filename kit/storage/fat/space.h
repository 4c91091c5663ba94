/* space.h - which clusters are free. FAT keeps that in its table, and exFAT in a bitmap. */
#ifndef KIT_STORAGE_FAT_SPACE_H
#define KIT_STORAGE_FAT_SPACE_H

#include "kit/storage/fat/table.h"

enum { FAT_FOUND_MAX = FILES_ROOM_BYTES / CARD_SECTOR_BYTES + 1 };

/* Goes once round the volume, and keeps the free clusters that it finds until they are taken. */
typedef struct {
    uint32_t next;
    uint32_t left;
    uint32_t found[FAT_FOUND_MAX];
    uint32_t found_count;
} fat_search_t;

fat_search_t fat_space_search(const fat_volume_t *volume);

/* Searches until `wanted` clusters are at hand. FILES_CARD_FULL if there are not so many. */
files_status_t fat_space_find(fat_volume_t *volume, fat_search_t *search, uint32_t wanted);

/* Takes the first cluster that was found, as a chain of one. */
files_status_t fat_space_take(fat_volume_t *volume, fat_search_t *search, uint32_t *cluster);

/* Frees what is left of a chain. */
files_status_t fat_space_release(fat_volume_t *volume, fat_chain_t *chain);

/* Puts all changes to the table and the bitmap on the card. */
files_status_t fat_space_flush(fat_volume_t *volume);

/* Counts the clusters in use from the start of `run`, as far as one sector tells of them. */
files_status_t fat_space_count_used(fat_volume_t *volume, fat_run_t run, uint32_t *count);

#endif

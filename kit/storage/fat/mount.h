/* mount.h - which of a card's volumes is the player's, and whether it is safe to write to it. */
#ifndef KIT_STORAGE_FAT_MOUNT_H
#define KIT_STORAGE_FAT_MOUNT_H

#include "kit/storage/fat/volume.h"

/* Starts the card and finds its volume, unless that is done already. It only reads. */
files_status_t fat_mount(fat_volume_t *volume);

#endif

/* disk.h - a game's 1,024 bytes that last. Some games write them in every frame, which would wear
 * the flash out, so the game works on a copy in RAM, and that is saved at a limited rate. */
#ifndef WASM4_MACHINE_DISK_H
#define WASM4_MACHINE_DISK_H

#include "kit/storage/saves.h"

enum { WASM4_DISK_BYTES = 1024, WASM4_KEY_DISK = 1 };

typedef struct {
    uint8_t bytes[WASM4_DISK_BYTES];
    uint16_t size;
    bool has_changed;
    uint32_t debt_frames; /* what the saves so far have cost, less the frames since */
    uint32_t bytes_since_room;
} wasm4_disk_t;

void wasm4_disk_open(wasm4_disk_t *disk, const saves_t *saves);

/* Saves a change, unless there have been too many of late. */
void wasm4_disk_end_frame(wasm4_disk_t *disk, const saves_t *saves);

/* Saves a change now. */
void wasm4_disk_save(wasm4_disk_t *disk, const saves_t *saves);

#endif

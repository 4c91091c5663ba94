#include "wasm4/machine/disk.h"

#include <string.h>

#include "wasm4/machine/imports.h"
#include "wasm4/machine/instructions.h"

enum {
    VERSION = 1,
    /* In the long run, 15 bytes of flash a second: a whole disk in 70 seconds, a score in 2. */
    RECORD_OVERHEAD_BYTES = 32,
    FRAMES_A_BYTE = 4,
    /* A game that saves now and then never waits. */
    DEBT_FRAMES_MAX = 3 * WASM4_DISK_BYTES * FRAMES_A_BYTE,
    BYTES_BETWEEN_ROOM = 32 * 1024,
};

void wasm4_disk_open(wasm4_disk_t *disk, const saves_t *saves)
{
    saves_record_t record;

    if (saves_read(saves, WASM4_KEY_DISK, disk->bytes, sizeof disk->bytes, &record)) {
        disk->size = (uint16_t)record.size;
    }
}

void wasm4_disk_save(wasm4_disk_t *disk, const saves_t *saves)
{
    if (!disk->has_changed) {
        return;
    }
    const uint32_t cost = disk->size + RECORD_OVERHEAD_BYTES;

    /* The game never says when a round ends, and a wait every few hours is better than a loss. */
    disk->bytes_since_room += cost;
    if (disk->bytes_since_room > BYTES_BETWEEN_ROOM) {
        disk->bytes_since_room = 0;
        saves_make_room(saves);
    }
    disk->has_changed = !saves_write(saves, WASM4_KEY_DISK, VERSION, disk->bytes, disk->size);
    disk->debt_frames += cost * FRAMES_A_BYTE;
    if (disk->has_changed) {
        /* The console has told the player, who need not hear it again for a while. */
        disk->debt_frames = DEBT_FRAMES_MAX + WASM4_DISK_BYTES * FRAMES_A_BYTE;
    }
}

void wasm4_disk_end_frame(wasm4_disk_t *disk, const saves_t *saves)
{
    disk->debt_frames -= disk->debt_frames > 0;
    if (disk->debt_frames < DEBT_FRAMES_MAX) {
        wasm4_disk_save(disk, saves);
    }
}

uint32_t wasm4_diskr(uint8_t *memory, uint32_t to, uint32_t size)
{
    const wasm4_disk_t *disk = &wasm4_machine_of(memory)->disk;
    const uint32_t count = size < disk->size ? size : disk->size;

    wasm4_memory_init(memory, disk->bytes, disk->size, to, 0, count);
    return count;
}

uint32_t wasm4_diskw(uint8_t *memory, uint32_t from, uint32_t size)
{
    wasm4_disk_t *disk = &wasm4_machine_of(memory)->disk;
    const uint32_t count = size < WASM4_DISK_BYTES ? size : WASM4_DISK_BYTES;

    if (!wasm4_is_inside(from, count)) {
        wasm4_trap(memory, WASM4_TRAP_BOUNDS);
    } else if (count != disk->size || memcmp(disk->bytes, memory + from, count) != 0) {
        memcpy(disk->bytes, memory + from, count);
        disk->size = (uint16_t)count;
        disk->has_changed = true;
    }
    return count;
}

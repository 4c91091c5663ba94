#include "kit/storage/fat/volume.h"

#include <string.h>

#include "kit/base/maths.h"

enum { READ_WORK = 1, WRITE_WORK = 4 };

uint32_t fat_get(const uint8_t *bytes, fat_field_t field)
{
    uint32_t value = 0;

    for (int i = field.width - 1; i >= 0; i--) {
        value = value << 8 | bytes[field.at + i];
    }
    return value;
}

uint64_t fat_get_wide(const uint8_t *bytes, fat_field_t field)
{
    const fat_field_t half = {field.at, sizeof(uint32_t)};

    return (uint64_t)fat_get(bytes + half.width, half) << 32 | fat_get(bytes, half);
}

void fat_put(uint8_t *bytes, fat_field_t field, uint32_t value)
{
    for (int i = 0; i < field.width; i++, value >>= 8) {
        bytes[field.at + i] = (uint8_t)value;
    }
}

uint32_t fat_clusters_for(const fat_volume_t *volume, uint64_t bytes)
{
    return bytes == 0 ? 0 : fat_smaller((bytes - 1) / fat_cluster_bytes(volume) + 1, UINT32_MAX);
}

static files_status_t card_result(fat_volume_t *volume, card_status_t status)
{
    if (status == CARD_OK) {
        return FILES_OK;
    }
    volume->mounted = false;
    return status == CARD_ABSENT ? FILES_NO_CARD : FILES_CARD_FAILED;
}

files_status_t fat_volume_start(fat_volume_t *volume)
{
    const card_t *card = volume->card;
    const int32_t work_left = volume->work_left;

    memset(volume, 0, sizeof *volume);
    volume->card = card;
    volume->work_left = work_left;
    return card_result(volume, card->start(card->context, &volume->card_sectors));
}

files_status_t fat_volume_read(fat_volume_t *volume, uint32_t sector, void *out, uint32_t count)
{
    volume->work_left -= READ_WORK;
    return card_result(volume, volume->card->read(volume->card->context, sector, out, count));
}

static bool holds(const fat_window_t *window, uint32_t sector)
{
    return sector - window->first < window->count;
}

static uint8_t *bytes_of(fat_window_t *window, uint32_t sector)
{
    return window->bytes + (sector - window->first) * CARD_SECTOR_BYTES;
}

files_status_t fat_volume_write(fat_volume_t *volume, uint32_t sector, const void *data,
                                uint32_t count)
{
    fat_window_t *const windows[] = {&volume->table, &volume->bitmap, &volume->data};

    for (int i = 0; i < COUNT_OF(windows); i++) {
        for (uint32_t done = 0; done < count; done++) {
            if (holds(windows[i], sector + done)) {
                memmove(bytes_of(windows[i], sector + done),
                        (const uint8_t *)data + done * CARD_SECTOR_BYTES, CARD_SECTOR_BYTES);
            }
        }
    }
    volume->work_left -= WRITE_WORK;
    return card_result(volume, volume->card->write(volume->card->context, sector, data, count));
}

files_status_t fat_window_flush(fat_volume_t *volume, fat_window_t *window)
{
    const uint32_t copies = window == &volume->table ? volume->table_copies : 1;

    for (uint32_t copy = 0; copy < copies && window->changed != 0; copy++) {
        FAT_TRY(fat_volume_write(volume, window->changed + copy * volume->table_sectors,
                                 bytes_of(window, window->changed), 1));
    }
    window->changed = 0;
    return FILES_OK;
}

files_status_t fat_window_load(fat_volume_t *volume, fat_window_t *window, uint32_t sector,
                               uint8_t **bytes)
{
    if (!holds(window, sector)) {
        if (sector >= volume->card_sectors) {
            return FILES_DAMAGED;
        }
        FAT_TRY(fat_window_flush(volume, window));
        window->first = sector - sector % FAT_WINDOW_SECTORS;
        window->count = 0;
        const uint32_t count =
            fat_smaller(volume->card_sectors - window->first, FAT_WINDOW_SECTORS);
        FAT_TRY(fat_volume_read(volume, window->first, window->bytes, count));
        window->count = count;
    }
    *bytes = bytes_of(window, sector);
    return FILES_OK;
}

files_status_t fat_window_change(fat_volume_t *volume, fat_window_t *window, uint32_t sector,
                                 uint8_t **bytes)
{
    if (window->changed != sector) {
        FAT_TRY(fat_window_flush(volume, window));
    }
    FAT_TRY(fat_window_load(volume, window, sector, bytes));
    window->changed = sector;
    return FILES_OK;
}

#include "tests/fuzz/any_card.h"

#include <assert.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/text.h"
#include "kit/storage/fat/fat.h"

enum { NUMBER_BYTES = 2, RECORD_BYTES = NUMBER_BYTES + CARD_SECTOR_BYTES };
enum { PATHS_MAX = 24, SAVES_MAX = 3, PIECE_BYTES = 1300 };

static uint8_t sectors[ANY_CARD_SECTORS * CARD_SECTOR_BYTES];
static bool is_set[ANY_CARD_SECTORS];
static fat_t fat;

static struct {
    char path[FILES_PATH_BYTES];
    bool is_folder;
    uint32_t print;
} found[PATHS_MAX];
static int found_count;

uint8_t *any_card_sector(uint32_t sector)
{
    is_set[sector] = true;
    return sectors + (size_t)sector * CARD_SECTOR_BYTES;
}

static card_status_t start(void *context, uint32_t *sector_count)
{
    (void)context;
    *sector_count = ANY_CARD_SECTORS;
    return CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t count)
{
    (void)context;
    assert(sector < ANY_CARD_SECTORS && count <= ANY_CARD_SECTORS - sector);
    memcpy(out, sectors + (size_t)sector * CARD_SECTOR_BYTES, (size_t)count * CARD_SECTOR_BYTES);
    return CARD_OK;
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data, uint32_t count)
{
    const fat_volume_t *volume = &fat.volume;

    (void)context;
    assert(volume->write_ban == FILES_OK && sector >= volume->start + (volume->kind != FAT_EXFAT) &&
           sector + count <= volume->start + volume->sectors);
    for (uint32_t i = 0; i < count; i++) {
        memcpy(any_card_sector(sector + i), (const uint8_t *)data + i * CARD_SECTOR_BYTES,
               CARD_SECTOR_BYTES);
    }
    return CARD_OK;
}

/* A checksum of a file's end and its start, or 0 if it cannot be read. */
static uint32_t print_of(const files_t *files, const char *path)
{
    uint8_t bytes[2 * PIECE_BYTES];
    uint32_t size;
    size_t last, first;

    return files->open(files->context, path, &size) == FILES_OK &&
                   files->read(files->context, size - fat_smaller(size, PIECE_BYTES), bytes,
                               PIECE_BYTES, &last) == FILES_OK &&
                   files->read(files->context, 0, bytes + last, PIECE_BYTES, &first) == FILES_OK
               ? crc32_add(1, bytes, last + first)
               : 0;
}

static void list(const files_t *files, const char *folder)
{
    files_entry_t entry;

    files->open_folder(files->context, folder);
    while (found_count < PATHS_MAX && files->next_entry(files->context, &entry) == FILES_OK) {
        char path[FILES_PATH_BYTES];

        memcpy(found[found_count].path, text_format(path, sizeof path, "%s/%s", folder, entry.name),
               sizeof path);
        found[found_count++].is_folder = entry.is_folder;
    }
}

static void save(const files_t *files, const char *folder)
{
    static const uint8_t bytes[PIECE_BYTES] = {1, 2, 3};
    char path[FILES_PATH_BYTES];
    files_status_t status;

    text_format(path, sizeof path, "%s/GAME.TXT", folder);
    while (files_briefly(files)->create(files->context, path) == FILES_BUSY) {
    }
    while (files_find_room(files) == FILES_BUSY) {
    }
    files->write(files->context, bytes, sizeof bytes);
    while ((status = files_briefly(files)->commit(files->context)) == FILES_BUSY) {
    }
    assert(status != FILES_OK ||
           print_of(files, path) ==
               crc32_add(crc32_add(1, bytes, sizeof bytes), bytes, sizeof bytes));
}

static void fill(const uint8_t *data, size_t size, void (*mend)(uint32_t sector))
{
    static const fat_field_t number = {0, NUMBER_BYTES};

    for (bool *set; (set = memchr(is_set, true, sizeof is_set)) != NULL; *set = false) {
        memset(any_card_sector((uint32_t)(set - is_set)), 0, CARD_SECTOR_BYTES);
    }
    for (size_t at = 0; at + RECORD_BYTES <= size; at += RECORD_BYTES) {
        memcpy(any_card_sector(fat_get(data + at, number) % ANY_CARD_SECTORS),
               data + at + NUMBER_BYTES, CARD_SECTOR_BYTES);
    }
    for (size_t at = 0; at + RECORD_BYTES <= size && size % 2 == 0 && mend != NULL;
         at += RECORD_BYTES) {
        mend(fat_get(data + at, number) % ANY_CARD_SECTORS);
    }
}

void any_card_try(const uint8_t *data, size_t size, void (*mend)(uint32_t sector))
{
    static const card_t card = {.start = start, .read = read_sectors, .write = write_sectors};
    const files_t files = fat_files(&fat, &card);

    fat.slice_work = 1;
    fill(data, size, mend);
    found[0].is_folder = true; /* the top one */
    found_count = 1;
    for (int i = 0; i < found_count; i++) {
        if (found[i].is_folder) {
            list(&files, found[i].path);
        }
        found[i].print = print_of(&files, found[i].path);
    }
    for (int i = 0, saves = 0; i < found_count && saves < SAVES_MAX; i++) {
        if (found[i].is_folder) {
            save(&files, found[i].path);
            saves++;
        }
    }
    files.changed(files.context);
    for (int i = 0; i < found_count; i++) {
        assert(found[i].print == 0 || text_contains(found[i].path, "GAME.TXT") ||
               print_of(&files, found[i].path) == found[i].print);
    }
}

/* Lists, reads and writes a card of any content. The input gives the card's sectors that are not
 * zero: each is its number in two bytes, then its data. */
#include <assert.h>
#include <string.h>

#include "kit/base/text.h"
#include "kit/storage/fat/fat.h"
#include "tests/fuzz/fuzz.h"

enum { CARD_SECTORS = 8192, NUMBER_BYTES = 2, ENTRIES_MAX = 16, DEPTH_MAX = 2 };

static uint8_t sectors[CARD_SECTORS][CARD_SECTOR_BYTES];
static bool is_set[CARD_SECTORS];

static card_status_t start(void *context, uint32_t *sector_count)
{
    (void)context;
    *sector_count = CARD_SECTORS;
    return CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t count)
{
    (void)context;
    assert(sector < CARD_SECTORS && count <= CARD_SECTORS - sector);
    memcpy(out, sectors[sector], (size_t)count * CARD_SECTOR_BYTES);
    return CARD_OK;
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data, uint32_t count)
{
    (void)context;
    assert(sector > 0 && sector < CARD_SECTORS && count == 1);
    memcpy(sectors[sector], data, CARD_SECTOR_BYTES);
    is_set[sector] = true;
    return CARD_OK;
}

static void visit(const files_t *files, const char *folder, int depth)
{
    static uint8_t bytes[3000];
    files_entry_t entries[ENTRIES_MAX];
    char path[FILES_PATH_BYTES];
    uint32_t size = 0;
    size_t count;
    int found = 0;

    files->open_folder(files->context, folder);
    while (found < ENTRIES_MAX && files->next_entry(files->context, &entries[found]) == FILES_OK) {
        found++;
    }
    for (int i = 0; i < found; i++) {
        text_format(path, sizeof path, "%s/%s", folder, entries[i].name);
        if (entries[i].is_folder && depth < DEPTH_MAX) {
            visit(files, path, depth + 1);
        } else if (files->open(files->context, path, &size) == FILES_OK) {
            files->read(files->context, size / 2, bytes, sizeof bytes, &count);
            files->read(files->context, 0, bytes, sizeof bytes, &count);
        }
    }
    files->create(files->context, text_format(path, sizeof path, "%s/GAME.TXT", folder));
    files->write(files->context, bytes, sizeof bytes);
    files->commit(files->context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const card_t card = {.start = start, .read = read_sectors, .write = write_sectors};
    static fat_t fat;
    const files_t files = fat_files(&fat, &card);

    for (int sector = 0; sector < CARD_SECTORS; sector++) {
        if (is_set[sector]) {
            memset(sectors[sector], 0, CARD_SECTOR_BYTES);
            is_set[sector] = false;
        }
    }
    for (size_t at = 0; at + NUMBER_BYTES + CARD_SECTOR_BYTES <= size;
         at += NUMBER_BYTES + CARD_SECTOR_BYTES) {
        const int sector = (data[at] | data[at + 1] << 8) % CARD_SECTORS;
        memcpy(sectors[sector], data + at + NUMBER_BYTES, CARD_SECTOR_BYTES);
        is_set[sector] = true;
    }
    visit(&files, "", 0);
    return 0;
}

/* Any flash content must give a working log. The input is a list of edits to a small flash: saves,
 * removals, and damage, so that valid checksums need not be guessed. */
#include <assert.h>
#include <string.h>

#include "kit/storage/ram_flash.h"
#include "kit/storage/save_log.h"
#include "tests/fuzz/fuzz.h"

enum { FLASH_BYTES = 4096, EDIT_BYTES = 4, KEYS = 4, VALUE_BYTES_MAX = 255 };
enum { WRITE, REMOVE, DAMAGE, COPY_BLOCK, RESTART, TIDY, EDIT_KINDS };

static void write_and_check(const saves_t *saves, uint8_t key, size_t size, uint8_t filler)
{
    uint8_t value[VALUE_BYTES_MAX];
    uint8_t found[VALUE_BYTES_MAX];
    saves_record_t record;

    memset(value, filler, size);
    if (saves_write(saves, key, 1, value, size)) {
        assert(saves_read(saves, key, found, sizeof found, &record));
        assert(record.size == size && memcmp(found, value, size) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static uint8_t bytes[FLASH_BYTES];
    static save_log_t save_log;
    ram_flash_t ram;
    const flash_t *flash =
        ram_flash_open(&ram, bytes, (ram_flash_geometry_t){.size_bytes = FLASH_BYTES});
    const saves_t saves = {&save_log, 1};

    memset(bytes, 0xFF, sizeof bytes);
    save_log_open(&save_log, flash);
    for (const uint8_t *edit = data; edit + EDIT_BYTES <= data + size; edit += EDIT_BYTES) {
        switch (edit[0] % EDIT_KINDS) {
        case WRITE:
            write_and_check(&saves, edit[1] % KEYS, edit[2], edit[3]);
            break;
        case REMOVE:
            saves_remove(&saves, edit[1] % KEYS, 1);
            break;
        case DAMAGE:
            bytes[(edit[1] << 8 | edit[2]) % FLASH_BYTES] = edit[3];
            break;
        case COPY_BLOCK:
            memmove(bytes + 16 * edit[1], bytes + 16 * edit[2], 16);
            break;
        case RESTART:
            save_log_open(&save_log, flash);
            break;
        default:
            save_log_tidy(&save_log);
        }
    }
    save_log_open(&save_log, flash);
    assert(saves_write(&saves, KEYS, 1, "works", 5));
    save_log_open(&save_log, flash);
    assert(saves_exists(&saves, KEYS));
    return 0;
}

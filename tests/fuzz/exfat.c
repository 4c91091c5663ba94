/* An exFAT card of any content. */
#include "tests/fuzz/any_card.h"
#include "tests/fuzz/fuzz.h"

enum { SUMMED_SECTORS = 11, FILE_ENTRY = 0x85, SET_SECTORS_MAX = 17 };

static void mend_boot_checksum(void)
{
    const uint8_t *boot = any_card_sector(0);
    const uint32_t sectors = SUMMED_SECTORS << (boot[108] - 9u) % 4;
    uint32_t sum = 0;

    for (uint32_t i = 0; i < sectors * CARD_SECTOR_BYTES; i++) {
        sum = i == 106 || i == 107 || i == 112 ? sum : (sum << 31 | sum >> 1) + boot[i];
    }
    fat_put(any_card_sector(sectors), (fat_field_t){0, 4}, sum);
}

static void mend_set_checksum(uint8_t *set)
{
    uint16_t sum = 0;

    for (int i = 0; i < (set[1] + 1) * FAT_ENTRY_BYTES; i++) {
        sum = i == 2 || i == 3 ? sum : (uint16_t)(((uint32_t)sum << 15 | sum >> 1) + set[i]);
    }
    fat_put(set, (fat_field_t){2, 2}, sum);
}

static void mend(uint32_t sector)
{
    uint8_t *bytes = any_card_sector(sector);

    if (sector == 0) {
        mend_boot_checksum();
    } else if (sector < ANY_CARD_SECTORS - SET_SECTORS_MAX) {
        for (int at = 0; at < CARD_SECTOR_BYTES; at += FAT_ENTRY_BYTES) {
            if (bytes[at] == FILE_ENTRY) {
                mend_set_checksum(bytes + at);
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    any_card_try(data, size, mend);
    return 0;
}

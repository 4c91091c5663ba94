/* A card with any partition table. */
#include <string.h>

#include "kit/base/crc32.h"
#include "tests/fuzz/any_card.h"
#include "tests/fuzz/fuzz.h"

enum { HEADER_BYTES = 92 };

static const fat_field_t header_checksum = {16, 4}, array_sector = {72, 4}, entry_count = {80, 4},
                         entry_bytes = {84, 4}, array_checksum = {88, 4};

static void mend_gpt(uint32_t sector)
{
    uint8_t *header = any_card_sector(sector);
    const uint32_t array = fat_get(header, array_sector) % ANY_CARD_SECTORS;
    const uint32_t size = fat_get(header, entry_count) * fat_get(header, entry_bytes);

    if (memcmp(header, "EFI PART", strlen("EFI PART")) == 0 &&
        size <= (ANY_CARD_SECTORS - array) * CARD_SECTOR_BYTES) {
        fat_put(header, array_checksum, crc32_add(0, any_card_sector(array), size));
        fat_put(header, header_checksum, 0);
        fat_put(header, header_checksum, crc32_add(0, header, HEADER_BYTES));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    any_card_try(data, size, mend_gpt);
    return 0;
}

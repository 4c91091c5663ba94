/* A FAT16 or FAT32 card of any content. */
#include "tests/fuzz/any_card.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    any_card_try(data, size, NULL);
    return 0;
}

/* Any bytes as a chess file. read_all() holds the checks. */
#include "tests/chess_notation/read_all.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_all(data, size);
    return 0;
}

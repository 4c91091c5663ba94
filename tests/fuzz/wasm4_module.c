/* Any file, as a WASM-4 game. What is kept of one that passes must pass again, and stay as it is.
 */
#include <stdlib.h>
#include <string.h>

#include "ports/desktop/cart/import/module.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static module_t first, second;

    if (module_read(&first, data, size) == NULL &&
        (module_read(&second, first.bytes, first.size) != NULL || second.size != first.size ||
         memcmp(first.bytes, second.bytes, first.size) != 0)) {
        abort();
    }
    return 0;
}

/* DATA: writes out any file's bytes as they are. */
#include "tools/assets/asset.h"

enum { DATA_MEGABYTES_MAX = 2 }; /* the largest board's whole flash */

const char *convert_data(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    if (file->size == 0) {
        return "is empty";
    }
    if (file->size > (size_t)DATA_MEGABYTES_MAX << 20) {
        return problem("is larger than %d MB, which no board can hold", DATA_MEGABYTES_MAX);
    }
    fprintf(output->header, "extern const uint8_t %s[%zu];\n", asset->symbol, file->size);
    fprintf(output->source, "\n_Alignas(uint64_t) const uint8_t %s[%zu] = ", asset->symbol,
            file->size);
    output_numbers(output, file, false);
    return NULL;
}

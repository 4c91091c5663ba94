/* SOUND: writes out a WAV file's samples. */
#include <stdlib.h>

#include "tools/assets/asset.h"
#include "tools/assets/wav.h"

const char *convert_sound(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    bytes_t samples = {0};
    const char *error = wav_convert(file->data, file->size, &samples);

    if (error == NULL) {
        output_bytes(output, asset->symbol, "samples", &samples, true);
        fprintf(output->header, "extern const sound_t %s; /* %zu bytes */\n", asset->symbol,
                samples.size);
        fprintf(output->source, "const sound_t %s = {.samples = samples_of_%s, .count = %zu};\n",
                asset->symbol, asset->symbol, samples.size);
    }
    free(samples.data);
    return error;
}

/* SOUND: writes out a sound file as the mixer plays it: mono, signed 8 bits, at AUDIO_RATE_HZ. */
#include <math.h>
#include <stdlib.h>

#include "kit/audio/audio.h"
#include "tools/assets/asset.h"
#include "tools/assets/recording.h"

enum { SECONDS_MAX = 60 };

const char *convert_sound(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    recording_t recording;
    bytes_t samples = {0};
    const char *error = recording_read(file, AUDIO_RATE_HZ, SECONDS_MAX, &recording);

    if (error != NULL) {
        return error;
    }
    for (size_t i = 0; i < recording.count; i++) {
        const double level = -INT8_MIN * recording.levels[i];
        bytes_add(&samples, (uint8_t)lround(fmax(fmin(level, INT8_MAX), INT8_MIN)));
    }
    output_bytes(output, asset->symbol, "samples", &samples, true);
    fprintf(output->header, "extern const sound_t %s; /* %zu bytes */\n", asset->symbol,
            samples.size);
    fprintf(output->source, "const sound_t %s = {.samples = samples_of_%s, .count = %zu};\n",
            asset->symbol, asset->symbol, samples.size);
    free(samples.data);
    free(recording.levels);
    return NULL;
}

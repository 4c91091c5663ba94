/* MUSIC: writes out a recording as ADPCM, or a tracker module as a score. */
#include <math.h>
#include <stdlib.h>

#include "kit/audio/adpcm.h"
#include "kit/audio/audio.h"
#include "kit/audio/level.h"
#include "tools/assets/recording.h"
#include "tools/assets/score_writer.h"

enum { RECORDING_SECONDS_MAX = 300 };

static void declare(const asset_t *asset, const output_t *output, size_t bytes, size_t length)
{
    fprintf(output->header, "extern const music_t %s; /* %.1f seconds, %zu bytes */\n",
            asset->symbol, (double)length / AUDIO_RATE_HZ, bytes);
}

static double miss(adpcm_state_t state, double level)
{
    return (state.level + INT16_MIN * level) * (state.level + INT16_MIN * level);
}

/* A code also sets the next one's stride, so each is judged with the best that can follow it. */
static unsigned best_code(adpcm_state_t state, double level, double next_level)
{
    unsigned best = 0;
    double least = HUGE_VAL;

    for (unsigned code = 0; code < ADPCM_CODES; code++) {
        const adpcm_state_t after = adpcm_decode(state, code);
        const double first = miss(after, level);

        for (unsigned next = 0; next < ADPCM_CODES && first < least; next++) {
            const double both = first + miss(adpcm_decode(after, next), next_level);
            best = both < least ? code : best;
            least = fmin(both, least);
        }
    }
    return best;
}

static bytes_t encode(const recording_t *recording)
{
    bytes_t codes = {0};
    adpcm_state_t state = {0};

    for (size_t i = 0; i < recording->count; i++) {
        const double next_level = recording->levels[(i + 1) % recording->count];
        const unsigned code = best_code(state, recording->levels[i], next_level);

        state = adpcm_decode(state, code);
        if (i % 2 == 0) {
            bytes_add(&codes, code);
        } else {
            codes.data[i / 2] |= code << ADPCM_CODE_BITS;
        }
    }
    return codes;
}

static const char *convert_recording(const asset_t *asset, const bytes_t *file,
                                     const output_t *output)
{
    const int rate_hz = asset->rate_hz != 0 ? asset->rate_hz : AUDIO_RATE_HZ;
    recording_t recording;
    const char *error = recording_read(file, rate_hz, RECORDING_SECONDS_MAX, &recording);

    if (error != NULL) {
        return error;
    }
    const bytes_t codes = encode(&recording);
    const size_t step = (size_t)lround((double)rate_hz * STEP_ONE / AUDIO_RATE_HZ);
    const size_t length = recording.count * STEP_ONE / step;

    declare(asset, output, codes.size, length);
    output_bytes(output, asset->symbol, "codes", &codes, false);
    fprintf(output->source,
            "const music_t %s = {music_add_adpcm, %zu, .adpcm = {codes_of_%s, %zu, %zu}};\n",
            asset->symbol, length, asset->symbol, recording.count, step);
    free(codes.data);
    free(recording.levels);
    return NULL;
}

static const char *convert_module(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    performance_t performance = {0};
    const char *error = module_perform(asset, file, &performance);

    if (error == NULL && asset->rate_hz != 0) {
        error = "is a module, and RATE is for recordings";
    }
    if (error == NULL) {
        declare(asset, output, score_write(&performance, asset->symbol, output),
                performance.length);
    }
    performance_free(&performance);
    return error;
}

const char *convert_music(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    fputs("#include \"kit/audio/music.h\"\n", output->header);
    fputs("\n#include \"kit/audio/music_format.h\"\n", output->source);
    return (recording_is_known(file) ? convert_recording : convert_module)(asset, file, output);
}

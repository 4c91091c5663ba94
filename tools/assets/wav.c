#include "tools/assets/wav.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kit/audio/audio.h"
#include "tools/assets/asset.h"

enum { FORMAT_PCM = 1, FORMAT_FLOAT = 3, FORMAT_EXTENSIBLE = 0xFFFE };

/* Places in the file, in a chunk, and in the "fmt " chunk's content. */
enum { ID_BYTES = 4, FILE_TYPE_AT = 8, FIRST_CHUNK_AT = 12, CHUNK_HEADER_BYTES = 8 };
enum { CHANNELS_AT = 2, RATE_AT = 4, BITS_AT = 14, FORMAT_BYTES = 16, SUBFORMAT_AT = 24 };

enum { RATE_MIN_HZ = 4000, RATE_MAX_HZ = 384000, SECONDS_MAX = 60, FILTER_LOBES = 8 };

typedef struct {
    unsigned format, channels, rate_hz, sample_bytes;
    const uint8_t *data;
    size_t size;
} wav_t;

static uint64_t little_endian(const uint8_t *at, unsigned bytes)
{
    uint64_t value = 0;

    while (bytes-- > 0) {
        value = value << 8 | at[bytes];
    }
    return value;
}

static void read_format(const uint8_t *content, size_t size, wav_t *wav)
{
    wav->format = (unsigned)little_endian(content, 2);
    wav->channels = (unsigned)little_endian(content + CHANNELS_AT, 2);
    wav->rate_hz = (unsigned)little_endian(content + RATE_AT, 4);
    wav->sample_bytes = ((unsigned)little_endian(content + BITS_AT, 2) + 7) / 8;
    if (wav->format == FORMAT_EXTENSIBLE && size >= SUBFORMAT_AT + 2) {
        wav->format = (unsigned)little_endian(content + SUBFORMAT_AT, 2);
    }
}

static const char *read_chunks(const uint8_t *file, size_t size, wav_t *wav)
{
    if (size < FIRST_CHUNK_AT || memcmp(file, "RIFF", ID_BYTES) != 0 ||
        memcmp(file + FILE_TYPE_AT, "WAVE", ID_BYTES) != 0) {
        return "is not a WAV file";
    }
    for (size_t at = FIRST_CHUNK_AT; at + CHUNK_HEADER_BYTES <= size;) {
        const uint8_t *content = file + at + CHUNK_HEADER_BYTES;
        const size_t left = size - at - CHUNK_HEADER_BYTES;
        const size_t stated = little_endian(file + at + ID_BYTES, 4);
        const size_t length = stated < left ? stated : left;

        if (memcmp(file + at, "fmt ", ID_BYTES) == 0 && length >= FORMAT_BYTES) {
            read_format(content, length, wav);
        } else if (memcmp(file + at, "data", ID_BYTES) == 0) {
            /* A program that writes to a pipe cannot know the length, and states a huge one. */
            if (stated > left && stated < INT32_MAX / 2) {
                return "is cut short";
            }
            wav->data = content;
            wav->size = length;
        }
        at += CHUNK_HEADER_BYTES + length + length % 2;
    }
    return NULL;
}

static const char *check_format(const wav_t *wav)
{
    const unsigned bytes = wav->sample_bytes;

    if (wav->channels == 0 || wav->data == NULL) {
        return "lacks its format or its samples";
    }
    if (!(wav->format == FORMAT_PCM && bytes >= 1 && bytes <= sizeof(int32_t)) &&
        !(wav->format == FORMAT_FLOAT && (bytes == sizeof(float) || bytes == sizeof(double)))) {
        return problem("is compressed or unusual (format %u, %u bits); save it as 16-bit PCM",
                       wav->format, 8 * bytes);
    }
    if (wav->rate_hz < RATE_MIN_HZ || wav->rate_hz > RATE_MAX_HZ) {
        return problem("has a rate of %u Hz, not %d to %d", wav->rate_hz, RATE_MIN_HZ, RATE_MAX_HZ);
    }
    const size_t frames = wav->size / (bytes * wav->channels);
    if (frames == 0) {
        return "has no samples";
    }
    return frames > (size_t)SECONDS_MAX * wav->rate_hz
               ? problem("is longer than %d seconds", SECONDS_MAX)
               : NULL;
}

/* -1 to 1. */
static double read_sample(const wav_t *wav, const uint8_t *at)
{
    const uint64_t bits = little_endian(at, wav->sample_bytes);

    if (wav->format == FORMAT_FLOAT) {
        const union {
            uint32_t bits;
            float value;
        } narrow = {(uint32_t)bits};
        const union {
            uint64_t bits;
            double value;
        } wide = {bits};
        const double value = wav->sample_bytes == sizeof(float) ? (double)narrow.value : wide.value;

        return isnan(value) ? 0 : fmax(fmin(value, 1), -1);
    }
    const double level = ldexp((double)bits, 1 - 8 * (int)wav->sample_bytes); /* 0 to 2 */
    if (wav->sample_bytes == 1) {
        return level - 1; /* only 8-bit files are unsigned */
    }
    return level < 1 ? level : level - 2;
}

static double sinc(double x)
{
    return x == 0 ? 1 : sin(M_PI * x) / (M_PI * x);
}

/* The sound at a place between samples, less what is too high for the new rate (Lanczos). */
static double resample(const double *mono, size_t count, double place, double step)
{
    const double stretch = fmax(step, 1);
    const long first = (long)fmax(ceil(place - FILTER_LOBES * stretch), 0);
    const long last = (long)fmin(place + FILTER_LOBES * stretch, (double)count - 1);
    double sum = 0;

    for (long i = first; i <= last; i++) {
        const double distance = ((double)i - place) / stretch;
        sum += mono[i] * sinc(distance) * sinc(distance / FILTER_LOBES);
    }
    return sum / stretch;
}

const char *wav_convert(const uint8_t *file, size_t size, bytes_t *samples)
{
    wav_t wav = {0};
    const char *error = read_chunks(file, size, &wav);

    error = error != NULL ? error : check_format(&wav);
    if (error != NULL) {
        return error;
    }
    assert(wav.sample_bytes > 0 && wav.channels > 0);
    const size_t count = wav.size / wav.sample_bytes / wav.channels;
    const double step = (double)wav.rate_hz / AUDIO_RATE_HZ;
    double *mono = allocate(count, sizeof *mono);

    for (size_t i = 0; i < count * wav.channels; i++) {
        mono[i / wav.channels] += read_sample(&wav, wav.data + i * wav.sample_bytes) / wav.channels;
    }
    for (size_t i = 0; i * wav.rate_hz < count * AUDIO_RATE_HZ; i++) {
        const double level = -INT8_MIN * resample(mono, count, (double)i * step, step);
        bytes_add(samples, (uint8_t)lround(fmax(fmin(level, INT8_MAX), INT8_MIN)));
    }
    free(mono);
    return NULL;
}

#include "tools/assets/recording.h"

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#include "tools/assets/asset.h"

enum { RATE_MAX_HZ = 768000, FILTER_LOBES = 8, ID_BYTES = 4, WAV_HEADER_BYTES = 44 };

/* libsndfile reads from one of these, through the four functions that follow. */
typedef struct {
    const bytes_t *file;
    sf_count_t at;
} reader_t;

static sf_count_t reader_size(void *reader)
{
    return (sf_count_t)((reader_t *)reader)->file->size;
}

static sf_count_t reader_tell(void *reader)
{
    return ((reader_t *)reader)->at;
}

static sf_count_t reader_seek(sf_count_t offset, int whence, void *reader)
{
    const sf_count_t from = whence == SEEK_SET   ? 0
                            : whence == SEEK_CUR ? reader_tell(reader)
                                                 : reader_size(reader);

    if (offset < -from || offset > SF_COUNT_MAX - from) {
        return -1;
    }
    return ((reader_t *)reader)->at = from + offset;
}

static sf_count_t reader_read(void *into, sf_count_t count, void *context)
{
    reader_t *reader = context;
    const sf_count_t left = reader_size(reader) - reader->at;

    count = count < left ? count : left;
    if (count <= 0) {
        return 0;
    }
    memcpy(into, reader->file->data + reader->at, (size_t)count);
    reader->at += count;
    return count;
}

static SNDFILE *open_sound(reader_t *reader, SF_INFO *info)
{
    static SF_VIRTUAL_IO calls = {reader_size, reader_seek, reader_read, NULL, reader_tell};

    reader->at = 0;
    *info = (SF_INFO){0};
    return sf_open_virtual(&calls, SFM_READ, info, reader);
}

bool recording_is_known(const bytes_t *file)
{
    SF_INFO info;
    reader_t reader = {.file = file};
    SNDFILE *sound = open_sound(&reader, &info);

    return sound != NULL ? sf_close(sound) == 0 : sf_error(NULL) != SF_ERR_UNRECOGNISED_FORMAT;
}

/* A recorder that was stopped, or that wrote to a pipe, leaves a WAV's size at 0. libsndfile takes
 * that at its word, but reads to the end of the file when the size is the largest there is. */
static bytes_t copy_with_size_mended(const bytes_t *file)
{
    static const char empty[2 * ID_BYTES] = "data";
    const bytes_t copy = {.data = allocate(file->size, 1), .size = file->size};

    memcpy(copy.data, file->data, file->size);
    if (file->size <= WAV_HEADER_BYTES || memcmp(file->data, "RIFF", ID_BYTES) != 0) {
        return copy;
    }
    for (size_t at = 0; at + sizeof empty <= copy.size; at++) {
        if (memcmp(copy.data + at, empty, sizeof empty) == 0) {
            memset(copy.data + at + ID_BYTES, UINT8_MAX, ID_BYTES);
            break;
        }
    }
    return copy;
}

/* libsndfile reads what is left of a WAV, AIFF or Ogg without a word. Sizes of a gigabyte and more
 * come from programs that wrote to a pipe. */
static bool is_cut_short(SNDFILE *sound, const SF_INFO *info, const bytes_t *file)
{
    SF_CHUNK_INFO chunk = {.id = "data", .id_size = ID_BYTES};

    if ((info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG) {
        return info->frames == SF_COUNT_MAX;
    }
    if ((info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_AIFF) {
        memcpy(chunk.id, "SSND", ID_BYTES);
    }
    const SF_CHUNK_ITERATOR *found = sf_get_chunk_iterator(sound, &chunk);
    return found != NULL && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR &&
           chunk.datalen > file->size && chunk.datalen < INT32_MAX / 2;
}

static const char *read_mono(SNDFILE *sound, const SF_INFO *info, int seconds_max,
                             recording_t *mono)
{
    const sf_count_t most = (sf_count_t)seconds_max * info->samplerate;
    const size_t room = (size_t)(info->frames <= most ? info->frames : most + 1);
    double *frame = allocate((size_t)info->channels, sizeof *frame);

    mono->levels = allocate(room, sizeof *mono->levels);
    for (; mono->count < room && sf_readf_double(sound, frame, 1) == 1; mono->count++) {
        for (int i = 0; i < info->channels; i++) {
            const double level = isnan(frame[i]) ? 0 : fmax(fmin(frame[i], 1), -1);
            mono->levels[mono->count] += level / info->channels;
        }
    }
    free(frame);

    /* An MP3's length is only a guess, and a stream's is not known. */
    const bool length_is_known =
        info->frames != SF_COUNT_MAX && (info->format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
    if (mono->count > (size_t)most) {
        return problem("is longer than %d seconds", seconds_max);
    }
    if (length_is_known && mono->count < room) {
        return "is cut short or damaged";
    }
    return mono->count == 0 ? "has no samples" : NULL;
}

static double sinc(double x)
{
    return x == 0 ? 1 : sin(M_PI * x) / (M_PI * x);
}

/* The sound at a place between samples, less what is too high for the new rate (Lanczos). */
static double level_at(const recording_t *mono, double place, double step)
{
    const double stretch = fmax(step, 1);
    const long first = (long)fmax(ceil(place - FILTER_LOBES * stretch), 0);
    const long last = (long)fmin(place + FILTER_LOBES * stretch, (double)mono->count - 1);
    double sum = 0;

    for (long i = first; i <= last; i++) {
        const double distance = ((double)i - place) / stretch;
        sum += mono->levels[i] * sinc(distance) * sinc(distance / FILTER_LOBES);
    }
    return sum / stretch;
}

static recording_t resample(const recording_t *mono, size_t from_hz, size_t to_hz)
{
    const double step = (double)from_hz / (double)to_hz;
    const size_t count = (mono->count * to_hz + from_hz - 1) / from_hz;
    double *levels = allocate(count, sizeof *levels);

    for (size_t i = 0; i < count; i++) {
        levels[i] = level_at(mono, (double)i * step, step);
    }
    return (recording_t){levels, count};
}

const char *recording_read(const bytes_t *file, int rate_hz, int seconds_max,
                           recording_t *recording)
{
    SF_INFO info;
    bytes_t mended = copy_with_size_mended(file);
    reader_t reader = {.file = file};
    SNDFILE *sound = open_sound(&reader, &info);
    recording_t mono = {0};
    const char *error;

    if (sound != NULL && info.frames == 0) {
        sf_close(sound);
        reader.file = &mended;
        sound = open_sound(&reader, &info);
    }
    if (sound == NULL && sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT) {
        error = "is not WAV, Ogg, FLAC, AIFF or another known kind of sound file";
    } else if (sound == NULL) {
        error = problem("cannot be read as sound: %s", sf_strerror(NULL));
    } else if (info.samplerate > RATE_MAX_HZ) {
        error = problem("has a rate of %d Hz; the most is %d", info.samplerate, RATE_MAX_HZ);
    } else if (is_cut_short(sound, &info, file)) {
        error = "is cut short";
    } else {
        error = read_mono(sound, &info, seconds_max, &mono);
    }
    if (error == NULL && mono.levels != NULL) {
        *recording = resample(&mono, (size_t)info.samplerate, (size_t)rate_hz);
    }
    if (sound != NULL) {
        sf_close(sound);
    }
    free(mono.levels);
    free(mended.data);
    return error;
}

#include "tools/assets/score_writer.h"

#include <stdlib.h>
#include <string.h>

#include "kit/base/maths.h"
#include "tools/assets/score_packer.h"

enum { POINTER_BYTES = 4, INSTRUMENT_BYTES = 12, COMMANDS_A_BEAT_MAX = 6 };

typedef struct {
    uint16_t pitches[SCORE_PITCHES_MAX];
    int count;
} pitch_list_t;

static int beats_in(const performance_t *performance)
{
    return performance->first_beats + performance->loop_beats;
}

/* The pitches that are taken up most often get commands of one byte. */
static pitch_list_t list_pitches(const performance_t *performance)
{
    int *uses = allocate(UINT16_MAX + 1, sizeof *uses);
    pitch_list_t list = {0};

    for (int track = 0; track < performance->track_count; track++) {
        const beat_t *beats = performance->tracks[track];

        for (int i = 0; i < beats_in(performance); i++) {
            uses[beats[i].pitch] += i == 0 || beats[i].pitch != beats[i - 1].pitch;
        }
    }
    while (list.count < SCORE_PITCHES_MAX) {
        int most = 0;

        for (int pitch = 0; pitch <= UINT16_MAX; pitch++) {
            most = uses[pitch] > uses[most] ? pitch : most;
        }
        if (uses[most] == 0) {
            break;
        }
        list.pitches[list.count++] = (uint16_t)most;
        uses[most] = 0;
    }
    free(uses);
    return list;
}

static command_t pitch_command(const pitch_list_t *list, int pitch)
{
    for (int i = 0; i < list->count; i++) {
        if (list->pitches[i] == pitch) {
            return command_of(SCORE_LISTED_PITCH + i, 0);
        }
    }
    return command_of(SCORE_PITCH, pitch);
}

/* Adds the commands of some beats, taking nothing for granted at the first. Returns their end. The
 * pitch comes first, so that what follows is alike for all notes of an instrument. */
static command_t *describe(command_t *next, const pitch_list_t *list, const beat_t *beats,
                           int count)
{
    beat_t last = {.pitch = -1, .volume = -1};
    const command_t *wait_end = NULL;

    for (const beat_t *beat = beats; beat < beats + count; last = *beat++) {
        if (beat->tempo != last.tempo) {
            *next++ = command_of(SCORE_TEMPO, beat->tempo);
        }
        if (beat->pitch != last.pitch) {
            *next++ = pitch_command(list, beat->pitch);
        }
        if (beat->instrument != BEAT_CARRIES_ON) {
            *next++ = command_of(SCORE_START, beat->instrument);
        }
        if (beat->sample != 0) {
            *next++ = command_of(SCORE_SEEK, beat->sample);
        }
        if (beat->volume != last.volume) {
            *next++ = command_of(SCORE_VOLUME + beat->volume, 0);
        }
        if (beat > beats && next == wait_end && next[-1] < SCORE_WAIT + SCORE_WAIT_MAX - 1) {
            next[-1]++;
        } else {
            *next++ = command_of(SCORE_WAIT, 0);
            wait_end = next;
        }
    }
    return next;
}

/* Notes that ring on make the second time round start unlike the first. The track ends, and jumps
 * back, where the two have become the same. */
static int beats_to_keep(const performance_t *performance, const beat_t *beats)
{
    const int loop = performance->loop_beats;
    int end = beats_in(performance);

    while (end > int_max(performance->first_beats, loop) &&
           memcmp(&beats[end - 1], &beats[end - 1 - loop], sizeof *beats) == 0) {
        end--;
    }
    return end;
}

static size_t write_tracks(const performance_t *performance, const pitch_list_t *list,
                           const char *symbol, const output_t *output)
{
    const int count = performance->track_count;
    command_t *commands =
        allocate((size_t)(count * beats_in(performance)) * COMMANDS_A_BEAT_MAX, sizeof *commands);
    command_t *next = commands;
    track_t tracks[SCORE_TRACKS_MAX];

    for (int i = 0; i < count; i++) {
        const beat_t *beats = performance->tracks[i];
        const int end = beats_to_keep(performance, beats);
        const int loop = performance->loop_beats > 0 ? end - performance->loop_beats : 0;

        tracks[i].first = next;
        tracks[i].loop = describe(next, list, beats, loop);
        tracks[i].end = next = describe(tracks[i].loop, list, beats + loop, end - loop);
    }
    const bytes_t packed = score_pack(tracks, count);

    output_bytes(output, symbol, "commands", &packed, false);
    fprintf(output->source, "static const uint8_t *const tracks_of_%s[] = {\n", symbol);
    for (int i = 0; i < count; i++) {
        fprintf(output->source, "    commands_of_%s + %zu,\n", symbol, tracks[i].offset);
    }
    fputs("};\n", output->source);
    free(packed.data);
    free(commands);
    return packed.size + (size_t)count * POINTER_BYTES;
}

static size_t write_instruments(const performance_t *performance, const char *symbol,
                                const output_t *output)
{
    const instrument_t *first = performance->instruments;
    const instrument_t *end = first + performance->instrument_count;
    bytes_t samples = {0};
    size_t offset = 0;

    for (const instrument_t *instrument = first; instrument < end; instrument++) {
        for (size_t i = 0; i < instrument->samples.size; i++) {
            bytes_add(&samples, instrument->samples.data[i]);
        }
    }
    output_bytes(output, symbol, "samples", &samples, true);
    fprintf(output->source, "static const score_instrument_t instruments_of_%s[] = {\n", symbol);
    for (const instrument_t *instrument = first; instrument < end; instrument++) {
        fprintf(output->source, "    {samples_of_%s + %zu, %d, %d},\n", symbol, offset,
                instrument->end, instrument->loop_length);
        offset += instrument->samples.size;
    }
    fputs("};\n", output->source);
    free(samples.data);
    return offset + (size_t)performance->instrument_count * INSTRUMENT_BYTES;
}

size_t score_write(const performance_t *performance, const char *symbol, const output_t *output)
{
    const pitch_list_t list = list_pitches(performance);
    size_t bytes = write_tracks(performance, &list, symbol, output);

    bytes += write_instruments(performance, symbol, output);
    fprintf(output->source, "static const uint16_t pitches_of_%s[] = {", symbol);
    for (int i = 0; i < list.count; i++) {
        fprintf(output->source, "%d,", list.pitches[i]);
    }
    fprintf(output->source,
            "};\nconst music_t %s = {music_add_score, %zu,\n"
            "    .score = {tracks_of_%s, instruments_of_%s, pitches_of_%s, %d}};\n",
            symbol, performance->length, symbol, symbol, symbol, performance->track_count);
    return bytes + (size_t)list.count * sizeof list.pitches[0];
}

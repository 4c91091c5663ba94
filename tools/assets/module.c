#include "tools/assets/module.h"

#include <math.h>
#include <stdlib.h>
#include <xmp.h>

#include "kit/audio/audio.h"
#include "kit/audio/level.h"
#include "kit/base/maths.h"

enum { MINUTES_MAX = 20, BEATS_MAX = 1 << 18, SAMPLE_MEGABYTES_MAX = 2 };

/* At libxmp's period of middle C, a sample plays at one of two rates, which come from the Amiga's
 * clock in each kind of television. */
enum { PERIOD_OF_C = 428 * 4096, PAL_C_HZ = 8287, NTSC_C_HZ = 8363 };

/* libxmp rounds its positions down, and may skip a step where it loops. */
enum { POSITION_SLACK = 2 };

/* What libxmp tells of one channel at one beat. */
typedef struct {
    unsigned period, position;
    uint8_t sample, volume;
    bool has_note;
} report_t;

typedef struct {
    const struct xmp_module *module;
    report_t *reports[XMP_MAX_CHANNELS];
    int *tempos;
    int beats;
    bool notes_overlap;
} hearing_t;

static const char *hear(xmp_context player, hearing_t *heard, performance_t *performance)
{
    struct xmp_frame_info frame;

    heard->tempos = allocate(BEATS_MAX, sizeof *heard->tempos);
    for (int i = 0; i < heard->module->chn; i++) {
        heard->reports[i] = allocate(BEATS_MAX, sizeof(report_t));
    }
    while (xmp_play_frame(player) == 0 &&
           (xmp_get_frame_info(player, &frame), frame.loop_count < 2)) {
        const int tempo = int_clamp(frame.buffer_size / (int)sizeof(int16_t), 1, UINT16_MAX);

        performance->length += frame.loop_count == 0 ? (size_t)tempo : 0;
        performance->first_beats += frame.loop_count == 0;
        if (heard->beats == BEATS_MAX || performance->length > MINUTES_MAX * 60 * AUDIO_RATE_HZ) {
            return problem("is longer than %d minutes or %d ticks", MINUTES_MAX, BEATS_MAX / 2);
        }
        for (int i = 0; i < heard->module->chn; i++) {
            const struct xmp_channel_info *channel = &frame.channel_info[i];
            const bool is_muted = heard->module->xxc[i].flg & XMP_CHANNEL_MUTE;

            heard->reports[i][heard->beats] =
                (report_t){channel->period, channel->position, channel->sample,
                           is_muted ? 0 : int_min(channel->volume, SCORE_VOLUME_MAX),
                           frame.frame == 0 && channel->event.note != 0};
        }
        heard->notes_overlap |= frame.virt_used > heard->module->chn;
        heard->tempos[heard->beats++] = tempo;
    }
    /* A module that does not go round by itself loops whole. */
    performance->loop_beats = heard->beats - performance->first_beats;
    return performance->first_beats == 0 ? "has nothing to play" : NULL;
}

static int pitch_of(double step)
{
    const double scaled = step * STEP_ONE * (1 << SCORE_OCTAVE_SHIFT) / SCORE_OCTAVE;
    const int octave = (int)floor(log2(fmax(scaled, 1)));

    return int_clamp((octave - 1) * SCORE_OCTAVE +
                         (int)lround(ldexp(scaled, -octave) * SCORE_OCTAVE),
                     0, UINT16_MAX);
}

static double step_of(const report_t *report, int c_hz)
{
    return (double)PERIOD_OF_C * c_hz / AUDIO_RATE_HZ / report->period;
}

/* libxmp 4.5 plays a sample that an effect restarts after its end, but reports it as silent. */
static void mend_restarts(const hearing_t *heard, report_t *reports)
{
    int volume_at_end = 0;

    for (int i = 1; i < heard->beats; i++) {
        const report_t *last = &reports[i - 1];
        report_t *report = &reports[i];

        if (report->volume > 0 || report->has_note || report->sample != last->sample ||
            report->sample >= heard->module->smp || last->period == 0) {
            volume_at_end = 0;
            continue;
        }
        const instrument_t layout = instrument_measure(&heard->module->xxs[report->sample]);
        const double reached = last->position + step_of(last, NTSC_C_HZ) * heard->tempos[i - 1];

        if (last->volume > 0 && layout.loop_length == 0 && reached >= layout.end) {
            volume_at_end = last->volume;
        }
        if (report->position != last->position && (report->position == 0 || last->volume > 0)) {
            report->volume = (uint8_t)volume_at_end;
        }
    }
}

/* Turns one channel's reports into beats. libxmp does not tell when a note starts, but the position
 * then is not where the last beat would have left it. Returns how far off the other beats were. */
static double follow(const hearing_t *heard, int channel, int c_hz, beat_t *track)
{
    double expected = 0, misfit = 0;
    int playing = -1, pitch = 0;

    for (int i = 0; i < heard->beats; i++) {
        const report_t *report = &heard->reports[channel][i];

        track[i] = (beat_t){.instrument = BEAT_CARRIES_ON, .pitch = pitch};
        if (report->sample >= heard->module->smp || report->period == 0) {
            playing = -1;
            continue;
        }
        const struct xmp_sample *sample = &heard->module->xxs[report->sample];
        const instrument_t layout = instrument_measure(sample);
        const int position = (int)(report->position % INT32_MAX);
        const double step = step_of(report, c_hz);
        double place;
        const double miss = instrument_find_place(sample, position, expected, &place);
        const bool starts = report->sample != playing || miss > POSITION_SLACK + 2 * step ||
                            (position == 0 && report->has_note);

        place = starts ? instrument_wrap(&layout, position) : place;
        if (report->volume > 0 && place < layout.end) {
            playing = report->sample;
            pitch = pitch_of(step);
            track[i] = (beat_t){.instrument = starts ? playing : BEAT_CARRIES_ON,
                                .sample = starts ? (int)place : 0,
                                .pitch = pitch,
                                .volume = report->volume};
            misfit += fmin(miss, POSITION_SLACK + 2 * step);
        } else if (starts || pitch_of(step) != pitch) {
            playing = -1; /* what happens in silence is left out, and caught up with later */
        }
        expected = instrument_wrap(&layout, place + step * heard->tempos[i]);
    }
    return misfit;
}

static bool is_ever_heard(const hearing_t *heard, int channel)
{
    for (int i = 0; i < heard->beats; i++) {
        if (heard->reports[channel][i].volume > 0) {
            return true;
        }
    }
    return false;
}

static const char *make_tracks(const hearing_t *heard, performance_t *performance)
{
    int channels[XMP_MAX_CHANNELS], count = 0;
    double pal_misfit = 0, ntsc_misfit = 0;

    for (int i = 0; i < heard->module->chn; i++) {
        mend_restarts(heard, heard->reports[i]);
        channels[count] = i;
        count += is_ever_heard(heard, i);
    }
    if (count > SCORE_TRACKS_MAX) {
        return problem("plays %d channels, and %d is the most; save it as a recording", count,
                       SCORE_TRACKS_MAX);
    }
    if (count == 0) {
        return "plays no sample";
    }
    /* libxmp keeps the rate to itself, but only the right one explains the positions. */
    for (int i = 0; i < count; i++) {
        performance->tracks[i] = allocate((size_t)heard->beats, sizeof(beat_t));
        pal_misfit += follow(heard, channels[i], PAL_C_HZ, performance->tracks[i]);
        ntsc_misfit += follow(heard, channels[i], NTSC_C_HZ, performance->tracks[i]);
    }
    for (int i = 0; i < count && pal_misfit < ntsc_misfit; i++) {
        follow(heard, channels[i], PAL_C_HZ, performance->tracks[i]);
    }
    for (int i = 0; i < heard->beats; i++) {
        performance->tracks[0][i].tempo = heard->tempos[i];
    }
    performance->track_count = count;
    return NULL;
}

/* Keeps only the samples that are played, and numbers them anew. */
static const char *make_instruments(const hearing_t *heard, performance_t *performance)
{
    int numbers[UINT8_MAX + 1] = {0}; /* one more than the new number */
    size_t bytes = 0;

    for (int i = 0; i < performance->track_count * heard->beats; i++) {
        beat_t *beat = &performance->tracks[i / heard->beats][i % heard->beats];

        if (beat->instrument == BEAT_CARRIES_ON) {
            continue;
        }
        if (numbers[beat->instrument] == 0) {
            const instrument_t made = instrument_make(&heard->module->xxs[beat->instrument]);

            performance->instruments[performance->instrument_count++] = made;
            numbers[beat->instrument] = performance->instrument_count;
            bytes += made.samples.size;
        }
        beat->instrument = numbers[beat->instrument] - 1;
    }
    if (bytes > (size_t)SAMPLE_MEGABYTES_MAX << 20) {
        return problem("has over %d MB of samples, which no board holds", SAMPLE_MEGABYTES_MAX);
    }
    return bytes == 0 ? "plays no sample" : NULL;
}

static void warn_of_losses(const asset_t *asset, const hearing_t *heard)
{
    const struct xmp_module *module = heard->module;
    bool filters = false, sustains = false, overlaps = heard->notes_overlap;

    for (const struct xmp_instrument *one = module->xxi; one < module->xxi + module->ins; one++) {
        filters |= (one->fei.flg & XMP_ENVELOPE_ON) && (one->fei.flg & XMP_ENVELOPE_FLT);
        for (int i = 0; i < one->nsm; i++) {
            filters |= one->sub[i].ifc > INT8_MAX && one->sub[i].ifc < UINT8_MAX;
            overlaps |= one->sub[i].nna != XMP_INST_NNA_CUT;
        }
    }
    for (int i = 0; i < module->smp; i++) {
        sustains |= (module->xxs[i].flg & XMP_SAMPLE_SLOOP) != 0;
    }
    tell_about(asset, filters ? "warning: its filters are left out" : NULL);
    tell_about(asset, sustains ? "warning: its sustain loops are played roughly" : NULL);
    tell_about(asset, overlaps ? "warning: a new note cuts the last one of its channel" : NULL);
}

static const char *perform(const asset_t *asset, xmp_context player, performance_t *performance)
{
    struct xmp_module_info info;

    xmp_get_module_info(player, &info);

    hearing_t heard = {.module = info.mod};
    const char *error = hear(player, &heard, performance);

    error = error != NULL ? error : make_tracks(&heard, performance);
    error = error != NULL ? error : make_instruments(&heard, performance);
    if (error == NULL) {
        warn_of_losses(asset, &heard);
    }
    for (int i = 0; i < XMP_MAX_CHANNELS; i++) {
        free(heard.reports[i]);
    }
    free(heard.tempos);
    return error;
}

const char *module_perform(const asset_t *asset, const bytes_t *file, performance_t *performance)
{
    xmp_context player = xmp_create_context();
    const int status = xmp_load_module_from_memory(player, file->data, (long)file->size);
    const char *error;

    if (status == -XMP_ERROR_FORMAT || status == -XMP_ERROR_INVALID) {
        error = "is neither a tracker module nor a sound file";
    } else if (status != 0 || xmp_start_player(player, AUDIO_RATE_HZ, XMP_FORMAT_MONO) != 0) {
        error = "is a module that is cut short or damaged";
    } else {
        error = perform(asset, player, performance);
    }
    xmp_free_context(player);
    return error;
}

void performance_free(performance_t *performance)
{
    for (int i = 0; i < SCORE_TRACKS_MAX; i++) {
        free(performance->tracks[i]);
    }
    for (int i = 0; i < performance->instrument_count; i++) {
        free(performance->instruments[i].samples.data);
    }
}

#include "kit/audio/voice.h"

#include "kit/base/maths.h"

enum {
    PHASE_PER_HZ = (int)((1ull << 32) / AUDIO_RATE_HZ),
    PITCH_MAX_HZ = AUDIO_RATE_HZ / 2,
    LOUDNESS_SHIFT = 16,
    WAVE_PEAK = 127,
    NOISE_SEED = 0x2545F491,
};

void voice_start(voice_t *voice, const sound_t *sound, uint32_t order, bool loops)
{
    *voice = (voice_t){.sound = sound->count > 0 ? sound : NULL,
                       .order = order,
                       .noise = NOISE_SEED,
                       .loops = loops};
}

void voice_adjust(voice_t *voice, voice_style_t style)
{
    voice->gain = style.volume * GAIN_ONE / AUDIO_NORMAL;
    voice->speed = (uint32_t)style.pitch * STEP_ONE / AUDIO_NORMAL;
}

static void begin_tone(voice_t *voice, const tone_t *tone)
{
    const int32_t samples = int_max(tone->duration_ms * AUDIO_RATE_HZ / 1000, 1);
    const int32_t last_pitch = int_min(tone->last_hz, PITCH_MAX_HZ) * PHASE_PER_HZ;

    voice->wave = tone->wave;
    voice->samples_left = (uint32_t)samples;
    voice->pitch = int_min(tone->first_hz, PITCH_MAX_HZ) * PHASE_PER_HZ;
    voice->pitch_glide = (last_pitch - voice->pitch) / samples;
    voice->loudness = tone->first_loudness << LOUDNESS_SHIFT;
    voice->loudness_glide = ((tone->last_loudness << LOUDNESS_SHIFT) - voice->loudness) / samples;
}

/* Noise keeps each random level for half a wave, which gives it a pitch. */
static int noise_level(voice_t *voice, uint32_t phase_before)
{
    if ((voice->phase ^ phase_before) >> 31) {
        voice->noise ^= voice->noise << 13;
        voice->noise ^= voice->noise >> 17;
        voice->noise ^= voice->noise << 5;
    }
    return (int)(voice->noise >> 24) - WAVE_PEAK;
}

static int next_level(voice_t *voice)
{
    const uint32_t phase_before = voice->phase;

    voice->phase += (uint32_t)((uint64_t)(uint32_t)voice->pitch * voice->speed / STEP_ONE);
    const int ramp = (int)(voice->phase >> 24) - 128;
    switch (voice->wave) {
    case WAVE_SQUARE:
        return ramp < 0 ? WAVE_PEAK : -WAVE_PEAK;
    case WAVE_TRIANGLE:
        return 128 - 2 * int_abs(ramp);
    case WAVE_SAW:
        return ramp;
    case WAVE_SINE: /* two parabolas, which the ear cannot tell from it */
        return ramp * (128 - int_abs(ramp)) / 32;
    case WAVE_PULSE_EIGHTH:
        return ramp < -96 ? WAVE_PEAK : -WAVE_PEAK;
    case WAVE_PULSE_QUARTER:
        return ramp < -64 ? WAVE_PEAK : -WAVE_PEAK;
    case WAVE_PULSE_THREE_QUARTERS:
        return ramp < 64 ? WAVE_PEAK : -WAVE_PEAK;
    default:
        return noise_level(voice, phase_before);
    }
}

/* A copy of the voice stays in registers. */
static void add_part_of_tone(voice_t *voice, int32_t *sums, size_t count)
{
    voice_t now = *voice;

    for (size_t i = 0; i < count; i++) {
        sums[i] += next_level(&now) * (now.loudness >> LOUDNESS_SHIFT) * now.gain >> GAIN_BITS;
        now.pitch += now.pitch_glide;
        now.loudness += now.loudness_glide;
    }
    now.samples_left -= (uint32_t)count;
    *voice = now;
}

/* False at the end of a sound that does not loop. */
static bool has_more(voice_t *voice)
{
    if (voice->loops) {
        voice->next %= voice->sound->count;
    }
    return voice->next < voice->sound->count;
}

static bool add_tones(voice_t *voice, int32_t *sums, size_t count)
{
    while (count > 0) {
        if (voice->samples_left == 0) {
            if (!has_more(voice)) {
                return false;
            }
            begin_tone(voice, &voice->sound->tones[voice->next++]);
        }
        const size_t run = count < voice->samples_left ? count : voice->samples_left;
        add_part_of_tone(voice, sums, run);
        sums += run;
        count -= run;
    }
    return true;
}

static bool add_samples(voice_t *voice, int32_t *restrict sums, size_t count)
{
    const int8_t *samples = voice->sound->samples;
    const uint32_t end = voice->sound->count;
    const int after_end = voice->loops ? samples[0] : 0;

    /* Most sounds play at their own pitch, and so need no levels between their samples. */
    if (voice->speed == STEP_ONE && voice->phase == 0 && voice->next + count <= end) {
        for (size_t i = 0; i < count; i++) {
            sums[i] += level_between(samples[voice->next + i], 0, 0) * voice->gain >> GAIN_BITS;
        }
        voice->next += (uint32_t)count;
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        if (voice->next >= end && !has_more(voice)) {
            return false;
        }
        const int following = voice->next + 1 < end ? samples[voice->next + 1] : after_end;
        const int32_t level = level_between(samples[voice->next], following, voice->phase);

        sums[i] += level * voice->gain >> GAIN_BITS;
        voice->phase += voice->speed;
        voice->next += voice->phase / STEP_ONE;
        voice->phase %= STEP_ONE;
    }
    return true;
}

void voice_add(voice_t *voice, int32_t *sums, size_t count)
{
    if (!(voice->sound->tones != NULL ? add_tones : add_samples)(voice, sums, count)) {
        voice->sound = NULL;
    }
}

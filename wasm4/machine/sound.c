#include "wasm4/machine/sound.h"

#include "kit/base/maths.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/machine.h"

enum { TRIANGLE = 2, NOISE = 3 };
enum { CHANNEL_MASK = 3, DUTY_SHIFT = 2, NOTE_MODE = 64, VOLUME_MAX = 100 };
enum { ATTACK, DECAY, SUSTAIN, RELEASE, PHASES };

enum {
    /* With all four at their loudest, the sum just fits the mixer's range. */
    CHANNEL_VOLUME = 36,
    TRIANGLE_LOUDNESS = 255,
    OTHER_LOUDNESS = 153,
    /* Frequencies are in tenths of a hertz. The kit plays those at a tenth of its pitch. */
    TENTHS = 10,
    HIGHEST_HZ = AUDIO_RATE_HZ / 2,
    FADE_MS = 2,
    HOLD_MS = 100,
};

/* MIDI's note in the low byte, and 256ths of a semitone more in the next. */
static int tenths_of_note(uint32_t value)
{
    enum { OCTAVE = 12, TOP_NOTE = 143 };
    /* Notes 132 to 144. */
    static const int32_t top_octave[OCTAVE + 1] = {167440, 177397, 187945, 199121, 210962,
                                                   223506, 236796, 250877, 265795, 281600,
                                                   298345, 316085, 334881};
    const int note = int_min((uint8_t)value, TOP_NOTE), bend = (uint8_t)(value >> 8);
    const int32_t *pair = top_octave + note % OCTAVE;
    const int divisor = 1 << (TOP_NOTE - note) / OCTAVE;

    return (pair[0] + (pair[1] - pair[0]) * bend / 256 + divisor / 2) / divisor;
}

/* WASM-4's noise changes its level 0.0441 times the frequency's square in a second, and the kit's
 * does so twice in a wave. */
static int noise_tenths(int tenths)
{
    const int hz = int_min(tenths / TENTHS, 1000);

    return int_min(hz * hz * 441 / 2000, HIGHEST_HZ * TENTHS);
}

/* The frequency after `frame` of the tone's `frames`. */
static int tenths_at(const wasm4_channel_t *channel, int frame, int frames)
{
    const uint32_t first = channel->frequency & 0xFFFF, last = channel->frequency >> 16;
    const bool is_note = channel->flags & NOTE_MODE;
    const int from = is_note ? tenths_of_note(first) : (int)first * TENTHS;
    const int to = last == 0 ? from : is_note ? tenths_of_note(last) : (int)last * TENTHS;
    const int tenths = from + (to - from) * frame / frames;

    return (channel->flags & CHANNEL_MASK) == NOISE ? noise_tenths(tenths) : tenths;
}

static uint8_t wave_of(uint32_t flags, int hz)
{
    static const uint8_t pulses[] = {WAVE_PULSE_EIGHTH, WAVE_PULSE_QUARTER, WAVE_SQUARE,
                                     WAVE_PULSE_THREE_QUARTERS};
    const uint32_t index = flags & CHANNEL_MASK;
    const uint8_t pulse = pulses[flags >> DUTY_SHIFT & 3];

    if (index == TRIANGLE || index == NOISE) {
        return index == TRIANGLE ? WAVE_TRIANGLE : WAVE_NOISE;
    }
    /* A pulse that is shorter than a sample would be lost, and the pitch with it. */
    if (hz > AUDIO_RATE_HZ / 4) {
        return WAVE_SQUARE;
    }
    return hz > AUDIO_RATE_HZ / 8 && pulse == WAVE_PULSE_EIGHTH ? WAVE_PULSE_QUARTER : pulse;
}

static int frames_of(const wasm4_channel_t *channel, int phase)
{
    static const uint8_t shifts[PHASES] = {[ATTACK] = 24, [DECAY] = 16, [RELEASE] = 8};

    return (uint8_t)(channel->duration >> shifts[phase]);
}

static int ms_of(int frames)
{
    return frames * 1000 / TICKS_PER_SECOND;
}

/* Each phase of the envelope is one of the kit's tones. */
static void play(const wasm4_channel_t *channel, audio_t *audio)
{
    const int index = (int)(channel->flags & CHANNEL_MASK), frames = channel->frames_left;
    const int first = tenths_at(channel, 0, frames), last = tenths_at(channel, frames, frames);
    const int unit = int_max(first, last) <= HIGHEST_HZ ? 1 : TENTHS;
    const int full = int_min(first, last) > HIGHEST_HZ * TENTHS ? 0
                     : index == TRIANGLE                        ? TRIANGLE_LOUDNESS
                                                                : OTHER_LOUDNESS;
    const int given_peak = (uint8_t)(channel->volume >> 8);
    const int peak = given_peak == 0 ? VOLUME_MAX : int_min(given_peak, VOLUME_MAX);
    const int sustain = int_min((uint8_t)channel->volume, VOLUME_MAX);
    const int levels[PHASES + 1] = {0, peak, sustain, sustain, channel->is_held ? sustain : 0};
    tone_t tones[PHASES];
    sound_t sound = {.tones = tones};

    for (int phase = ATTACK, begin = 0; phase < PHASES; phase++) {
        const int end = begin + frames_of(channel, phase);
        const int tail_ms = channel->is_held ? HOLD_MS : FADE_MS;

        if (end > begin || phase == RELEASE) {
            tones[sound.count++] = (tone_t){
                .wave = wave_of(channel->flags, int_max(first, last) / TENTHS),
                .first_hz = (uint16_t)(tenths_at(channel, begin, frames) / unit),
                .last_hz = (uint16_t)(tenths_at(channel, end, frames) / unit),
                .duration_ms = (uint16_t)(end > begin ? ms_of(end) - ms_of(begin) : tail_ms),
                .first_loudness = (uint8_t)(levels[phase] * full / VOLUME_MAX),
                .last_loudness = (uint8_t)(levels[phase + 1] * full / VOLUME_MAX),
            };
        }
        begin = end;
    }
    audio_play_on(audio, index, &sound, CHANNEL_VOLUME, AUDIO_NORMAL * unit / TENTHS);
}

void wasm4_sound_end_frame(wasm4_sound_t *sound, audio_t *audio)
{
    for (int index = 0; index < AUDIO_CHANNELS; index++) {
        wasm4_channel_t *channel = &sound->channels[index];
        const bool was_sounding = channel->frames_left > 0;
        bool must_stop = channel->is_held && channel->frames_left == 1;

        channel->frames_left -= was_sounding;
        if (channel->is_new) {
            channel->frames_left =
                (uint16_t)(frames_of(channel, ATTACK) + frames_of(channel, DECAY) +
                           frames_of(channel, SUSTAIN) + frames_of(channel, RELEASE));
            /* Frames come unevenly, so a run of tones would have gaps if each ended by the clock.
             */
            channel->is_held = was_sounding && frames_of(channel, RELEASE) == 0;
            must_stop = channel->frames_left == 0;
        }
        if (must_stop) {
            audio_play_on(audio, index, &(sound_t){0}, 0, AUDIO_NORMAL);
        } else if (channel->is_new) {
            play(channel, audio);
        }
        channel->is_new = false;
    }
}

void wasm4_tone(uint8_t *memory, uint32_t frequency, uint32_t duration, uint32_t volume,
                uint32_t flags)
{
    wasm4_channel_t *channel = &wasm4_machine_of(memory)->sound.channels[flags & CHANNEL_MASK];

    channel->frequency = frequency;
    channel->duration = duration;
    channel->volume = volume;
    channel->flags = flags;
    channel->is_new = true;
}

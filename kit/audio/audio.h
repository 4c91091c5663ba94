/* audio.h - sounds. One is a recording made by the asset tool, or a list of tones:
 *
 *     static const tone_t zap_tones[] = {{WAVE_SQUARE, 1200, 300, 120, 200, 0}};
 *     static const sound_t zap = SOUND_OF_TONES(zap_tones);
 */
#ifndef KIT_AUDIO_AUDIO_H
#define KIT_AUDIO_AUDIO_H

#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

enum { AUDIO_RATE_HZ = 22050, AUDIO_VOICES = 6, AUDIO_LOOPS = 3 };

/* Volume and pitch are percentages of the sound's own. A pitch of 200 is an octave up. */
enum { AUDIO_NORMAL = 100, AUDIO_PITCH_MIN = 10, AUDIO_PITCH_MAX = 800 };

typedef enum {
    WAVE_SQUARE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SINE,
    WAVE_NOISE,
    /* Square waves that are high for this much of their time, and sound thinner. */
    WAVE_PULSE_EIGHTH,
    WAVE_PULSE_QUARTER,
    WAVE_PULSE_THREE_QUARTERS,
} wave_t;

/* Pitch and loudness (0 to 255) glide from their first value to their last. */
typedef struct {
    uint8_t wave; /* wave_t */
    uint16_t first_hz, last_hz;
    uint16_t duration_ms;
    uint8_t first_loudness, last_loudness;
} tone_t;

typedef struct {
    const tone_t *tones;   /* played one after another; or NULL, and */
    const int8_t *samples; /* at AUDIO_RATE_HZ */
    uint32_t count;
} sound_t;

#define SOUND_OF_TONES(list)                                                                       \
    {                                                                                              \
        .tones = (list), .count = sizeof(list) / sizeof((list)[0])                                 \
    }

typedef struct mixer audio_t;

/* Starts a sound, which must be const. With every voice busy, the oldest gives way. */
void audio_play(audio_t *audio, const sound_t *sound);

/* The same at a volume from 0 to 100, and a pitch. A recording's speed goes with its pitch. */
void audio_play_at(audio_t *audio, const sound_t *sound, int volume, int pitch);

/* For tones that are worked out during play: they are copied, so they need not be const. They
 * replace what the channel was playing, and a sound of none silences it. Each channel is one of the
 * voices. Tones past AUDIO_CHANNEL_TONES are left out. */
enum { AUDIO_CHANNELS = 4, AUDIO_CHANNEL_TONES = 4 };
void audio_play_on(audio_t *audio, int channel, const sound_t *sound, int volume, int pitch);

/* Repeats a sound until audio_stop, on a voice that no other sound takes; it waits under the pause
 * menu. Call it again to change the volume and pitch. With AUDIO_LOOPS going, it starts no more. */
void audio_loop(audio_t *audio, const sound_t *sound, int volume, int pitch);

void audio_stop(audio_t *audio, const sound_t *sound);

KIT_END_C

#endif

/* voice.h - one sound being played: the synthesiser and the sample player behind the mixer. */
#ifndef KIT_AUDIO_VOICE_H
#define KIT_AUDIO_VOICE_H

#include <stdbool.h>
#include <stddef.h>

#include "kit/audio/audio.h"
#include "kit/audio/level.h"

/* As in audio.h, and within its limits. */
typedef struct {
    uint16_t volume, pitch;
} voice_style_t;

typedef struct {
    const sound_t *sound; /* NULL when silent */
    uint32_t order;       /* tells the oldest voice */
    uint32_t next;        /* the next tone or sample */
    uint32_t samples_left;
    uint32_t phase; /* a tone's whole wave is 2^32; from one sample to the next is STEP_ONE */
    int32_t pitch, pitch_glide;
    int32_t loudness, loudness_glide;
    uint32_t noise;
    uint32_t speed; /* STEP_ONE is the sound's own */
    int16_t gain;
    uint8_t wave;
    bool loops;
} voice_t;

void voice_start(voice_t *voice, const sound_t *sound, uint32_t order, bool loops);
void voice_adjust(voice_t *voice, voice_style_t style);

/* Adds the next `count` samples, each within 16 bits, to `sums`. */
void voice_add(voice_t *voice, int32_t *sums, size_t count);

#endif

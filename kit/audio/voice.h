/* voice.h - one sound being played: the synthesiser and the sample player behind the mixer. */
#ifndef KIT_AUDIO_VOICE_H
#define KIT_AUDIO_VOICE_H

#include <stddef.h>

#include "kit/audio/audio.h"

typedef struct {
    const sound_t *sound; /* NULL when silent */
    uint32_t order;       /* tells the oldest voice */
    uint32_t next;        /* the next tone or sample */
    uint32_t samples_left;
    uint32_t phase; /* a whole wave is 2^32 */
    int32_t pitch, pitch_glide;
    int32_t loudness, loudness_glide;
    uint32_t noise;
    uint8_t wave;
} voice_t;

void voice_start(voice_t *voice, const sound_t *sound, uint32_t order);

/* Adds the next `count` samples, each within 16 bits, to `sums`. */
void voice_add(voice_t *voice, int32_t *sums, size_t count);

#endif

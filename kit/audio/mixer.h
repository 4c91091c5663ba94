/* mixer.h - adds the playing sounds into one stream. The main loop sends orders through a queue,
 * and mixer_render may run in an interrupt or another thread; neither side ever waits. */
#ifndef KIT_AUDIO_MIXER_H
#define KIT_AUDIO_MIXER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "kit/audio/audio.h"
#include "kit/audio/voice.h"

enum { MIXER_VOLUME_MAX = 10, MIXER_ORDERS = 16 };

typedef struct {
    const sound_t *sound; /* NULL, with `stop`, means every sound */
    bool stop;
} mixer_order_t;

/* All zeros is a silent mixer. */
typedef struct mixer {
    mixer_order_t orders[MIXER_ORDERS];
    atomic_uint orders_sent, orders_taken;
    atomic_int volume;
    voice_t voices[AUDIO_VOICES];
} mixer_t;

void mixer_set_volume(mixer_t *mixer, int volume);
void mixer_stop_all(mixer_t *mixer);

/* The next `count` mono samples at AUDIO_RATE_HZ. Sums too loud for 16 bits saturate. */
void mixer_render(mixer_t *mixer, int16_t *out, size_t count);

#endif

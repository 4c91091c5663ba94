/* mixer.h - adds the playing sounds into one stream. The main loop sends orders through a queue,
 * and mixer_render may run in an interrupt or another thread; neither side ever waits. A full
 * queue loses orders, so what lasts, loops and music, is told as a state and not as an order. */
#ifndef KIT_AUDIO_MIXER_H
#define KIT_AUDIO_MIXER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "kit/audio/audio.h"
#include "kit/audio/deck.h"
#include "kit/audio/voice.h"

enum { MIXER_VOLUME_MAX = 10, MIXER_ORDERS = 16 };

typedef struct {
    const sound_t *sound; /* NULL, with `stop`, means every sound */
    voice_style_t style;
    bool stop;
    /* With neither `sound` nor `stop`, these are played. */
    uint8_t channel, tone_count;
    tone_t tones[AUDIO_CHANNEL_TONES];
} mixer_order_t;

typedef struct {
    sound_t sound;
    tone_t tones[AUDIO_CHANNEL_TONES];
} mixer_channel_t;

typedef struct {
    const sound_t *_Atomic sound; /* NULL when free */
    atomic_int volume, pitch;
    atomic_uint stops; /* tells a loop that has started again from one that goes on */
} mixer_loop_t;

/* All zeros is a silent mixer. */
typedef struct mixer {
    mixer_order_t orders[MIXER_ORDERS];
    atomic_uint orders_sent, orders_taken;
    atomic_int volume;
    mixer_loop_t loops[AUDIO_LOOPS];
    atomic_bool game_is_paused;
    voice_t voices[AUDIO_VOICES + AUDIO_LOOPS]; /* those of the loops come last */
    mixer_channel_t channels[AUDIO_CHANNELS];   /* played by the first voices */
    deck_t deck;
} mixer_t;

void mixer_set_volume(mixer_t *mixer, int volume);
/* Stops every sound but the loops. */
void mixer_stop_all(mixer_t *mixer);

/* Call before each of a game's updates. It ends a pause. */
void mixer_tick_game(mixer_t *mixer);
/* Stops the sounds, and makes the loops and the music wait. */
void mixer_pause_game(mixer_t *mixer);
/* Stops the loops and the music, and forgets the music's volume. */
void mixer_end_game(mixer_t *mixer);

/* The next `count` mono samples at AUDIO_RATE_HZ. Sums too loud for 16 bits saturate. */
void mixer_render(mixer_t *mixer, int16_t *out, size_t count);

#endif

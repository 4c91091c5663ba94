/* sound.h - WASM-4's four channels, played on the kit's. There is one speaker, so nothing pans. */
#ifndef WASM4_MACHINE_SOUND_H
#define WASM4_MACHINE_SOUND_H

#include <stdbool.h>

#include "kit/audio/audio.h"

typedef struct {
    uint32_t frequency, duration, volume, flags; /* of the last call of `tone` */
    bool is_new;
    bool is_held;         /* it sounds past its end, until it is stopped */
    uint16_t frames_left; /* until the frame in which it ends */
} wasm4_channel_t;

typedef struct {
    wasm4_channel_t channels[AUDIO_CHANNELS];
} wasm4_sound_t;

/* Starts the last tone that the frame gave to each channel. */
void wasm4_sound_end_frame(wasm4_sound_t *sound, audio_t *audio);

#endif

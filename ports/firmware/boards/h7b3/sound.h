/* sound.h - carries the mixer's samples to the headphones. */
#ifndef PORTS_FIRMWARE_BOARDS_H7B3_SOUND_H
#define PORTS_FIRMWARE_BOARDS_H7B3_SOUND_H

#include "kit/audio/mixer.h"

/* The codec finds its speed by itself from 32 kHz up, so it is sent twice the mixer's rate. */
enum { SOUND_OVERSAMPLING = 2 };

/* Without an answer from the codec the mixer runs all the same, unheard. */
void sound_start(mixer_t *mixer);
void sound_interrupt(void);

/* Takes a wiring_feed_t, at any time. The start, or else the next sound_service, acts on it. */
void sound_choose_feed(int index);

/* For the main loop, once a tick. A change of feed takes about 10 ms. */
void sound_service(void);

bool sound_codec_started(void);

/* Since the start: the mixer's samples sent, and the times that it came too late. */
uint32_t sound_samples_sent(void);
uint32_t sound_gaps(void);

#endif

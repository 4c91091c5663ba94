/* stream.h - carries a cartridge's samples from the main loop to the console's mixer, which may run
 * on another thread and plays them as a tune. Neither side ever waits. */
#ifndef PORTS_VIRTUAL_SANDBOX_STREAM_H
#define PORTS_VIRTUAL_SANDBOX_STREAM_H

#include <stddef.h>
#include <stdint.h>

#include "kit/audio/audio.h"

enum { STREAM_SAMPLES_MAX = 8192 };

/* Forgets what is waiting, and makes the stream the mixer's music. */
void sandbox_stream_play(audio_t *audio);

uint32_t sandbox_stream_waiting(void);
void sandbox_stream_add(const int16_t *samples, uint32_t count);

#endif

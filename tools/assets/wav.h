/* wav.h - a WAV file into what the mixer plays: mono, signed 8 bits, at AUDIO_RATE_HZ. */
#ifndef TOOLS_ASSETS_WAV_H
#define TOOLS_ASSETS_WAV_H

#include "tools/assets/bytes.h"

/* Appends to `samples`. Returns NULL, or what is wrong with the file. */
const char *wav_convert(const uint8_t *file, size_t size, bytes_t *samples);

#endif

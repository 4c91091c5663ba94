/* level.h - the fixed-point numbers that the players of sounds and music share. */
#ifndef KIT_AUDIO_LEVEL_H
#define KIT_AUDIO_LEVEL_H

#include <stdint.h>

enum { GAIN_BITS = 8, GAIN_ONE = 1 << GAIN_BITS };

/* From one sample of a recording to the next. */
enum { STEP_ONE = 1 << 16 };

/* The level, in 16 bits, at `part` of STEP_ONE on the way between two samples of 8 bits. */
static inline int32_t level_between(int first, int second, uint32_t part)
{
    return first * 256 + ((second - first) * (int32_t)part >> 8);
}

#endif

/* score.h - a tracker module with its effects already worked out by the asset tool. What is left is
 * a track for each channel, which says at which beat the instrument, pitch or volume changes. A
 * beat is what trackers call a tick: a fiftieth of a second, at the usual tempo. */
#ifndef KIT_AUDIO_SCORE_H
#define KIT_AUDIO_SCORE_H

#include <stddef.h>
#include <stdint.h>

enum { SCORE_TRACKS_MAX = 16, SCORE_VOLUME_MAX = 64, SCORE_NESTING_MAX = 4 };
enum { SCORE_WAIT_MAX = 48, SCORE_REPEAT_MAX = 48, SCORE_PITCHES_MAX = 90 };

/* A track is a list of commands. In brackets are the bytes of a number that follows, low first. */
enum {
    SCORE_WAIT = 0,                                    /* plus n: for n + 1 beats */
    SCORE_VOLUME = SCORE_WAIT + SCORE_WAIT_MAX,        /* plus the volume */
    SCORE_START = SCORE_VOLUME + SCORE_VOLUME_MAX + 1, /* [1] that instrument, from its start */
    SCORE_SEEK,                                        /* [3] to that sample of it */
    SCORE_PITCH,                                       /* [2] as score_step takes it */
    SCORE_TEMPO,                                       /* [2] samples to a beat, for all tracks */
    SCORE_JUMP,                                        /* [3] so many bytes back */
    SCORE_REPEAT, /* plus n, [2]: does the n + 1 commands that start so many bytes back */
    SCORE_LISTED_PITCH = SCORE_REPEAT + SCORE_REPEAT_MAX, /* plus an index into `pitches` */
};
_Static_assert(SCORE_LISTED_PITCH + SCORE_PITCHES_MAX == UINT8_MAX + 1, "a command is a byte");

typedef struct {
    const int8_t *samples; /* `end` of them, and then the one that is heard next */
    uint32_t end;
    uint32_t loop_length; /* the last so many repeat */
} score_instrument_t;

typedef struct {
    const uint8_t *const *tracks;
    const score_instrument_t *instruments;
    const uint16_t *pitches;
    int track_count;
} score_t;

typedef struct {
    const uint8_t *next;
    const uint8_t *after_repeat[SCORE_NESTING_MAX];
    uint8_t left_to_repeat[SCORE_NESTING_MAX];
    const score_instrument_t *instrument; /* NULL when silent */
    uint32_t sample;
    uint16_t part, pitch;
    uint8_t nesting, beats_left, volume;
} score_channel_t;

typedef struct {
    score_channel_t channels[SCORE_TRACKS_MAX];
    uint16_t beat_samples, samples_left;
} score_player_t;

/* A pitch is a small floating-point number: an octave, and a fraction of SCORE_OCTAVE. */
enum { SCORE_OCTAVE = 4096, SCORE_OCTAVE_SHIFT = 6 };

/* How far an instrument moves for each sample that is heard, in parts of STEP_ONE. */
static inline uint32_t score_step(uint32_t pitch)
{
    return (SCORE_OCTAVE + pitch % SCORE_OCTAVE) << (pitch / SCORE_OCTAVE) >> SCORE_OCTAVE_SHIFT;
}

#endif

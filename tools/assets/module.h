/* module.h - a tracker module, performed by libxmp: what each channel does at each beat. libxmp
 * works out every effect and envelope, so the kit needs to know none of them. */
#ifndef TOOLS_ASSETS_MODULE_H
#define TOOLS_ASSETS_MODULE_H

#include "kit/audio/score.h"
#include "tools/assets/asset.h"
#include "tools/assets/module_instrument.h"

enum { BEAT_CARRIES_ON = -1 };

/* In the terms of kit/audio/score.h. */
typedef struct {
    int instrument; /* which starts at `sample`; or BEAT_CARRIES_ON */
    int sample;
    int pitch, volume;
    int tempo; /* 0 in all tracks but the first */
} beat_t;

typedef struct {
    beat_t *tracks[SCORE_TRACKS_MAX];
    int track_count;
    /* A track holds the whole tune, and then the part that loops for a second time. */
    int first_beats, loop_beats;
    size_t length; /* of the first beats, in samples */
    instrument_t instruments[UINT8_MAX + 1];
    int instrument_count;
} performance_t;

/* Fills a performance that is all zeros, and warns of what will not sound as in a tracker. Returns
 * NULL, or what is wrong with the file. Free the performance either way. */
const char *module_perform(const asset_t *asset, const bytes_t *file, performance_t *performance);
void performance_free(performance_t *performance);

#endif

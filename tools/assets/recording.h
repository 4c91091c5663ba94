/* recording.h - any sound file that libsndfile reads, as one channel at a chosen rate. */
#ifndef TOOLS_ASSETS_RECORDING_H
#define TOOLS_ASSETS_RECORDING_H

#include <stdbool.h>

#include "tools/assets/bytes.h"

typedef struct {
    double *levels; /* about -1 to 1; the caller frees them */
    size_t count;
} recording_t;

/* Whether the file is of a kind that libsndfile knows, sound or damaged. */
bool recording_is_known(const bytes_t *file);

/* Returns NULL, or what is wrong with the file; there is then nothing to free. */
const char *recording_read(const bytes_t *file, int rate_hz, int seconds_max,
                           recording_t *recording);

#endif

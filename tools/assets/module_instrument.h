/* module_instrument.h - one of a module's samples, laid out as the kit plays it: in 8 bits, and
 * with a loop that only runs forwards. A place is a position in that layout. */
#ifndef TOOLS_ASSETS_MODULE_INSTRUMENT_H
#define TOOLS_ASSETS_MODULE_INSTRUMENT_H

#include "tools/assets/bytes.h"

struct xmp_sample;

typedef struct {
    bytes_t samples;
    int end, loop_length; /* as in score_instrument_t */
} instrument_t;

/* The layout alone, without the samples. */
instrument_t instrument_measure(const struct xmp_sample *sample);
instrument_t instrument_make(const struct xmp_sample *sample);

/* Where playing on to `place` arrives, once the loop has had its say. */
double instrument_wrap(const instrument_t *instrument, double place);

/* One of libxmp's positions may have two places. Gives the one nearer to `expected`, and returns
 * how far from it that is. */
double instrument_find_place(const struct xmp_sample *sample, int position, double expected,
                             double *place);

#endif

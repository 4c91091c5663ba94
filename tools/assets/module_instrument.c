#include "tools/assets/module_instrument.h"

#include <math.h>
#include <stdbool.h>
#include <xmp.h>

#include "kit/base/maths.h"

enum { SAMPLE_IS_STEREO = 1 << 7 }; /* XMP_SAMPLE_STEREO, which is new in libxmp 4.6.1 */

static bool loops(const struct xmp_sample *sample)
{
    return (sample->flg & XMP_SAMPLE_LOOP) && 0 <= sample->lps && sample->lps < sample->lpe &&
           sample->lpe <= sample->len;
}

static bool bounces(const struct xmp_sample *sample)
{
    return loops(sample) && (sample->flg & XMP_SAMPLE_LOOP_BIDIR);
}

/* What is laid out before any copy of the loop. */
static int first_length(const struct xmp_sample *sample)
{
    const bool plays_whole = (sample->flg & XMP_SAMPLE_LOOP_FULL) && !bounces(sample);

    return loops(sample) && !plays_whole ? sample->lpe : sample->len;
}

instrument_t instrument_measure(const struct xmp_sample *sample)
{
    const int first = sample->data != NULL ? first_length(sample) : 0;
    const int loop = first > 0 && loops(sample) ? sample->lpe - sample->lps : 0;

    return (instrument_t){.end = first + (bounces(sample) || first > sample->lpe ? loop : 0),
                          .loop_length = bounces(sample) ? 2 * loop : loop};
}

static int position_of(const struct xmp_sample *sample, int place)
{
    const int beyond = place - first_length(sample);

    if (beyond < 0) {
        return place;
    }
    return bounces(sample) ? sample->lpe - 1 - beyond : sample->lps + beyond;
}

static int level_at(const struct xmp_sample *sample, int position)
{
    const int sides = sample->flg & SAMPLE_IS_STEREO ? 2 : 1;
    double sum = 0;

    for (int i = position * sides; i < (position + 1) * sides; i++) {
        sum += sample->flg & XMP_SAMPLE_16BIT ? ((const int16_t *)(void *)sample->data)[i] / 256.0
                                              : (int8_t)sample->data[i];
    }
    return int_min((int)lround(sum / sides), INT8_MAX);
}

instrument_t instrument_make(const struct xmp_sample *sample)
{
    instrument_t made = instrument_measure(sample);

    for (int place = 0; place < made.end; place++) {
        bytes_add(&made.samples, (uint8_t)level_at(sample, position_of(sample, place)));
    }
    bytes_add(&made.samples, made.loop_length > 0 ? (uint8_t)level_at(sample, sample->lps) : 0);
    return made;
}

double instrument_wrap(const instrument_t *instrument, double place)
{
    if (place < instrument->end || instrument->loop_length == 0) {
        return place;
    }
    return instrument->end - instrument->loop_length +
           fmod(place - instrument->end, instrument->loop_length);
}

static double distance(const instrument_t *layout, double a, double b)
{
    const bool both_loop =
        layout->loop_length > 0 && fmin(a, b) >= layout->end - layout->loop_length;

    return both_loop ? fmin(fabs(a - b), layout->loop_length - fabs(a - b)) : fabs(a - b);
}

double instrument_find_place(const struct xmp_sample *sample, int position, double expected,
                             double *place)
{
    const instrument_t layout = instrument_measure(sample);
    const int first = first_length(sample);

    *place = instrument_wrap(&layout, position);
    if (layout.end > first && position >= sample->lps && position < sample->lpe) {
        const int copy =
            first + (bounces(sample) ? sample->lpe - 1 - position : position - sample->lps);
        *place =
            distance(&layout, copy, expected) < distance(&layout, *place, expected) ? copy : *place;
    }
    return distance(&layout, *place, expected);
}

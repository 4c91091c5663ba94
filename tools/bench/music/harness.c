/* What figures/music.py calls. */
#include "kit/audio/mixer.h"

enum { SAMPLES_MAX = 256 };

void bench_play(const music_t *tune);
void bench_mix(size_t count);

static mixer_t mixer;
static int16_t samples[SAMPLES_MAX];

void bench_play(const music_t *tune)
{
    mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
    music_loop(&mixer, tune);
}

/* As a board's sound interrupt does. */
void bench_mix(size_t count)
{
    mixer_render(&mixer, samples, count);
}

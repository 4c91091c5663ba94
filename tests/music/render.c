/* Writes so many samples of the looping tune heard_tune to standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "kit/audio/mixer.h"
#include "kit/base/maths.h"

extern const music_t heard_tune;

int main(int argc, char **argv)
{
    static mixer_t mixer;
    int16_t samples[250];

    mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
    music_loop(&mixer, &heard_tune);
    for (int left = atoi(argv[argc - 1]); left > 0; left -= COUNT_OF(samples)) {
        mixer_render(&mixer, samples, COUNT_OF(samples));
        fwrite(samples, sizeof samples[0], (size_t)int_min(left, COUNT_OF(samples)), stdout);
    }
    return 0;
}

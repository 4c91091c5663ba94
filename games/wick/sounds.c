#include "games/wick/sounds.h"

/* Wave, first and last pitch in Hz, milliseconds, first and last loudness. */

static const tone_t jump[] = {{WAVE_TRIANGLE, 330, 700, 110, 170, 20}};
static const tone_t spring[] = {{WAVE_TRIANGLE, 260, 130, 40, 200, 200},
                                {WAVE_TRIANGLE, 130, 1050, 260, 200, 0}};
static const tone_t spark[] = {{WAVE_SINE, 1047, 1047, 35, 110, 90},
                               {WAVE_SINE, 1568, 1568, 110, 110, 0}};
static const tone_t stomp[] = {{WAVE_NOISE, 1800, 600, 40, 170, 90},
                               {WAVE_SQUARE, 260, 620, 90, 100, 0}};
static const tone_t lantern[] = {{WAVE_TRIANGLE, 784, 784, 80, 190, 120},
                                 {WAVE_TRIANGLE, 1175, 1175, 280, 190, 0}};
static const tone_t beacon[] = {{WAVE_NOISE, 400, 3000, 500, 150, 0}};
static const tone_t out[] = {{WAVE_SQUARE, 620, 150, 130, 120, 70},
                             {WAVE_NOISE, 7000, 2500, 300, 140, 0}};

/* In the order of happening_t. */
static const sound_t sounds[] = {
    SOUND_OF_TONES(jump),    SOUND_OF_TONES(spring), SOUND_OF_TONES(spark), SOUND_OF_TONES(stomp),
    SOUND_OF_TONES(lantern), SOUND_OF_TONES(beacon), SOUND_OF_TONES(out),
};

void wick_sounds_play(audio_t *audio, const world_t *world)
{
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        if (world->happened & 1u << i) {
            /* A row of sparks rises in pitch as he flares. */
            const int rise = 1u << i == HAPPENED_SPARK ? world->hero.flare_ticks / 3 : 0;

            audio_play_at(audio, &sounds[i], AUDIO_NORMAL, AUDIO_NORMAL + rise);
        }
    }
}

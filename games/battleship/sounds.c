#include "games/battleship/sounds.h"

static const tone_t ping[] = {{WAVE_SINE, 1480, 1460, 30, 150, 110},
                              {WAVE_SINE, 1460, 1440, 260, 70, 0}};
static const tone_t place[] = {{WAVE_TRIANGLE, 330, 150, 90, 200, 0}};
static const tone_t fire[] = {{WAVE_NOISE, 2400, 500, 70, 200, 60},
                              {WAVE_SINE, 2000, 900, 190, 30, 70}};
static const tone_t splash[] = {{WAVE_SINE, 260, 720, 50, 170, 90},
                                {WAVE_NOISE, 7000, 9000, 60, 50, 110},
                                {WAVE_NOISE, 9000, 4000, 300, 110, 0}};
static const tone_t explosion[] = {{WAVE_NOISE, 3000, 1200, 70, 255, 220},
                                   {WAVE_NOISE, 1200, 200, 430, 220, 0}};
static const tone_t thud[] = {{WAVE_TRIANGLE, 180, 50, 280, 230, 0}};
static const tone_t sinking[] = {
    {WAVE_NOISE, 1800, 500, 200, 200, 90}, {WAVE_NOISE, 2200, 300, 260, 230, 50},
    {WAVE_SAW, 170, 70, 420, 100, 30},     {WAVE_SINE, 300, 620, 70, 120, 0},
    {WAVE_SINE, 240, 520, 80, 100, 0},     {WAVE_SINE, 190, 420, 100, 80, 0},
};
static const tone_t victory[] = {
    {WAVE_SQUARE, 392, 392, 120, 80, 50}, {WAVE_SQUARE, 523, 523, 120, 80, 50},
    {WAVE_SQUARE, 659, 659, 120, 80, 50}, {WAVE_SQUARE, 784, 784, 240, 90, 40},
    {WAVE_SQUARE, 659, 659, 120, 80, 50}, {WAVE_SQUARE, 784, 784, 600, 90, 0},
};
static const tone_t defeat[] = {
    {WAVE_TRIANGLE, 392, 392, 280, 190, 110},
    {WAVE_TRIANGLE, 349, 349, 280, 190, 110},
    {WAVE_TRIANGLE, 311, 311, 280, 190, 110},
    {WAVE_TRIANGLE, 262, 247, 800, 190, 0},
};

const sound_t battleship_sound_ping = SOUND_OF_TONES(ping);
const sound_t battleship_sound_place = SOUND_OF_TONES(place);
const sound_t battleship_sound_fire = SOUND_OF_TONES(fire);
const sound_t battleship_sound_victory = SOUND_OF_TONES(victory);
const sound_t battleship_sound_defeat = SOUND_OF_TONES(defeat);

void battleship_play_outcome(audio_t *audio, outcome_t outcome)
{
    static const sound_t underneath = SOUND_OF_TONES(thud);
    static const sound_t outcomes[] = {
        [SHOT_MISS] = SOUND_OF_TONES(splash),
        [SHOT_HIT] = SOUND_OF_TONES(explosion),
        [SHOT_SUNK] = SOUND_OF_TONES(sinking),
    };

    audio_play(audio, &outcomes[outcome]);
    if (outcome != SHOT_MISS) {
        audio_play(audio, &underneath);
    }
}

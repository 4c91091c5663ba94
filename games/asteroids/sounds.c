#include "games/asteroids/sounds.h"

/* Wave, first and last pitch in Hz, milliseconds, first and last loudness. */

static const tone_t fire[] = {
    {WAVE_SQUARE, 1900, 900, 40, 120, 110},
    {WAVE_SQUARE, 900, 260, 110, 110, 0},
};
static const tone_t thrust[] = {
    {WAVE_NOISE, 500, 600, 30, 20, 55},
    {WAVE_NOISE, 600, 450, 130, 55, 25},
};
static const tone_t bounce[] = {{WAVE_TRIANGLE, 260, 110, 90, 190, 0}};
static const tone_t break_large[] = {
    {WAVE_NOISE, 2200, 700, 70, 230, 200},
    {WAVE_NOISE, 700, 120, 480, 200, 0},
};
static const tone_t break_small[] = {{WAVE_NOISE, 3200, 500, 300, 190, 0}};
static const tone_t break_pebble[] = {{WAVE_NOISE, 7000, 2200, 150, 150, 0}};
static const tone_t saucer_hum[] = {
    {WAVE_SINE, 520, 780, 125, 30, 80},
    {WAVE_SINE, 780, 520, 125, 80, 50},
    {WAVE_SINE, 520, 780, 125, 50, 80},
    {WAVE_SINE, 780, 520, 125, 80, 30},
};
static const tone_t saucer_fire[] = {{WAVE_SAW, 400, 1700, 160, 130, 10}};
static const tone_t saucer_down[] = {
    {WAVE_NOISE, 4000, 1500, 90, 220, 150},
    {WAVE_SAW, 1400, 500, 130, 150, 110},
    {WAVE_SAW, 1000, 300, 130, 120, 70},
    {WAVE_SAW, 700, 120, 200, 90, 0},
};
static const tone_t ship_lost[] = {
    {WAVE_SAW, 900, 120, 140, 220, 200},
    {WAVE_NOISE, 2600, 500, 250, 255, 200},
    {WAVE_NOISE, 500, 60, 750, 200, 0},
};
static const tone_t ship_returns[] = {
    {WAVE_SINE, 260, 1040, 260, 20, 160},
    {WAVE_SINE, 1040, 1040, 160, 160, 0},
};
static const tone_t wave[] = {
    {WAVE_TRIANGLE, 440, 440, 100, 190, 120},
    {WAVE_TRIANGLE, 587, 587, 100, 190, 120},
    {WAVE_TRIANGLE, 880, 880, 280, 190, 0},
};
static const tone_t game_over[] = {
    {WAVE_TRIANGLE, 440, 440, 220, 210, 120},
    {WAVE_TRIANGLE, 349, 349, 220, 210, 120},
    {WAVE_TRIANGLE, 330, 330, 220, 210, 120},
    {WAVE_TRIANGLE, 220, 208, 700, 220, 0},
};
static const tone_t victory[] = {
    {WAVE_SQUARE, 392, 392, 120, 110, 70},  {WAVE_SQUARE, 523, 523, 120, 110, 70},
    {WAVE_SQUARE, 587, 587, 120, 110, 70},  {WAVE_SQUARE, 784, 784, 260, 120, 50},
    {WAVE_SQUARE, 698, 698, 120, 110, 70},  {WAVE_SQUARE, 880, 880, 120, 110, 70},
    {WAVE_SQUARE, 1047, 1047, 700, 120, 0},
};

const sound_t asteroids_sounds[EVENT_COUNT] = {
    [EVENT_FIRE] = SOUND_OF_TONES(fire),
    [EVENT_THRUST] = SOUND_OF_TONES(thrust),
    [EVENT_BOUNCE] = SOUND_OF_TONES(bounce),
    [EVENT_BREAK_LARGE] = SOUND_OF_TONES(break_large),
    [EVENT_BREAK_SMALL] = SOUND_OF_TONES(break_small),
    [EVENT_BREAK_PEBBLE] = SOUND_OF_TONES(break_pebble),
    [EVENT_SAUCER_HUM] = SOUND_OF_TONES(saucer_hum),
    [EVENT_SAUCER_FIRE] = SOUND_OF_TONES(saucer_fire),
    [EVENT_SAUCER_DOWN] = SOUND_OF_TONES(saucer_down),
    [EVENT_SHIP_LOST] = SOUND_OF_TONES(ship_lost),
    [EVENT_SHIP_RETURNS] = SOUND_OF_TONES(ship_returns),
    [EVENT_WAVE] = SOUND_OF_TONES(wave),
    [EVENT_GAME_OVER] = SOUND_OF_TONES(game_over),
    [EVENT_VICTORY] = SOUND_OF_TONES(victory),
};

void asteroids_sounds_play_events(audio_t *audio, const world_t *world)
{
    for (int event = 0; event < EVENT_COUNT; event++) {
        if (asteroids_world_had(world, (event_t)event)) {
            audio_play(audio, &asteroids_sounds[event]);
        }
    }
}

#include "games/chess/sounds.h"

static const tone_t lift[] = {{WAVE_SINE, 520, 640, 35, 90, 0}};
static const tone_t place[] = {{WAVE_NOISE, 5000, 2500, 8, 170, 90},
                               {WAVE_SINE, 340, 190, 70, 240, 0}};
static const tone_t capture[] = {{WAVE_NOISE, 9000, 5000, 12, 220, 120},
                                 {WAVE_TRIANGLE, 620, 420, 45, 220, 0},
                                 {WAVE_NOISE, 4000, 2000, 10, 190, 90},
                                 {WAVE_SINE, 280, 150, 100, 255, 0}};
static const tone_t castle[] = {{WAVE_NOISE, 5000, 2500, 8, 170, 90},
                                {WAVE_SINE, 340, 190, 95, 240, 0},
                                {WAVE_NOISE, 5000, 2500, 8, 170, 90},
                                {WAVE_SINE, 390, 220, 70, 240, 0}};
static const tone_t promote[] = {{WAVE_TRIANGLE, 523, 523, 60, 170, 110},
                                 {WAVE_TRIANGLE, 784, 784, 60, 170, 110},
                                 {WAVE_TRIANGLE, 1047, 1047, 220, 180, 0}};
static const tone_t check[] = {{WAVE_SINE, 988, 988, 90, 130, 70},
                               {WAVE_SINE, 1397, 1397, 260, 150, 0}};
static const tone_t hint[] = {{WAVE_SINE, 1319, 1319, 60, 100, 40},
                              {WAVE_SINE, 1760, 1760, 200, 100, 0}};
static const tone_t low_time[] = {{WAVE_SQUARE, 1568, 1568, 25, 60, 0}};
static const tone_t victory[] = {{WAVE_TRIANGLE, 523, 523, 140, 190, 120},
                                 {WAVE_TRIANGLE, 698, 698, 140, 190, 120},
                                 {WAVE_TRIANGLE, 880, 880, 140, 190, 120},
                                 {WAVE_TRIANGLE, 1047, 1047, 650, 210, 0}};
static const tone_t defeat[] = {{WAVE_TRIANGLE, 440, 440, 240, 190, 100},
                                {WAVE_TRIANGLE, 349, 349, 240, 190, 100},
                                {WAVE_TRIANGLE, 294, 294, 700, 190, 0}};
static const tone_t draw[] = {{WAVE_TRIANGLE, 587, 587, 220, 180, 70},
                              {WAVE_TRIANGLE, 587, 587, 520, 170, 0}};

const sound_t chess_sound_lift = SOUND_OF_TONES(lift);
const sound_t chess_sound_check = SOUND_OF_TONES(check);
const sound_t chess_sound_hint = SOUND_OF_TONES(hint);
const sound_t chess_sound_low_time = SOUND_OF_TONES(low_time);
const sound_t chess_sound_victory = SOUND_OF_TONES(victory);
const sound_t chess_sound_defeat = SOUND_OF_TONES(defeat);
const sound_t chess_sound_draw = SOUND_OF_TONES(draw);

const sound_t *chess_sound_of_move(const chess_position_t *position, chess_move_t move)
{
    static const sound_t placing = SOUND_OF_TONES(place), capturing = SOUND_OF_TONES(capture),
                         castling = SOUND_OF_TONES(castle), promoting = SOUND_OF_TONES(promote);

    if (chess_move_promotion(move) != CHESS_NO_TYPE) {
        return &promoting;
    }
    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        return &castling;
    }
    return chess_is_capture(position, move) ? &capturing : &placing;
}

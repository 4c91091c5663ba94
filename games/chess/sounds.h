/* sounds.h - wood on wood, and a few chimes. */
#ifndef CHESS_SOUNDS_H
#define CHESS_SOUNDS_H

#include "games/chess/rules/position.h"
#include "kit/audio/audio.h"

extern const sound_t chess_sound_lift;
extern const sound_t chess_sound_check;
extern const sound_t chess_sound_hint;
extern const sound_t chess_sound_low_time;
extern const sound_t chess_sound_victory;
extern const sound_t chess_sound_defeat;
extern const sound_t chess_sound_draw;

/* Asked before the move is made. */
const sound_t *chess_sound_of_move(const chess_position_t *position, chess_move_t move);

#endif

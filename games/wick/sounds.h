/* sounds.h - the sound of each thing that can happen. */
#ifndef GAMES_WICK_SOUNDS_H
#define GAMES_WICK_SOUNDS_H

#include "games/wick/world.h"
#include "kit/game.h"

void wick_sounds_play(audio_t *audio, const world_t *world);

#endif

/* sounds.h - Battleship's sounds. */
#ifndef GAMES_BATTLESHIP_SOUNDS_H
#define GAMES_BATTLESHIP_SOUNDS_H

#include "games/battleship/rules/fleet.h"
#include "kit/audio/audio.h"

extern const sound_t battleship_sound_ping;
extern const sound_t battleship_sound_place;
extern const sound_t battleship_sound_fire;
extern const sound_t battleship_sound_victory;
extern const sound_t battleship_sound_defeat;

/* A splash, an explosion or a sinking. */
void battleship_play_outcome(audio_t *audio, outcome_t outcome);

#endif

/* sounds.h - a sound for each event of the world. */
#ifndef GAMES_ASTEROIDS_SOUNDS_H
#define GAMES_ASTEROIDS_SOUNDS_H

#include "games/asteroids/world/world.h"
#include "kit/audio/audio.h"

extern const sound_t asteroids_sounds[EVENT_COUNT];

/* Plays what happened in the world's last tick. */
void asteroids_sounds_play_events(audio_t *audio, const world_t *world);

#endif

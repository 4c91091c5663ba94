/* music.h - one tune at a time, on voices that no sound takes. A tune comes from a MUSIC line:
 *
 *     music_loop(io->audio, &pong_theme);
 *
 * It waits while the pause menu is up, and stops when the game is left. The header of a game's
 * assets includes this one. kit/game.h does not, as an older game may use these names itself. */
#ifndef KIT_AUDIO_MUSIC_H
#define KIT_AUDIO_MUSIC_H

#include <stdbool.h>

#include "kit/audio/audio.h"
#include "kit/base/linkage.h"

KIT_BEGIN_C

/* Every image has these, so the linker must not know them by names that a game may use. */
#define music_play discade_music_play
#define music_loop discade_music_loop
#define music_stop discade_music_stop
#define music_pause discade_music_pause
#define music_resume discade_music_resume
#define music_set_volume discade_music_set_volume
#define music_is_playing discade_music_is_playing

typedef struct music music_t;

/* Plays a tune once, from its start, in place of any other. */
void music_play(audio_t *audio, const music_t *music);

/* Plays a tune over and over. If it is looping already, paused or not, it carries on. */
void music_loop(audio_t *audio, const music_t *music);

void music_stop(audio_t *audio);
void music_pause(audio_t *audio);
void music_resume(audio_t *audio);

/* From 0 to 100, for this tune and later ones. A game starts with 100. */
void music_set_volume(audio_t *audio, int volume);

/* False once the tune has ended, or is stopped or paused. The end is found by counting updates, so
 * a recording gets the same answers on every target, with or without a speaker. */
bool music_is_playing(const audio_t *audio);

KIT_END_C

#endif

#include "kit/audio/music.h"

#include "kit/audio/mixer.h"
#include "kit/base/maths.h"
#include "kit/board.h"

enum { SAMPLES_IN_TWO_TICKS = 2 * AUDIO_RATE_HZ / TICKS_PER_SECOND };
_Static_assert(2 * AUDIO_RATE_HZ % TICKS_PER_SECOND == 0, "two ticks are whole samples");

void music_play(audio_t *audio, const music_t *music)
{
    music_deck_change(&audio->deck, music, false);
    audio->deck.ticks_left = (2 * music->length + SAMPLES_IN_TWO_TICKS - 1) / SAMPLES_IN_TWO_TICKS;
    music_resume(audio);
}

void music_loop(audio_t *audio, const music_t *music)
{
    if (atomic_load(&audio->deck.wanted) != music || !atomic_load(&audio->deck.loops)) {
        music_deck_change(&audio->deck, music, true);
    }
    music_resume(audio);
}

void music_stop(audio_t *audio)
{
    music_deck_change(&audio->deck, NULL, false);
}

void music_pause(audio_t *audio)
{
    atomic_store(&audio->deck.is_paused, true);
}

void music_resume(audio_t *audio)
{
    atomic_store(&audio->deck.is_paused, false);
}

void music_set_volume(audio_t *audio, int volume)
{
    atomic_store(&audio->deck.gain_lost,
                 GAIN_ONE - int_clamp(volume, 0, AUDIO_NORMAL) * GAIN_ONE / AUDIO_NORMAL);
}

bool music_is_playing(const audio_t *audio)
{
    return !audio->deck.is_paused && (audio->deck.loops || audio->deck.ticks_left > 0);
}

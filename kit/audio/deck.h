/* deck.h - the mixer's music: what the game asks for, and how far the speaker has got with it. */
#ifndef KIT_AUDIO_DECK_H
#define KIT_AUDIO_DECK_H

#include <stdatomic.h>

#include "kit/audio/music_format.h"

typedef struct {
    /* The main loop writes these. */
    const music_t *_Atomic wanted;
    atomic_uint changes; /* counts up after `wanted` is written */
    atomic_bool loops, is_paused;
    atomic_int gain_lost; /* below GAIN_ONE */
    uint32_t ticks_left;  /* of a tune that is played once */

    /* music_deck_add writes these, and no answer to a game depends on them. */
    const music_t *playing;
    unsigned changes_seen;
    uint32_t samples_left;
    music_player_t player;
} deck_t;

/* For the main loop: starts a tune afresh, or with NULL, none. */
void music_deck_change(deck_t *deck, const music_t *music, bool loops);
/* For the main loop: one of the game's ticks has passed. */
void music_deck_tick(deck_t *deck);

/* Adds the next `count` samples to `sums`, or returns false if no music is playing. */
bool music_deck_add(deck_t *deck, int32_t *sums, size_t count);

#endif

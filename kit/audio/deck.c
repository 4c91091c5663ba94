#include "kit/audio/deck.h"

#include <string.h>

#include "kit/audio/level.h"

void music_deck_change(deck_t *deck, const music_t *music, bool loops)
{
    deck->ticks_left = 0;
    atomic_store(&deck->wanted, music);
    atomic_store(&deck->loops, loops);
    atomic_fetch_add(&deck->changes, 1);
}

void music_deck_tick(deck_t *deck)
{
    if (deck->ticks_left > 0 && !atomic_load(&deck->is_paused)) {
        deck->ticks_left--;
    }
}

static void take_change(deck_t *deck)
{
    const unsigned changes = atomic_load(&deck->changes);

    if (changes != deck->changes_seen) {
        deck->changes_seen = changes;
        deck->playing = atomic_load(&deck->wanted);
        deck->samples_left = deck->playing != NULL ? deck->playing->length : 0;
        memset(&deck->player, 0, sizeof deck->player);
    }
}

bool music_deck_add(deck_t *deck, int32_t *sums, size_t count)
{
    take_change(deck);
    if (deck->samples_left == 0 || atomic_load(&deck->is_paused)) {
        return false;
    }
    if (!atomic_load(&deck->loops)) {
        count = count < deck->samples_left ? count : deck->samples_left;
        deck->samples_left -= (uint32_t)count;
    }
    deck->playing->add_music(deck->playing, &deck->player, sums, count,
                             GAIN_ONE - atomic_load(&deck->gain_lost));
    return true;
}

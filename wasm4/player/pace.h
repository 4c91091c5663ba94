/* pace.h - which ticks get a frame. The console gives a game every tick, however late, so a game
 * whose frames outlast a tick would fall ever further behind and never show the pause menu. But the
 * console only thinks once it has drawn, so the ticks between two thoughts tell how far behind it
 * is. A recording holds those, and a slow run therefore replays exactly. Starts as zeros. */
#ifndef WASM4_PLAYER_PACE_H
#define WASM4_PLAYER_PACE_H

#include <stdbool.h>

/* A game keeps its speed, as long as it can do so and still show 15 pictures a second. */
enum { WASM4_FRAMES_A_PICTURE_MAX = 4 };

typedef struct {
    int ticks;     /* since the last picture */
    int held_back; /* frames fewer than the most, for a game that is slower than that */
} wasm4_pace_t;

/* Call it once in each tick. */
static inline bool wasm4_pace_allows_frame(wasm4_pace_t *pace)
{
    return ++pace->ticks <= WASM4_FRAMES_A_PICTURE_MAX - pace->held_back;
}

/* Call it from `think`, and return what it returns. */
static inline bool wasm4_pace_note_picture(wasm4_pace_t *pace)
{
    const int ticks = pace->ticks;

    if (ticks == 0) {
        return false;
    }
    if (ticks > WASM4_FRAMES_A_PICTURE_MAX + 2) {
        pace->held_back += pace->held_back < WASM4_FRAMES_A_PICTURE_MAX - 1;
    } else if (ticks <= WASM4_FRAMES_A_PICTURE_MAX) {
        pace->held_back -= pace->held_back > 0;
    }
    pace->ticks = 0;
    return true;
}

#endif

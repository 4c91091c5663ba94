/* queue.h - input that waits for a slow game. Each press and each release gets a frame of its own,
 * in order, with the pointer where it was then. All zeros is an empty queue. */
#ifndef WASM4_PLAYER_QUEUE_H
#define WASM4_PLAYER_QUEUE_H

#include "wasm4/machine/machine.h"

/* Over four seconds of a change in every tick, which is as long as a board keeps its input. */
enum { WASM4_QUEUE_CHANGES = 256 };

typedef struct {
    wasm4_input_t changes[WASM4_QUEUE_CHANGES];
    uint16_t first, count;
    wasm4_input_t latest;
} wasm4_queue_t;

void wasm4_queue_add(wasm4_queue_t *queue, wasm4_input_t input);

/* The oldest change, or without one the latest input. */
wasm4_input_t wasm4_queue_take(wasm4_queue_t *queue);

#endif

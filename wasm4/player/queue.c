#include "wasm4/player/queue.h"

static void keep(wasm4_queue_t *queue, wasm4_input_t input)
{
    if (queue->count < WASM4_QUEUE_CHANGES) {
        queue->changes[(queue->first + queue->count++) % WASM4_QUEUE_CHANGES] = input;
    }
}

void wasm4_queue_add(wasm4_queue_t *queue, wasm4_input_t input)
{
    const wasm4_input_t before = queue->latest;

    /* A finger lands and clicks at once, but games expect a mouse to arrive first. */
    if (before.mouse_buttons == 0 && input.mouse_buttons != 0 &&
        (before.mouse_x != input.mouse_x || before.mouse_y != input.mouse_y)) {
        keep(queue, (wasm4_input_t){input.mouse_x, input.mouse_y, 0, before.gamepad});
    }
    if (input.gamepad != before.gamepad || input.mouse_buttons != before.mouse_buttons) {
        keep(queue, input);
    }
    queue->latest = input;
}

wasm4_input_t wasm4_queue_take(wasm4_queue_t *queue)
{
    if (queue->count == 0) {
        return queue->latest;
    }
    const wasm4_input_t oldest = queue->changes[queue->first];

    queue->first = (queue->first + 1) % WASM4_QUEUE_CHANGES;
    queue->count--;
    return oldest;
}

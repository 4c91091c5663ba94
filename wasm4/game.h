/* game.h - makes a WASM-4 module an ordinary game of the kit:
 *
 *     static void start(void *state, game_io_t *io, game_start_t how)
 *     {
 *         wasm4_start(state, io, &module);
 *     }
 *
 *     const game_t snake_game = {.id = "snake", .title = "Snake", .start = start, WASM4_GAME};
 */
#ifndef WASM4_GAME_H
#define WASM4_GAME_H

#include "kit/game.h"
#include "wasm4/player/controls.h"
#include "wasm4/player/pace.h"
#include "wasm4/player/queue.h"

typedef struct {
    wasm4_machine_t machine;
    wasm4_controls_t controls;
    wasm4_queue_t queue;
    wasm4_pace_t pace;
    uint32_t ticks_played;
    ui_screens_t screens;
} wasm4_state_t;

_Static_assert(sizeof(wasm4_state_t) <= BOARD_ARENA_BYTES_MIN, "a game must fit every board");

void wasm4_start(void *state, game_io_t *io, const wasm4_module_t *module);
void wasm4_update(void *state, game_io_t *io);
void wasm4_draw(const void *state, gfx_t *gfx);
bool wasm4_think(void *state, game_io_t *io);
void wasm4_suspend(void *state, game_io_t *io);

extern const char wasm4_stick_help[], wasm4_touch_help[];

#define WASM4_GAME                                                                                 \
    .tagline = "A WASM-4 game", .stick_help = wasm4_stick_help, .touch_help = wasm4_touch_help,    \
    .state_bytes = sizeof(wasm4_state_t), .update = wasm4_update, .draw = wasm4_draw,              \
    .think = wasm4_think, .suspend = wasm4_suspend

#endif

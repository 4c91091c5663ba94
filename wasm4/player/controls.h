/* controls.h - a console's stick and touch screen, as WASM-4's gamepad and mouse. */
#ifndef WASM4_PLAYER_CONTROLS_H
#define WASM4_PLAYER_CONTROLS_H

#include "wasm4/machine/machine.h"
#include "wasm4/player/layout.h"
#include "wasm4/player/options.h"

enum { WASM4_POINTER_UNIT = 256 }; /* to a pixel of the game's */

typedef struct {
    wasm4_options_t options;
    wasm4_layout_t layout;

    /* What the game asks for. */
    bool has_read_gamepad, has_read_mouse, hides_pad;
    uint8_t gamepad_frames_left; /* for which it counts as reading the gamepad */

    bool has_pointer, stick_moved_pointer;
    int pointer_x, pointer_y;
    uint8_t pushed_ticks;
    uint8_t touch_button;    /* the mouse's button that a finger stands for */
    uint8_t finger_holds[2]; /* the gamepad's buttons that each finger holds */
    uint8_t both_held_ticks;
    wasm4_input_t input; /* of the last tick */
} wasm4_controls_t;

/* Call it at the start, and whenever the options change. */
void wasm4_controls_set(wasm4_controls_t *controls, wasm4_options_t options, const board_t *board);

/* Sets `input`. Returns true if the player asks for the options. */
bool wasm4_controls_update(wasm4_controls_t *controls, const game_io_t *io);

/* Call it after each frame. */
void wasm4_controls_watch(wasm4_controls_t *controls, const wasm4_machine_t *machine);

bool wasm4_controls_stick_points(const wasm4_controls_t *controls);
bool wasm4_controls_have_pad(const wasm4_controls_t *controls);
bool wasm4_controls_have_mouse(const wasm4_controls_t *controls);

#endif

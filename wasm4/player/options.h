/* options.h - what the player has chosen for one game. It is kept with the game's saves. */
#ifndef WASM4_PLAYER_OPTIONS_H
#define WASM4_PLAYER_OPTIONS_H

#include "kit/io.h"

typedef enum { WASM4_AS_GAME_ASKS, WASM4_AS_PAD, WASM4_AS_POINTER, WASM4_ROLES } wasm4_role_t;

typedef struct {
    bool fills_height;
    bool a_is_z;
    uint8_t role; /* wasm4_role_t: what the stick and the touch screen stand for */
} wasm4_options_t;

/* Those that were saved, or else the ones that suit the board. */
wasm4_options_t wasm4_options_load(const game_io_t *io);
void wasm4_options_save(wasm4_options_t options, const game_io_t *io);

#endif

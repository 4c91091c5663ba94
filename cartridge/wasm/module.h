/* module.h - what the files that are linked into a cartridge's WebAssembly share. */
#ifndef CARTRIDGE_WASM_MODULE_H
#define CARTRIDGE_WASM_MODULE_H

#include "cartridge/wasm/boundary.h"
#include "kit/game.h"

__attribute__((import_module("discade"), import_name("ask"))) uint32_t
discade_ask(boundary_request_t request, uintptr_t a, uint32_t b, uintptr_t c, uint32_t d);

uint32_t discade_ask_with_text(boundary_request_t request, const char *text, uintptr_t c,
                               uint32_t d);

const files_t *discade_files(boundary_place_t place);

const uint16_t *discade_picture_pixels(void);
void discade_picture_open(rect_t screen);
boundary_frame_t discade_picture_draw(const game_t *game, const void *state, bool verifies);
void discade_picture_tell(const game_t *game, const void *state);

#endif

/* memory.h - the 64 KB that a WASM-4 game lives in, as WASM-4's documentation lays them out. */
#ifndef WASM4_MACHINE_MEMORY_H
#define WASM4_MACHINE_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

enum {
    WASM4_PALETTE = 0x04,
    WASM4_DRAW_COLORS = 0x14,
    WASM4_GAMEPADS = 0x16,
    WASM4_MOUSE_X = 0x1A,
    WASM4_MOUSE_Y = 0x1C,
    WASM4_MOUSE_BUTTONS = 0x1E,
    WASM4_SYSTEM_FLAGS = 0x1F,
    WASM4_FRAMEBUFFER = 0xA0,
    WASM4_MEMORY_BYTES = 0x10000,
};

/* Four pixels to a byte, the leftmost in its lowest two bits. */
enum {
    WASM4_SIDE = 160,
    WASM4_COLORS = 4,
    WASM4_ROW_BYTES = WASM4_SIDE / 4,
    WASM4_FRAME_BYTES = WASM4_SIDE * WASM4_ROW_BYTES,
};

enum {
    WASM4_BUTTON_X = 1,
    WASM4_BUTTON_Z = 2,
    WASM4_BUTTON_LEFT = 16,
    WASM4_BUTTON_RIGHT = 32,
    WASM4_BUTTON_UP = 64,
    WASM4_BUTTON_DOWN = 128,
};
enum { WASM4_MOUSE_LEFT = 1, WASM4_MOUSE_RIGHT = 2, WASM4_MOUSE_MIDDLE = 4 };
enum { WASM4_PRESERVE_FRAMEBUFFER = 1, WASM4_HIDE_GAMEPAD_OVERLAY = 2 };

static inline bool wasm4_is_inside(uint32_t address, uint32_t count)
{
    return address <= WASM4_MEMORY_BYTES && count <= WASM4_MEMORY_BYTES - address;
}

/* At any address. Every target has its low byte first, as WebAssembly does. */
static inline uint32_t wasm4_word_at(const uint8_t *at)
{
    uint32_t word;
    __builtin_memcpy(&word, at, sizeof word);
    return word;
}

static inline void wasm4_set_word(uint8_t *at, uint32_t word)
{
    __builtin_memcpy(at, &word, sizeof word);
}

#endif

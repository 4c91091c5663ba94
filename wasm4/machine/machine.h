/* machine.h - one WASM-4 game and all that it can reach. The game's code is a module, which is
 * given the address of its memory and nothing else; the machine is found from there. */
#ifndef WASM4_MACHINE_MACHINE_H
#define WASM4_MACHINE_MACHINE_H

#include <stddef.h>

#include "kit/io.h"
#include "wasm4/machine/disk.h"
#include "wasm4/machine/memory.h"
#include "wasm4/machine/sound.h"

enum {
    WASM4_TABLE_MAX = 1024,
    WASM4_GLOBALS_MAX = 1000,
    WASM4_SEGMENTS_MAX = 8000, /* of data */
    /* Eight for each global, a bit for each segment, and a few pointers. */
    WASM4_VARIABLES_BYTES = 9 * 1024 + 64,
    WASM4_STACK_BYTES = 12 * 1024,
    WASM4_DEPTH_MAX = 1000, /* of calls, where the stack cannot be measured */
};

typedef enum {
    WASM4_RUNNING,
    WASM4_TRAP_BOUNDS,
    WASM4_TRAP_CALL,
    WASM4_TRAP_DIVISION,
    WASM4_TRAP_NUMBER,
    WASM4_TRAP_STACK,
    WASM4_TRAP_UNREACHABLE,
} wasm4_trap_t;

typedef void wasm4_entry_t(uint8_t *memory);

typedef struct {
    wasm4_entry_t *start; /* sets the module up, and calls the game's `start` if it has one */
    wasm4_entry_t *update;
} wasm4_module_t;

typedef struct {
    void (*function)(void);
    uint32_t type;
} wasm4_callee_t;

typedef struct {
    int16_t mouse_x, mouse_y;
    uint8_t mouse_buttons, gamepad;
} wasm4_input_t;

/* What the module's code uses most lies just below its memory, within reach of one instruction. */
typedef struct {
    const wasm4_module_t *module;
    void *escape; /* the jmp_buf of the frame that is running */
    uint32_t frames;
    wasm4_input_t input; /* of the last frame */
    wasm4_disk_t disk;
    wasm4_sound_t sound;
    wasm4_callee_t table[WASM4_TABLE_MAX];
    _Alignas(8) uint8_t variables[WASM4_VARIABLES_BYTES]; /* the module's, at their end */
    uintptr_t stack_limit;
    uint16_t depth;
    uint8_t trap;            /* wasm4_trap_t */
    uint32_t addresses_read; /* in the last frame: a bit for each of the input's */
    _Alignas(8) uint8_t memory[WASM4_MEMORY_BYTES];
    uint8_t slack[4]; /* a sprite is read a word at a time */
} wasm4_machine_t;

static inline wasm4_machine_t *wasm4_machine_of(uint8_t *memory)
{
    return (wasm4_machine_t *)(void *)(memory - offsetof(wasm4_machine_t, memory));
}

/* The machine must be zeros. None of the module runs before the first frame. */
void wasm4_machine_open(wasm4_machine_t *machine, const wasm4_module_t *module, game_io_t *io);

/* Runs one frame, plays its tones, and saves the disk if that is due. Afterwards `trap` may be set,
 * and there are then no more frames. */
void wasm4_machine_run(wasm4_machine_t *machine, wasm4_input_t input, game_io_t *io);

/* Ends the game. It leaves the frame at once, except in WebAssembly, which has no longjmp: there it
 * returns, and so must its caller, since the module looks at `trap` after every call. */
void wasm4_trap(uint8_t *memory, wasm4_trap_t trap);

/* For the player: how a sentence that begins "The game" goes on. */
const char *wasm4_explain(wasm4_trap_t trap);

#endif

#include "wasm4/machine/machine.h"

#ifndef __wasm__
#include <setjmp.h>
#endif

#include "kit/base/log.h"
#include "wasm4/machine/instructions.h"

enum { FIRST_DRAW_COLORS = 0x1203 };

void wasm4_machine_open(wasm4_machine_t *machine, const wasm4_module_t *module, game_io_t *io)
{
    static const uint32_t palette[WASM4_COLORS] = {0xE0F8CF, 0x86C06C, 0x306850, 0x071821};

    machine->module = module;
    for (int i = 0; i < WASM4_COLORS; i++) {
        wasm4_set_word(machine->memory + WASM4_PALETTE + 4 * i, palette[i]);
    }
    wasm4_set_word(machine->memory + WASM4_DRAW_COLORS, FIRST_DRAW_COLORS);
    wasm4_disk_open(&machine->disk, &io->saves);
}

static void give_input(wasm4_machine_t *machine)
{
    const wasm4_input_t input = machine->input;

    machine->memory[WASM4_GAMEPADS] = input.gamepad;
    machine->memory[WASM4_MOUSE_BUTTONS] = input.mouse_buttons;
    wasm4_set_word(machine->memory + WASM4_MOUSE_X,
                   (uint16_t)input.mouse_x | (uint32_t)(uint16_t)input.mouse_y << 16);
}

static void run_module(wasm4_machine_t *machine)
{
    give_input(machine);
    if (machine->frames == 0) {
        machine->module->start(machine->memory);
    } else if (!(machine->memory[WASM4_SYSTEM_FLAGS] & WASM4_PRESERVE_FRAMEBUFFER)) {
        wasm4_memory_fill(machine->memory, WASM4_FRAMEBUFFER, 0, WASM4_FRAME_BYTES);
    }
    if (machine->trap == WASM4_RUNNING) {
        machine->module->update(machine->memory);
    }
}

static void run_until_trap(wasm4_machine_t *machine)
{
#ifdef __wasm__
    run_module(machine);
#else
    jmp_buf escape;

    machine->escape = &escape;
    machine->stack_limit = (uintptr_t)__builtin_frame_address(0) - WASM4_STACK_BYTES;
    if (setjmp(escape) == 0) {
        run_module(machine);
    }
    machine->escape = NULL;
#endif
}

void wasm4_trap(uint8_t *memory, wasm4_trap_t trap)
{
    wasm4_machine_t *machine = wasm4_machine_of(memory);

    if (machine->trap == WASM4_RUNNING) {
        machine->trap = (uint8_t)trap;
    }
#ifndef __wasm__
    longjmp(*(jmp_buf *)machine->escape, 1);
#endif
}

void wasm4_machine_run(wasm4_machine_t *machine, wasm4_input_t input, game_io_t *io)
{
    if (machine->trap != WASM4_RUNNING) {
        return;
    }
    machine->input = input;
    machine->addresses_read = 0;
    run_until_trap(machine);
    machine->frames++;
    if (machine->trap == WASM4_RUNNING) {
        wasm4_sound_end_frame(&machine->sound, io->audio);
        wasm4_disk_end_frame(&machine->disk, &io->saves);
        return;
    }
    log_print("In frame %u, the game %s.", (unsigned)machine->frames, wasm4_explain(machine->trap));
    wasm4_disk_save(&machine->disk, &io->saves);
}

const char *wasm4_explain(wasm4_trap_t trap)
{
    static const char *const causes[] = {
        [WASM4_RUNNING] = "is running",
        [WASM4_TRAP_BOUNDS] = "reached outside its memory",
        [WASM4_TRAP_CALL] = "called a function that is missing or of the wrong type",
        [WASM4_TRAP_DIVISION] = "divided by zero",
        [WASM4_TRAP_NUMBER] = "made a number that does not fit an integer",
        [WASM4_TRAP_STACK] = "nested its calls too deep for the stack",
        [WASM4_TRAP_UNREACHABLE] = "found a fault in itself (unreachable)",
    };
    return causes[trap];
}

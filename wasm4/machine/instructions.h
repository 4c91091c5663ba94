/* instructions.h - those of WebAssembly that are too long to repeat wherever a module uses them.
 * Each traps, having changed nothing, if it would reach outside the memory or the table. */
#ifndef WASM4_MACHINE_INSTRUCTIONS_H
#define WASM4_MACHINE_INSTRUCTIONS_H

#include "wasm4/machine/machine.h"

void wasm4_memory_fill(uint8_t *memory, uint32_t to, uint32_t byte, uint32_t count);
void wasm4_memory_copy(uint8_t *memory, uint32_t to, uint32_t from, uint32_t count);
void wasm4_memory_init(uint8_t *memory, const uint8_t *segment, uint32_t segment_bytes, uint32_t to,
                       uint32_t from, uint32_t count);

/* For call_indirect. NULL after a trap. */
void (*wasm4_find_callee(uint8_t *memory, uint32_t index, uint32_t type))(void);

#endif

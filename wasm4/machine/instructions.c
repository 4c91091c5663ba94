/* The boards' C library is built for size, and may go a byte at a time. These go by words. */
#include "wasm4/machine/instructions.h"

enum { WORD_BYTES = 4, BLOCK_BYTES = 32 };

void wasm4_memory_fill(uint8_t *memory, uint32_t to, uint32_t byte, uint32_t count)
{
    if (!wasm4_is_inside(to, count)) {
        wasm4_trap(memory, WASM4_TRAP_BOUNDS);
        return;
    }
    const uint32_t word = (uint8_t)byte * 0x01010101u;
    uint8_t *at = memory + to;

    for (; count >= BLOCK_BYTES; count -= BLOCK_BYTES, at += BLOCK_BYTES) {
#pragma GCC unroll 8
        for (int i = 0; i < BLOCK_BYTES; i += WORD_BYTES) {
            wasm4_set_word(at + i, word);
        }
    }
    for (; count > 0; count--) {
        *at++ = (uint8_t)byte;
    }
}

static void copy_upwards(uint8_t *to, const uint8_t *from, uint32_t count)
{
    for (; count >= WORD_BYTES; count -= WORD_BYTES, to += WORD_BYTES, from += WORD_BYTES) {
        wasm4_set_word(to, wasm4_word_at(from));
    }
    for (; count > 0; count--) {
        *to++ = *from++;
    }
}

void wasm4_memory_copy(uint8_t *memory, uint32_t to, uint32_t from, uint32_t count)
{
    if (!wasm4_is_inside(to, count) || !wasm4_is_inside(from, count)) {
        wasm4_trap(memory, WASM4_TRAP_BOUNDS);
    } else if (to - from >= count) {
        copy_upwards(memory + to, memory + from, count);
    } else {
        for (; count >= WORD_BYTES; count -= WORD_BYTES) {
            const uint32_t last = count - WORD_BYTES;
            wasm4_set_word(memory + to + last, wasm4_word_at(memory + from + last));
        }
        for (; count > 0; count--) {
            memory[to + count - 1] = memory[from + count - 1];
        }
    }
}

void wasm4_memory_init(uint8_t *memory, const uint8_t *segment, uint32_t segment_bytes, uint32_t to,
                       uint32_t from, uint32_t count)
{
    if (!wasm4_is_inside(to, count) || from > segment_bytes || count > segment_bytes - from) {
        wasm4_trap(memory, WASM4_TRAP_BOUNDS);
    } else if (count > 0) {
        copy_upwards(memory + to, segment + from, count);
    }
}

void (*wasm4_find_callee(uint8_t *memory, uint32_t index, uint32_t type))(void)
{
    const wasm4_callee_t *table = wasm4_machine_of(memory)->table;

    if (index >= WASM4_TABLE_MAX || table[index].type != type || table[index].function == NULL) {
        wasm4_trap(memory, WASM4_TRAP_CALL);
        return NULL;
    }
    return table[index].function;
}

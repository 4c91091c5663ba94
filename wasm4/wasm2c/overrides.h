/* overrides.h - fits wasm2c's functions to the machine. The importer puts this between wasm2c's
 * helpers and its code, whose lines it has changed a little
 * (ports/desktop/cart/import/translate.c). Before it, it defines `type_ids`, in which equal types
 * have equal numbers.
 *
 * The `instance` that each function is given is really the game's memory, so that an access is one
 * comparison and one instruction. What wasm2c keeps in an instance lies below that. */
#ifndef WASM4_WASM2C_OVERRIDES_H
#define WASM4_WASM2C_OVERRIDES_H

#define MEMORY ((uint8_t *)instance)
#define MACHINE wasm4_machine_of(MEMORY)
#define VARIABLES ((Z_game_instance_t *)(MACHINE->variables + WASM4_VARIABLES_BYTES) - 1)

_Static_assert(sizeof(Z_game_instance_t) <= WASM4_VARIABLES_BYTES, "too many globals");

static const wasm_rt_memory_t one_page = {.pages = 1};
#define Z_envZ_memory(environment) ((wasm_rt_memory_t *)&one_page)

#undef assert
#define assert(condition)

/* Traps and the stack. Each function ends in one place for each kind of trap that it can meet. */

#undef TRAP
#undef FUNC_PROLOGUE
#undef FUNC_EPILOGUE

#define TRAP(kind)                                                                                 \
    ({                                                                                             \
        goto trap_##kind;                                                                          \
        0;                                                                                         \
    })
#define LANDING(kind)                                                                              \
    trap_##kind : wasm4_trap(MEMORY, WASM_RT_TRAP_##kind);                                         \
    UNWIND;
#define LANDINGS                                                                                   \
    if (0) {                                                                                       \
        LANDING(OOB)                                                                               \
        LANDING(INT_OVERFLOW)                                                                      \
        LANDING(INVALID_CONVERSION)                                                                \
        LANDING(DIV_BY_ZERO)                                                                       \
        LANDING(UNREACHABLE)                                                                       \
    too_deep:                                                                                      \
        wasm4_trap(MEMORY, WASM4_TRAP_STACK);                                                      \
        UNWIND;                                                                                    \
    }

#ifdef __wasm__
#define UNWIND goto unwind
#define AFTER_CALL                                                                                 \
    if (UNLIKELY(MACHINE->trap != WASM4_RUNNING))                                                  \
    UNWIND
#define FUNC_PROLOGUE                                                                              \
    if (MAKES_CALLS && ++MACHINE->depth > WASM4_DEPTH_MAX)                                         \
    goto too_deep
#define FUNC_EPILOGUE LANDINGS unwind : MACHINE->depth -= MAKES_CALLS
#else
register uintptr_t stack_pointer __asm__("sp");

#define UNWIND __builtin_unreachable()
#define AFTER_CALL
#define FUNC_PROLOGUE                                                                              \
    if (MAKES_CALLS && UNLIKELY(stack_pointer < MACHINE->stack_limit))                             \
    goto too_deep
/* The empty statement keeps a call without end from being made a loop without end. */
#define FUNC_EPILOGUE LANDINGS if (MAKES_CALLS) __asm__ volatile("")
#endif

/* Loads and stores. The offset is a constant, so the check is a comparison with another. */

#define AT(type, base, offset)                                                                     \
    (*({                                                                                           \
        if ((offset) > WASM4_MEMORY_BYTES - sizeof(type) ||                                        \
            UNLIKELY((base) > WASM4_MEMORY_BYTES - sizeof(type) - (offset))) {                     \
            goto trap_OOB;                                                                         \
        }                                                                                          \
        (any_##type *)(MEMORY + (base) + (offset));                                                \
    }))

#define WATCH(address)                                                                             \
    if (UNLIKELY((address) <= WASM4_MOUSE_BUTTONS))                                                \
    MACHINE->addresses_read |= 1u << (address)

#define ANYWHERE(type) typedef type __attribute__((aligned(1), may_alias)) any_##type
ANYWHERE(u8);
ANYWHERE(s8);
ANYWHERE(u16);
ANYWHERE(s16);
ANYWHERE(u32);
ANYWHERE(s32);
ANYWHERE(u64);
ANYWHERE(f32);
ANYWHERE(f64);

#define i32_load(base, offset) AT(u32, base, offset)
#define i64_load(base, offset) AT(u64, base, offset)
#define f32_load(base, offset) AT(f32, base, offset)
#define f64_load(base, offset) AT(f64, base, offset)
#define i32_load8_s(base, offset) AT(s8, base, offset)
#define i32_load8_u(base, offset) AT(u8, base, offset)
#define i32_load16_s(base, offset) AT(s16, base, offset)
#define i32_load16_u(base, offset) AT(u16, base, offset)
#define i64_load8_s(base, offset) AT(s8, base, offset)
#define i64_load8_u(base, offset) AT(u8, base, offset)
#define i64_load16_s(base, offset) AT(s16, base, offset)
#define i64_load16_u(base, offset) AT(u16, base, offset)
#define i64_load32_s(base, offset) AT(s32, base, offset)
#define i64_load32_u(base, offset) AT(u32, base, offset)
#define i32_store(base, offset, value) (AT(u32, base, offset) = (value))
#define i64_store(base, offset, value) (AT(u64, base, offset) = (value))
#define f32_store(base, offset, value) (AT(f32, base, offset) = (value))
#define f64_store(base, offset, value) (AT(f64, base, offset) = (value))
#define i32_store8(base, offset, value) (AT(u8, base, offset) = (value))
#define i32_store16(base, offset, value) (AT(u16, base, offset) = (value))
#define i64_store8(base, offset, value) (AT(u8, base, offset) = (value))
#define i64_store16(base, offset, value) (AT(u16, base, offset) = (value))
#define i64_store32(base, offset, value) (AT(u32, base, offset) = (value))

#undef LOAD_DATA
#define LOAD_DATA(unused, to, segment, bytes)                                                      \
    wasm4_memory_init(MEMORY, segment, bytes, to, 0, bytes)
#define memory_init(unused, ...) wasm4_memory_init(MEMORY, __VA_ARGS__)
#define memory_fill(unused, ...) wasm4_memory_fill(MEMORY, __VA_ARGS__)
#define memory_copy(unused, unused_too, ...) wasm4_memory_copy(MEMORY, __VA_ARGS__)

/* The table, whose size the importer has checked. */

#define funcref_table_init(declared, elements, unused, to, from, count, ...)                       \
    for (uint32_t i = 0; i < (count); i++) {                                                       \
        if ((u64)(to) + i >= (declared)->size) {                                                   \
            wasm4_trap(MEMORY, WASM4_TRAP_BOUNDS);                                                 \
            break;                                                                                 \
        }                                                                                          \
        const wasm_elem_segment_expr_t *list = (elements);                                         \
        MACHINE->table[(to) + i] =                                                                 \
            (wasm4_callee_t){list[i].func, type_ids[list[i].func_type_index]};                     \
    }

#undef CALL_INDIRECT
#define CALL_INDIRECT(table, function_t, type, index, unused, ...)                                 \
    ({                                                                                             \
        const wasm_rt_function_ptr_t callee = wasm4_find_callee(MEMORY, index, type_ids[type]);    \
        AFTER_CALL;                                                                                \
        ((function_t)callee)(instance, ##__VA_ARGS__);                                             \
    })

#endif

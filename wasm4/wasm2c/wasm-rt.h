/* wasm-rt.h - the names that wasm2c's output expects of a runtime. They are here so that its
 * opening helpers compile; overrides.h then replaces each of those that would use them. */
#ifndef WASM4_WASM2C_WASM_RT_H
#define WASM4_WASM2C_WASM_RT_H

#include "wasm4/machine/imports.h"
#include "wasm4/machine/instructions.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

enum {
    WASM_RT_TRAP_OOB = WASM4_TRAP_BOUNDS,
    WASM_RT_TRAP_INT_OVERFLOW = WASM4_TRAP_NUMBER,
    WASM_RT_TRAP_INVALID_CONVERSION = WASM4_TRAP_NUMBER,
    WASM_RT_TRAP_DIV_BY_ZERO = WASM4_TRAP_DIVISION,
    WASM_RT_TRAP_UNREACHABLE = WASM4_TRAP_UNREACHABLE,
};

typedef void (*wasm_rt_function_ptr_t)(void);
typedef void *wasm_rt_externref_t;

typedef struct {
    uint32_t func_type;
    wasm_rt_function_ptr_t func;
    void *module_instance;
} wasm_rt_funcref_t;

typedef struct {
    uint8_t *data;
    uint32_t pages, size;
} wasm_rt_memory_t;

typedef struct {
    wasm_rt_funcref_t *data;
    uint32_t size;
} wasm_rt_funcref_table_t;

typedef struct {
    wasm_rt_externref_t *data;
    uint32_t size;
} wasm_rt_externref_table_t;

#define wasm_rt_externref_null_value NULL
#define wasm_rt_memcpy __builtin_memcpy
#define wasm_rt_trap(trap) __builtin_trap()

/* A memory is one page that never grows, and both it and the table are the machine's. */
#define wasm_rt_grow_memory(unused, pages) ((pages) == 0 ? 1 : UINT32_MAX)
#define wasm_rt_allocate_memory(memory, first, most) ((memory)->pages = 1)
#define wasm_rt_allocate_funcref_table(table, first, most) ((table)->size = (first))
#define wasm_rt_free_memory(memory)
#define wasm_rt_free_funcref_table(table)
#define wasm_rt_register_func_type(...) 0

#endif

/* module.h - reads a WebAssembly file as far as it takes to tell whether it is a WASM-4 game. It
 * accepts any bytes. The code is left for wasm2c to validate. */
#ifndef PORTS_DESKTOP_CART_IMPORT_MODULE_H
#define PORTS_DESKTOP_CART_IMPORT_MODULE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MODULE_FILE_BYTES_MAX = 32 << 20, /* with its debugging information */
    MODULE_BYTES_MAX = 512 << 10,     /* without: eight times what WASM-4 allows */
    MODULE_TYPES_MAX = 1024,
    MODULE_LOCALS_MAX = 10000, /* in one function */
    MODULE_IMPORTS = 17,
    MODULE_ENTRIES = 4,
};

typedef struct {
    const char *name;
    int parameters;
    bool has_result;
} module_function_t;

/* WASM-4's functions. */
extern const module_function_t module_imports[MODULE_IMPORTS];

typedef struct {
    /* As the game declares them. Those that it lacks have no name. */
    module_function_t imports[MODULE_IMPORTS];
    module_function_t entries[MODULE_ENTRIES]; /* in the order of calling; the last is `update` */

    uint32_t type_count;
    uint16_t type_ids[MODULE_TYPES_MAX]; /* the first type that is equal to each */

    /* The file with only the names above, so that no words of its own can reach a compiler. */
    uint8_t bytes[MODULE_BYTES_MAX];
    size_t size;

    char cause[200];
} module_t;

/* Returns NULL, or why the file cannot be imported. */
const char *module_read(module_t *module, const uint8_t *file, size_t size);

#endif

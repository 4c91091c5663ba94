/* translate.h - fits what wasm2c wrote to our runtime. See wasm4/wasm2c/overrides.h. */
#ifndef PORTS_DESKTOP_CART_IMPORT_TRANSLATE_H
#define PORTS_DESKTOP_CART_IMPORT_TRANSLATE_H

#include <stdio.h>

#include "ports/desktop/cart/import/module.h"

/* Takes the header and the source of `wasm2c --module-name game`, and writes
 * one file that defines `const wasm4_module_t imported_module`. Returns NULL, or why it cannot. */
const char *translate_module(FILE *out, const module_t *module, const char *header,
                             const char *source);

#endif

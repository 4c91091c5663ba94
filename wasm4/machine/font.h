/* font.h - our letters for WASM-4's text: ASCII, its buttons and arrows, and Latin-1. */
#ifndef WASM4_MACHINE_FONT_H
#define WASM4_MACHINE_FONT_H

#include <stdint.h>

enum { WASM4_GLYPH_SIDE = 8, WASM4_FIRST_GLYPH = 32, WASM4_GLYPHS = 224 };

/* Rows from the top. A set bit is ink, and the highest is on the left. */
extern const uint8_t wasm4_font[WASM4_GLYPHS][WASM4_GLYPH_SIDE];

#endif

/* imports.h - the functions that a WASM-4 game calls, under the names that it knows them by. See
 * https://wasm4.org/docs/reference/functions. An address is one in the game's memory, and one that
 * leads outside it is a trap. Any other value is safe. */
#ifndef WASM4_MACHINE_IMPORTS_H
#define WASM4_MACHINE_IMPORTS_H

#include <stdint.h>

/* shapes.c */
void wasm4_hline(uint8_t *memory, int x, int y, int length);
void wasm4_vline(uint8_t *memory, int x, int y, int length);
void wasm4_line(uint8_t *memory, int x1, int y1, int x2, int y2);
void wasm4_rect(uint8_t *memory, int x, int y, int width, int height);
void wasm4_oval(uint8_t *memory, int x, int y, int width, int height);

/* sprites.c */
enum { WASM4_BLIT_2BPP = 1, WASM4_BLIT_FLIP_X = 2, WASM4_BLIT_FLIP_Y = 4, WASM4_BLIT_ROTATE = 8 };
void wasm4_blit(uint8_t *memory, uint32_t sprite, int x, int y, int width, int height,
                uint32_t flags);
void wasm4_blitSub(uint8_t *memory, uint32_t sprite, int x, int y, int width, int height,
                   int source_x, int source_y, int stride, uint32_t flags);

/* text.c: a character is one byte, or for Utf16 two, and a zero ends the text early. */
void wasm4_text(uint8_t *memory, uint32_t text, int x, int y);
void wasm4_textUtf8(uint8_t *memory, uint32_t text, uint32_t bytes, int x, int y);
void wasm4_textUtf16(uint8_t *memory, uint32_t text, uint32_t bytes, int x, int y);

/* sound.c */
void wasm4_tone(uint8_t *memory, uint32_t frequency, uint32_t duration, uint32_t volume,
                uint32_t flags);

/* disk.c */
uint32_t wasm4_diskr(uint8_t *memory, uint32_t to, uint32_t size);
uint32_t wasm4_diskw(uint8_t *memory, uint32_t from, uint32_t size);

/* trace.c: to the console's log. */
void wasm4_trace(uint8_t *memory, uint32_t text);
void wasm4_traceUtf8(uint8_t *memory, uint32_t text, uint32_t bytes);
void wasm4_traceUtf16(uint8_t *memory, uint32_t text, uint32_t bytes);
void wasm4_tracef(uint8_t *memory, uint32_t format, uint32_t arguments);

#endif

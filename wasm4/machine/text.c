#include "kit/base/maths.h"
#include "wasm4/machine/font.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/machine.h"
#include "wasm4/machine/pixels.h"

/* Four of a glyph's bits, as four pixels that are all ones or all zeros. */
static const uint8_t widened[16] = {0x00, 0xC0, 0x30, 0xF0, 0x0C, 0xCC, 0x3C, 0xFC,
                                    0x03, 0xC3, 0x33, 0xF3, 0x0F, 0xCF, 0x3F, 0xFF};

static void draw_glyph(uint8_t *memory, const uint8_t *glyph, int x, int y)
{
    if (x <= -WASM4_GLYPH_SIDE || x >= WASM4_SIDE || y <= -WASM4_GLYPH_SIDE || y >= WASM4_SIDE) {
        return;
    }
    const wasm4_ink_t ink = wasm4_ink(memory, 0), paper = wasm4_ink(memory, 1);
    const int left = int_max(x, 0), right = int_min(x + WASM4_GLYPH_SIDE, WASM4_SIDE);
    const int top = int_max(y, 0), bottom = int_min(y + WASM4_GLYPH_SIDE, WASM4_SIDE);
    const int lost = left - x, shift = 2 * (left & 3);
    const uint32_t shown = ((1u << 2 * (right - left)) - 1) << shift;
    uint8_t *to = memory + WASM4_FRAMEBUFFER + top * WASM4_ROW_BYTES + (left >> 2);

    for (const uint8_t *row = glyph + (top - y), *end = glyph + (bottom - y); row != end; row++) {
        const uint8_t bits = (uint8_t)(*row << lost);
        const uint32_t inked = (uint32_t)(widened[bits >> 4] | widened[bits & 15] << 8) << shift;

        wasm4_paint_word(to, wasm4_pick(inked, ink.pixels, paper.pixels),
                         wasm4_pick(inked, ink.mask, paper.mask) & shown);
        to += WASM4_ROW_BYTES;
    }
}

static void draw_text(uint8_t *memory, uint32_t text, uint32_t count, uint32_t unit_bytes, int x,
                      int y)
{
    for (int pen = x; count > 0; count--, text += unit_bytes) {
        if (!wasm4_is_inside(text, unit_bytes)) {
            wasm4_trap(memory, WASM4_TRAP_BOUNDS);
            return;
        }
        const uint32_t code =
            unit_bytes == 1 ? memory[text] : (uint16_t)wasm4_word_at(memory + text);

        if (code == 0) {
            return;
        }
        if (code == '\n') {
            pen = x;
            y = wasm4_sum(y, WASM4_GLYPH_SIDE);
            continue;
        }
        if (code - WASM4_FIRST_GLYPH < WASM4_GLYPHS) {
            draw_glyph(memory, wasm4_font[code - WASM4_FIRST_GLYPH], pen, y);
        }
        pen = wasm4_sum(pen, WASM4_GLYPH_SIDE);
    }
}

void wasm4_text(uint8_t *memory, uint32_t text, int x, int y)
{
    draw_text(memory, text, UINT32_MAX, 1, x, y);
}

void wasm4_textUtf8(uint8_t *memory, uint32_t text, uint32_t bytes, int x, int y)
{
    draw_text(memory, text, bytes, 1, x, y);
}

void wasm4_textUtf16(uint8_t *memory, uint32_t text, uint32_t bytes, int x, int y)
{
    draw_text(memory, text, bytes / 2, 2, x, y);
}

/* Lines of text. */
#include "kit/gfx/font_format.h"
#include "kit/gfx/paint.h"

/* A colour, and what turns a glyph's ink into that colour's weight. */
typedef struct {
    uint32_t spread;
    uint32_t scale; /* in 256ths */
} ink_t;

static inline void plot(uint16_t *pixel, uint32_t level, ink_t ink)
{
    if (level != 0) {
        *pixel = pixel_blend(*pixel, ink.spread, level * ink.scale >> 8);
    }
}

/* Rows of a glyph with both sides inside the patch. An odd row's padding has no ink. */
static void paint_whole_rows(uint16_t *pixels, int stride, const uint8_t *bits, int row_bytes,
                             int rows, ink_t ink)
{
    for (; rows > 0; rows--, pixels += stride) {
        uint16_t *at = pixels;

        for (const uint8_t *end = bits + row_bytes; bits != end; bits++, at += 2) {
            const uint32_t two = *bits;
            plot(at, two & GLYPH_INK_FULL, ink);
            plot(at + 1, two >> GLYPH_INK_BITS, ink);
        }
    }
}

static void paint_glyph(const patch_t *patch, const font_t *font, const glyph_t *glyph, int x,
                        int y, ink_t ink)
{
    const int top = int_max(y, patch->y);
    const int rows = int_min(y + glyph->height, patch->y + patch->height) - top;
    const int first = int_max(patch->x - x, 0);
    const int end = int_min(patch->x + patch->width - x, glyph->width);

    if (rows <= 0 || first >= end) {
        return;
    }
    const int row_bytes = (glyph->width + 1) / 2;
    const uint8_t *bits = font->bitmaps + glyph->bitmap_at + (top - y) * row_bytes;
    uint16_t *pixels = patch_pixel(patch, x + first, top);

    if (end - first == glyph->width) {
        paint_whole_rows(pixels, patch->stride, bits, row_bytes, rows, ink);
        return;
    }
    for (int row = 0; row < rows; row++, bits += row_bytes, pixels += patch->stride) {
        for (int column = first; column < end; column++) {
            const uint32_t level = bits[column >> 1] >> (column & 1) * GLYPH_INK_BITS;
            plot(pixels + column - first, level & GLYPH_INK_FULL, ink);
        }
    }
}

void paint_text(const patch_t *patch, const item_t *item, const char *text)
{
    const font_t *font = item->detail.font;
    const uint32_t scale =
        ((uint32_t)item_weight(item) * 256 + GLYPH_INK_FULL - 1) / GLYPH_INK_FULL;
    const ink_t ink = {pixel_spread(item_pixel(item)), scale};
    /* No glyph reaches back by more than the height of a line. */
    const int stop = patch->x + patch->width + font->line_height;
    pen_t pen = pen_at(font, item_text(item, text), xy_x(item->extent));

    while (*pen.text != '\0' && pen.x < stop) {
        pen_step(&pen);
        paint_glyph(patch, font, pen.glyph, pen.x + pen.glyph->left,
                    xy_y(item->origin) + pen.glyph->top, ink);
    }
}

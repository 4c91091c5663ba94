/* font_format.h - how a font is stored, and how text becomes glyphs at their places.
 * A font's glyphs are printable ASCII, then those of its `extra_codes`, which ascend. */
#ifndef KIT_GFX_FONT_FORMAT_H
#define KIT_GFX_FONT_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#include "kit/gfx/font.h"

enum {
    FONT_FIRST_ASCII = ' ',
    FONT_ASCII_COUNT = '~' - ' ' + 1,
    FONT_GLYPHS_MAX = FONT_ASCII_COUNT + UINT8_MAX,
    FONT_ELLIPSIS = 0x2026,
    GLYPH_INK_BITS = 4,
    GLYPH_INK_FULL = 15,
};

/* Its bitmap has two pixels a byte, the left one in the low bits. Each row starts a new byte. */
typedef struct glyph {
    uint16_t bitmap_at;
    uint16_t kerning_at;
    uint8_t kerning_count;
    uint8_t width, height;
    int8_t left, top; /* from the pen, and from the top of the line */
    uint8_t advance;
} glyph_t;

/* What is added to a glyph's advance when glyph number `next` follows. */
typedef struct kerning {
    uint8_t next;
    int8_t pixels;
} kerning_t;

/* Walks along a line. */
typedef struct {
    const font_t *font;
    const char *text;     /* what is still to come */
    const glyph_t *glyph; /* the one that it is on; NULL at first */
    int x;                /* where that one starts */
} pen_t;

static inline pen_t pen_at(const font_t *font, const char *text, int x)
{
    return (pen_t){.font = font, .text = text, .x = x};
}

/* The number of the glyph for `code`, or -1. */
int font_find_glyph(const font_t *font, uint32_t code);

/* Reads one character and moves `text` past it. Anything malformed is one U+FFFD. */
uint32_t font_read_utf8(const char **text);

/* Reads one character that is not printable ASCII, and returns its glyph's number. */
int font_read_extra(const font_t *font, const char **text);

/* Moves on to the next glyph. The text must not be at its end. */
static inline void pen_step(pen_t *pen)
{
    int number = (uint8_t)*pen->text - FONT_FIRST_ASCII;

    if ((unsigned)number < FONT_ASCII_COUNT) {
        pen->text++;
    } else {
        const char *text = pen->text; /* a copy, so that the pen can stay in registers */
        number = font_read_extra(pen->font, &text);
        pen->text = text;
    }
    if (pen->glyph != NULL) {
        const kerning_t *kerning = pen->font->kernings + pen->glyph->kerning_at;

        pen->x += pen->glyph->advance;
        for (int left = pen->glyph->kerning_count; left > 0; left--, kerning++) {
            if (kerning->next >= number) {
                pen->x += kerning->next == number ? kerning->pixels : 0;
                break;
            }
        }
    }
    pen->glyph = &pen->font->glyphs[number];
}

/* Where the glyphs passed so far end. */
static inline int pen_end(const pen_t *pen)
{
    return pen->x + (pen->glyph != NULL ? pen->glyph->advance : 0);
}

/* The bytes at the start of `text`, up to any '\n', that fit in `width`. */
int font_fitting_bytes(const font_t *font, int width, const char *text);

/* The bytes of a paragraph's first line. Moves `text` to the start of the second. */
int font_take_line(const font_t *font, int width, const char **text);

#endif

/* font.h - anti-aliased type, made by the asset tool. */
#ifndef KIT_GFX_FONT_H
#define KIT_GFX_FONT_H

#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

typedef struct {
    uint8_t line_height;
    uint8_t baseline; /* below the top of the line */

    /* The rest is the renderer's: see font_format.h. */
    uint8_t extra_count;
    const uint16_t *extra_codes;
    const struct glyph *glyphs;
    const struct kerning *kernings;
    const uint8_t *bitmaps;
} font_t;

/* The kit's own fonts, with their line heights. All have digits of equal width. */
extern const font_t font_small;   /* 14 px */
extern const font_t font_body;    /* 17 px; like font_small, it has Latin-1 and Cyrillic */
extern const font_t font_bold;    /* 18 px */
extern const font_t font_heading; /* 24 px */
extern const font_t font_title;   /* 36 px */

int font_text_width(const font_t *font, const char *text);
/* The height that gfx_paragraph needs at this width. */
int font_paragraph_height(const font_t *font, int width, const char *text);

KIT_END_C

#endif

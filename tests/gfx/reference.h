/* reference.h - the plain way to draw: each pixel by itself, a channel at a time, from a sprite's
 * source picture. It has no list, no runs and no packed arithmetic. */
#ifndef TESTS_GFX_REFERENCE_H
#define TESTS_GFX_REFERENCE_H

#include "kit/gfx/gfx.h"
#include "tools/assets/image.h"

typedef enum {
    DRAW_RECT,
    DRAW_GRADIENT,
    DRAW_ROUND_RECT,
    DRAW_OUTLINE,
    DRAW_LINE, /* from the rectangle's corner, by its width and height */
    DRAW_SPRITE,
    DRAW_STENCIL,
    DRAW_TEXT,
    DRAW_KINDS,
} draw_kind_t;

typedef struct {
    image_t image;
    sprite_t sprite;
} art_t;

/* One drawing call. */
typedef struct {
    draw_kind_t kind;
    bool clipped;
    rect_t rect, clip;
    uint16_t pixel, bottom_pixel;
    int alpha, radius, thickness;
    const art_t *art;
    const font_t *font;
    align_t align;
    char text[16];
} draw_t;

void reference_draw(const draw_t *draw, uint16_t *pixels, int width, int height);

#endif

/* reference.h - the plain way to draw: each pixel by itself, a channel at a time, from a sprite's
 * source picture. It has no list, no runs and no packed arithmetic. */
#ifndef TESTS_GFX_REFERENCE_H
#define TESTS_GFX_REFERENCE_H

#include "kit/gfx/gfx.h"
#include "tests/gfx/random_level.h"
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
    DRAW_POSED_SPRITE,
    DRAW_CANVAS,
    DRAW_MAP,
    DRAW_KINDS,
} draw_kind_t;

typedef struct {
    image_t image;
    sprite_t sprite;
} art_t;

enum { CANVAS_PIXELS = 70 * 20, CANVAS_COLORS = 200 };

/* Canvases of any shape are drawn from its start. */
typedef struct {
    uint8_t indices[CANVAS_PIXELS];
    uint16_t pixels[CANVAS_PIXELS];
    color_t palette[CANVAS_COLORS];
} canvas_t;

/* One drawing call. */
typedef struct {
    draw_kind_t kind;
    bool clipped, paletted;
    rect_t rect, clip;
    uint16_t pixel, bottom_pixel;
    int alpha, radius, thickness;
    const art_t *art;
    const font_t *font;
    const canvas_t *canvas;
    const random_level_t *level;
    align_t align;
    char text[16];
    gfx_flip_t flip;
    int scale, angle;
    int first_layer, last_layer;
} draw_t;

/* Draws a whole frame. */
void reference_draw(const draw_t *draws, int count, uint16_t *pixels, int width, int height);

#endif

/* paint.h - puts the pixels of one item into part of a strip. */
#ifndef KIT_GFX_PAINT_H
#define KIT_GFX_PAINT_H

#include "kit/gfx/item.h"

/* A rectangle of the screen that lies within the item's box, and where its pixels are. */
typedef struct {
    uint16_t *pixels;
    int stride;
    int x, y, width, height;
} patch_t;

/* Where the screen's pixel (x, y) is. It must be in the patch. */
static inline uint16_t *patch_pixel(const patch_t *patch, int x, int y)
{
    return patch->pixels + (y - patch->y) * patch->stride + (x - patch->x);
}

/* Lays one colour over a block of pixels that is not empty. */
void paint_block(uint16_t *pixels, int stride, int width, int height, uint32_t pixel, int weight);

/* With `even_rows`, each row is of one colour. */
void paint_gradient(const patch_t *patch, const item_t *item, bool even_rows);
void paint_round(const patch_t *patch, const item_t *item);
void paint_line(const patch_t *patch, const item_t *item);
void paint_sprite(const patch_t *patch, const item_t *item);
void paint_text(const patch_t *patch, const item_t *item, const char *text);

/* A kind of item that the renderer does not know. The call that draws one hands this over, so a
 * game that draws none links none of its code. */
typedef struct {
    void (*paint)(const patch_t *patch, const item_t *item, const char *text);
    bool opaque; /* all over its box */
} painter_t;

#endif

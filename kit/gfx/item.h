/* item.h - one entry of the display list. */
#ifndef KIT_GFX_ITEM_H
#define KIT_GFX_ITEM_H

#include <stdint.h>

#include "kit/gfx/box.h"
#include "kit/gfx/gfx.h"
#include "kit/gfx/pixel.h"

/*   kind       origin              extent                      detail
 *   RECT       top left            size
 *   GRADIENT   top left            size                        the bottom colour
 *   ROUND      top left            size                        radius, thickness (0 is filled)
 *   LINE       one end             the other end
 *   SPRITE     top left                                        the sprite
 *   STENCIL    top left                                        the sprite
 *   TEXT       the point given     left end, place in `text`   the font
 *
 * The kinds in kit/gfx/optional bring a painter_t, and say what their items hold. Those after TEXT
 * keep a memo in `text`; their extent is its size and its place. */
typedef enum {
    ITEM_NONE,
    ITEM_RECT,
    ITEM_GRADIENT,
    ITEM_ROUND,
    ITEM_LINE,
    ITEM_SPRITE,
    ITEM_STENCIL,
    ITEM_POSED_SPRITE,
    ITEM_TEXT,
    ITEM_CANVAS,
    ITEM_PACKED_CANVAS,
    ITEM_MAP,
    ITEM_KINDS,
} item_kind_t;

/* A style is a color_t with these above it, so that one comparison covers them all. */
enum {
    STYLE_TRANSPARENCY_SHIFT = 16,
    STYLE_KIND_SHIFT = 24,
    STYLE_KIND_MASK = 15,
    STYLE_ALIGN_SHIFT = 28,
    STYLE_CLIPPED = 1 << 30, /* drawn under gfx_clip */
};
#define STYLE_CLAIMED 0x80000000u /* of the last frame, and found again in this one */

typedef struct {
    box_t box; /* around all that it paints, after clipping */
    uint32_t style;
    xy_t origin;
    xy_t extent;
    union {
        uintptr_t bits;
        const sprite_t *sprite;
        const font_t *font;
        const void *source;
    } detail;
} item_t;

static inline uint32_t style_of(item_kind_t kind, color_t color)
{
    return color | (uint32_t)kind << STYLE_KIND_SHIFT;
}

static inline item_kind_t item_kind(const item_t *item)
{
    return (item_kind_t)(item->style >> STYLE_KIND_SHIFT & STYLE_KIND_MASK);
}

static inline uint32_t item_pixel(const item_t *item)
{
    return (uint16_t)item->style;
}

static inline int item_weight(const item_t *item)
{
    return weight_of_alpha(ALPHA_OPAQUE - (uint8_t)(item->style >> STYLE_TRANSPARENCY_SHIFT));
}

static inline bool item_uses_text(const item_t *item)
{
    return item_kind(item) >= ITEM_TEXT;
}

/* An item's words or memo, among those of its list. */
static inline const char *item_text(const item_t *item, const char *text)
{
    return text + xy_y(item->extent);
}

#endif

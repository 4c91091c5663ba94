/* damage.h - the parts of the screen that must be painted again, as a few rectangles. */
#ifndef KIT_GFX_DAMAGE_H
#define KIT_GFX_DAMAGE_H

#include "kit/gfx/box.h"
#include "kit/gfx/item.h"

enum { DAMAGE_BOXES_MAX = 96 };

typedef struct {
    box_t screen;
    int count;
    int area; /* of all the boxes */
    box_t boxes[DAMAGE_BOXES_MAX];
} damage_t;

void damage_clear(damage_t *damage);
void damage_add(damage_t *damage, box_t box);

/* Adds what lies within `limit` of any rectangle. */
void damage_add_within(damage_t *damage, box_t limit, int x, int y, int width, int height);

static inline bool damage_is_total(const damage_t *damage)
{
    return damage->count > 0 && box_equal(damage->boxes[0], damage->screen);
}

/* Adds what an item paints. Of a line or an outline, that is much less than its box. */
void damage_add_item(damage_t *damage, const item_t *item);

/* Adds the glyphs that differ between two lines in one font and colour and at one height. */
void damage_add_text_change(damage_t *damage, const item_t *before, const item_t *after,
                            const char *text);

#endif

/* memo.h - items whose pixels come from the game's state. The display list cannot see those change,
 * so each keeps a memo from frame to frame, and adds its own damage by comparing with that. */
#ifndef KIT_GFX_OPTIONAL_MEMO_H
#define KIT_GFX_OPTIONAL_MEMO_H

#include <stddef.h>

#include "kit/gfx/display_list.h"

/* For the struct of a memo, which lies among words at any address. A pointer in it shares a
 * union with 64 bits, so that a list is full at the same item on every target. */
#define MEMO_LAYOUT __attribute__((packed, may_alias))

/* Adds an item whose style, origin, detail and box are set, and returns its memo; NULL if nothing
 * is to be drawn. If the last frame had such an item, the memo is as that left it. If not, the item
 * is damage and the memo is zeros. */
void *memo_add(gfx_t *gfx, item_t *item, const painter_t *painter, int memo_bytes);

#endif

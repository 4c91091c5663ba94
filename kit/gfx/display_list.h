/* display_list.h - the items of a frame, and how they differ from those of the frame before.
 * Games do not need this header; the console does, to make room for a gfx_t.
 *
 * Both frames share one array. While the new frame repeats the old, nothing is even written. At
 * the first difference the rest of the old frame moves to the far end, and the new one grows into
 * the gap:
 *
 *     items  [ new frame ... ) next      old_first [ rest of the old frame ... ) old_end
 *
 * Each new item claims its twin among the old. A new item without a twin is damage, and so is an
 * old one that nothing claims. The words of text items share `text` in the same way. */
#ifndef KIT_GFX_DISPLAY_LIST_H
#define KIT_GFX_DISPLAY_LIST_H

#include "devices/display.h"
#include "kit/gfx/damage.h"
#include "kit/gfx/item.h"
#include "kit/gfx/listener.h"
#include "kit/gfx/paint.h"

enum {
    /* With some to spare, so that there is a gap even after a full frame. */
    LIST_SLOTS = GFX_ITEMS_MAX + 16,
    LIST_TEXT_BYTES = GFX_TEXT_BYTES_MAX + 256,
    LIST_FILTER_BITS_LOG2 = 11,
};

/* It points into itself, so it cannot be copied. */
struct gfx {
    item_t *next;     /* where the new frame's next item goes */
    item_t *expected; /* the old item that is likely its twin; `next` itself until the gap opens */
    bool clipping;
    box_t clip;
    const gfx_listener_t *listener;

    bool gap_open;
    item_t *old_first, *old_end;
    item_t *claimed_end; /* just past the last old item that is claimed */
    int text_used, old_text_first, old_text_end;
    int dropped;
    int yielding; /* how many of the first items give up their room when the list is full */

    const painter_t *painters[ITEM_KINDS]; /* of the optional kinds drawn so far */
    /* Set by an item that scrolls, to add its damage once the frame is whole. A frame with such an
     * item has gradients of even rows, which a sideways slide leaves as they are. */
    void (*add_scroll_damage)(gfx_t *gfx);
    bool had_scrolling;
    int first_column; /* see display.h */

    const display_t *display;
    int strip; /* the one to paint next */
    damage_t damage;

    /* A bit for each old item's hash, to save searching for a twin that is not there. */
    uint32_t filter[(1 << LIST_FILTER_BITS_LOG2) / 32];
    /* The items in the window being painted, front first, as bytes from the start of `slots`. */
    uint16_t showing[GFX_ITEMS_MAX];
    /* The items lie between two sentinels: one as big as the screen, and an ITEM_NONE. */
    item_t slots[1 + LIST_SLOTS + 1];
    char text[LIST_TEXT_BYTES];
};

static inline item_t *display_list_items(gfx_t *gfx)
{
    return &gfx->slots[1];
}

void display_list_begin(gfx_t *gfx);
void display_list_end(gfx_t *gfx);

/* Adds an item that lies within the given rectangle, unless none of it shows. `item` needs no box.
 */
void display_list_add(gfx_t *gfx, item_t *item, int x, int y, int width, int height);

/* Makes room for the words or memo of the item that is added next. NULL if the list is full. */
char *display_list_reserve_text(gfx_t *gfx, int bytes);

/* Whether the expected item starts like this. Without a clip, what a call was given decides the
 * whole item, so a repeated call needs no clipping or measuring. */
static inline bool display_list_expects(const gfx_t *gfx, uint32_t style, xy_t origin)
{
    return gfx->expected->origin == origin && gfx->expected->style == style && !gfx->clipping;
}

/* Carries the expected item, which has `text_bytes` of words, over the gap. False if the list is
 * full. */
bool display_list_carry(gfx_t *gfx, int text_bytes);

/* Adds the expected item again. */
static inline void display_list_repeat(gfx_t *gfx, int text_bytes)
{
    if (gfx->gap_open) {
        display_list_carry(gfx, text_bytes);
    } else {
        gfx->next = ++gfx->expected;
        gfx->text_used += text_bytes;
    }
}

#endif

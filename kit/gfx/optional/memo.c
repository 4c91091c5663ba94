#include "kit/gfx/optional/memo.h"

#include <string.h>

static bool is_twin(const item_t *old, const item_t *item)
{
    return old->style == item->style && old->origin == item->origin &&
           old->detail.bits == item->detail.bits && box_equal(old->box, item->box) &&
           xy_x(old->extent) == xy_x(item->extent);
}

/* False if the list is full. */
static bool add_or_carry(gfx_t *gfx, item_t *item, int memo_bytes)
{
    if (!gfx->gap_open && is_twin(gfx->expected, item)) {
        display_list_repeat(gfx, memo_bytes);
        return true;
    }
    /* Room for the memo too would be made by giving up old items, perhaps the twin. */
    if (display_list_reserve_text(gfx, 0) == NULL) {
        return false;
    }
    for (item_t *old = gfx->old_first; old < gfx->old_end; old++) {
        if (is_twin(old, item)) {
            gfx->expected = old;
            return display_list_carry(gfx, memo_bytes);
        }
    }
    char *memo = display_list_reserve_text(gfx, memo_bytes);
    if (memo == NULL) {
        return false;
    }
    memset(memo, 0, (size_t)memo_bytes);
    item->extent = xy_of(memo_bytes, gfx->text_used);
    gfx->text_used += memo_bytes;
    *gfx->next++ = *item;
    damage_add(&gfx->damage, item->box);
    return true;
}

__attribute__((cold)) void *memo_add(gfx_t *gfx, item_t *item, const painter_t *painter,
                                     int memo_bytes)
{
    gfx->painters[item_kind(item)] = painter;
    item->extent = xy_of(memo_bytes, 0);
    if (gfx->listener != NULL || !add_or_carry(gfx, item, memo_bytes)) {
        return NULL;
    }
    return gfx->text + gfx->text_used - memo_bytes;
}

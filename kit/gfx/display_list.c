#include "kit/gfx/display_list.h"

#include <string.h>

enum { WORD_BYTES = sizeof(uint32_t) };

static uint32_t filter_bit(const item_t *item)
{
    const uint32_t golden_ratio = 0x9E3779B1u;
    return (item->origin ^ item->style << 5) * golden_ratio >> (32 - LIST_FILTER_BITS_LOG2);
}

static bool is_claimed(const item_t *item)
{
    return (item->style & STYLE_CLAIMED) != 0;
}

static int text_bytes_of(const gfx_t *gfx, const item_t *item)
{
    if (item_kind(item) == ITEM_TEXT) {
        return (int)strlen(item_text(item, gfx->text)) + 1;
    }
    return item_uses_text(item) ? xy_x(item->extent) : 0;
}

/* Both are memmove, a word at a time; newlib-nano's takes a byte at a time. */

static void move_text_up(char *to, const char *from, int bytes)
{
    for (; bytes >= WORD_BYTES; bytes -= WORD_BYTES) {
        __builtin_memmove(to + bytes - WORD_BYTES, from + bytes - WORD_BYTES, WORD_BYTES);
    }
    memmove(to, from, (size_t)bytes);
}

static void move_text_down(char *to, const char *from, int bytes)
{
    const char *end = from + bytes;

    for (; end - from >= WORD_BYTES; to += WORD_BYTES, from += WORD_BYTES) {
        __builtin_memmove(to, from, WORD_BYTES);
    }
    while (from != end) {
        *to++ = *from++;
    }
}

void display_list_begin(gfx_t *gfx)
{
    gfx->old_end = gfx->next;
    gfx->old_text_end = gfx->text_used;
    gfx->next = gfx->expected = display_list_items(gfx);
    gfx->text_used = 0;
    gfx->dropped = 0;
    gfx->yielding = 0;
}

static void open_gap(gfx_t *gfx)
{
    const int text_shift = LIST_TEXT_BYTES - gfx->old_text_end;
    item_t *to = display_list_items(gfx) + LIST_SLOTS;

#pragma GCC unroll 64
    for (int i = 0; i < COUNT_OF(gfx->filter); i++) {
        gfx->filter[i] = 0;
    }
    for (const item_t *from = gfx->old_end; from != gfx->next;) {
        *--to = *--from;
        if (item_uses_text(to)) {
            to->extent += xy_of(0, text_shift);
        }
        const uint32_t bit = filter_bit(to);
        gfx->filter[bit / 32] |= 1u << bit % 32;
    }
    gfx->old_text_first = gfx->text_used + text_shift;
    move_text_up(gfx->text + gfx->old_text_first, gfx->text + gfx->text_used,
                 gfx->old_text_end - gfx->text_used);
    gfx->old_first = gfx->expected = gfx->claimed_end = to;
    gfx->old_end = display_list_items(gfx) + LIST_SLOTS;
    gfx->gap_open = true;
}

/* Gives up the first old item, because its room is needed. */
static __attribute__((noinline)) void retire_old_item(gfx_t *gfx)
{
    const item_t *item = gfx->old_first++;

    if (!is_claimed(item)) {
        damage_add_item(&gfx->damage, item);
    }
    gfx->old_text_first += text_bytes_of(gfx, item);
    if (gfx->expected < gfx->old_first) {
        gfx->expected = gfx->old_first;
    }
}

static void take_out(gfx_t *gfx, item_t *item)
{
    const int bytes = text_bytes_of(gfx, item);

    damage_add(&gfx->damage, item->box);
    if (bytes > 0) {
        char *words = gfx->text + xy_y(item->extent);

        gfx->text_used -= bytes;
        memmove(words, words + bytes, (size_t)(gfx->text_used - xy_y(item->extent)));
    }
    for (gfx->next--; item < gfx->next; item++) {
        *item = item[1];
        item->extent -= item_uses_text(item) ? xy_of(0, bytes) : 0;
    }
    gfx->yielding--;
}

static inline bool fits(gfx_t *gfx, int text_bytes)
{
    return gfx->next < display_list_items(gfx) + GFX_ITEMS_MAX &&
           text_bytes <= GFX_TEXT_BYTES_MAX - gfx->text_used;
}

/* Takes out the last items that yield, until there is room. The gap must be open. */
static __attribute__((noinline)) bool win_room(gfx_t *gfx, int text_bytes)
{
    item_t *items = display_list_items(gfx);

    for (int i = gfx->yielding - 1; i >= 0; i--) {
        if (gfx->next == items + GFX_ITEMS_MAX || item_uses_text(&items[i])) {
            take_out(gfx, &items[i]);
            gfx->dropped++;
        }
        if (fits(gfx, text_bytes)) {
            return true;
        }
    }
    gfx->dropped++;
    return false;
}

static inline bool has_room(gfx_t *gfx, int text_bytes)
{
    return fits(gfx, text_bytes) || win_room(gfx, text_bytes);
}

static inline void widen_gap(gfx_t *gfx, int text_bytes)
{
    while (gfx->next == gfx->old_first || gfx->text_used + text_bytes > gfx->old_text_first) {
        retire_old_item(gfx);
    }
}

/* Items that were drawn over `twin` and are now under it: the picture changes where they meet. */
static __attribute__((noinline)) void damage_overtaken(gfx_t *gfx, const item_t *twin)
{
    for (const item_t *other = twin + 1; other < gfx->claimed_end; other++) {
        if (is_claimed(other) && box_overlaps(other->box, twin->box)) {
            damage_add(&gfx->damage, box_intersection(other->box, twin->box));
        }
    }
}

static inline void claim(gfx_t *gfx, item_t *twin)
{
    twin->style |= STYLE_CLAIMED;
    gfx->expected = twin + 1;
    if (twin < gfx->claimed_end) {
        damage_overtaken(gfx, twin);
    } else {
        gfx->claimed_end = twin + 1;
    }
}

bool display_list_carry(gfx_t *gfx, int text_bytes)
{
    item_t *twin = gfx->expected;

    if (!has_room(gfx, text_bytes)) {
        return false;
    }
    claim(gfx, twin);
    widen_gap(gfx, text_bytes);

    item_t *item = gfx->next++;
    *item = *twin;
    item->style &= ~STYLE_CLAIMED;
    if (text_bytes > 0) {
        move_text_down(gfx->text + gfx->text_used, item_text(item, gfx->text), text_bytes);
        item->extent = xy_of(xy_x(item->extent), gfx->text_used);
        gfx->text_used += text_bytes;
    }
    return true;
}

/* Lines of text at one place are twins even if their words differ, as a clock's do. */
static item_t *find_twin_among(item_t *first, const item_t *end, const item_t *item)
{
    for (item_t *old = first; old < end; old++) {
        if (old->origin == item->origin && old->style == item->style &&
            old->detail.bits == item->detail.bits &&
            (item_kind(item) == ITEM_TEXT ||
             (old->extent == item->extent && box_equal(old->box, item->box)))) {
            return old;
        }
    }
    return NULL;
}

static item_t *find_twin(gfx_t *gfx, const item_t *item)
{
    const uint32_t bit = filter_bit(item);

    if ((gfx->filter[bit / 32] >> bit % 32 & 1) == 0 || damage_is_total(&gfx->damage)) {
        return NULL;
    }
    item_t *twin = find_twin_among(gfx->expected, gfx->old_end, item);
    return twin != NULL ? twin : find_twin_among(gfx->old_first, gfx->expected, item);
}

static bool make_room(gfx_t *gfx, int text_bytes)
{
    if (!gfx->gap_open) {
        open_gap(gfx);
    }
    if (!has_room(gfx, text_bytes)) {
        return false;
    }
    widen_gap(gfx, text_bytes);
    return true;
}

char *display_list_reserve_text(gfx_t *gfx, int bytes)
{
    return make_room(gfx, bytes) ? gfx->text + gfx->text_used : NULL;
}

void display_list_add(gfx_t *gfx, item_t *item, int x, int y, int width, int height)
{
    if (gfx->listener != NULL || item_weight(item) == 0 ||
        !box_cut(gfx->clip, x, y, width, height, &item->box) || !make_room(gfx, 0)) {
        return;
    }
    item->style |= gfx->clipping ? STYLE_CLIPPED : 0;

    item_t *twin = find_twin(gfx, item);
    if (twin != NULL) {
        claim(gfx, twin);
    } else {
        damage_add_item(&gfx->damage, item);
    }
    if (item_kind(item) == ITEM_TEXT) {
        gfx->text_used += text_bytes_of(gfx, item);
        if (twin != NULL) {
            damage_add_text_change(&gfx->damage, twin, item, gfx->text);
        }
    }
    *gfx->next++ = *item;
}

void display_list_end(gfx_t *gfx)
{
    const item_t *old = gfx->gap_open ? gfx->old_first : gfx->next;

    for (; old < gfx->old_end; old++) {
        if (!is_claimed(old)) {
            damage_add_item(&gfx->damage, old);
        }
    }
    gfx->gap_open = false;
    gfx->expected = gfx->next;
    gfx->next->style = style_of(ITEM_NONE, 0);
}

/* So far, the damage is what differs if the maps stand still. After a slide that damage has slid
 * too, and every item adds what differs between itself and its own slid picture. */
#include "kit/gfx/optional/slide.h"

#include "kit/gfx/optional/map_item.h"

/* About what a slow display takes in a tick. A slide that leaves no more than this is good enough.
 */
enum { GOOD_SHARE_OF_SCREEN = 4 };

static const map_memo_t *memo_of(const gfx_t *gfx, const item_t *item)
{
    return (const void *)item_text(item, gfx->text);
}

static void add_box(damage_t *damage, box_t box, int x, int width)
{
    damage_add_within(damage, damage->screen, x, xy_y(box.first), width, box_height(box));
}

/* What a box enters and leaves as it slides. */
static void add_sides(damage_t *damage, box_t box, int slide)
{
    add_box(damage, box, xy_x(box.first) + int_min(slide, 0), int_abs(slide));
    add_box(damage, box, xy_x(box.last) + 1 + int_min(slide, 0), int_abs(slide));
}

/* The screen's own sides come first, so a band across it has no more to add. */
static void add_slid_item(damage_t *damage, const item_t *item, int slide)
{
    const item_kind_t kind = item_kind(item);
    const int width = box_width(item->box);

    if (kind != ITEM_RECT && kind != ITEM_GRADIENT && kind != ITEM_MAP) {
        add_box(damage, item->box, xy_x(item->box.first) + int_min(slide, 0),
                width + int_abs(slide));
    } else if (width < box_width(damage->screen)) {
        add_sides(damage, item->box, slide);
    }
}

static void add_maps(gfx_t *gfx, damage_t *damage, int slide)
{
    /* A display that slides has its own memory, at the end of a slow wire. */
    const bool is_slow = gfx->display->set_first_column != NULL;

    for (const item_t *item = display_list_items(gfx); item < gfx->next; item++) {
        if (item_kind(item) == ITEM_MAP) {
            gfx_map_add_damage(damage, item, memo_of(gfx, item), slide, is_slow);
        }
    }
}

static void find_slid_damage(gfx_t *gfx, damage_t *damage, int slide)
{
    damage->screen = gfx->damage.screen;
    damage_clear(damage);
    add_sides(damage, damage->screen, slide);
    for (const item_t *item = display_list_items(gfx); item < gfx->next; item++) {
        add_slid_item(damage, item, slide);
    }
    for (int i = 0; i < gfx->damage.count; i++) {
        const box_t box = gfx->damage.boxes[i];
        add_box(damage, box, xy_x(box.first) + slide, box_width(box));
    }
    add_maps(gfx, damage, slide);
}

/* How far right the largest map has gone. */
static int wanted_slide(gfx_t *gfx)
{
    int slide = 0, largest = 0;

    for (const item_t *item = display_list_items(gfx); item < gfx->next; item++) {
        if (item_kind(item) == ITEM_MAP && box_area(item->box) >= largest) {
            largest = box_area(item->box);
            slide = memo_of(gfx, item)->last_view.camera_x - memo_of(gfx, item)->view.camera_x;
        }
    }
    return slide;
}

SELDOM void slide_add_damage(gfx_t *gfx)
{
    const display_t *display = gfx->display;
    const int slide = display->set_first_column != NULL ? wanted_slide(gfx) : 0;
    damage_t slid;

    if (slide == 0 || int_abs(slide) >= display->width || damage_is_total(&gfx->damage)) {
        add_maps(gfx, &gfx->damage, 0);
        return;
    }
    find_slid_damage(gfx, &slid, slide);
    if (slid.area > box_area(slid.screen) / GOOD_SHARE_OF_SCREEN) {
        add_maps(gfx, &gfx->damage, 0);
        if (gfx->damage.area <= slid.area) {
            return;
        }
    }
    gfx->damage = slid;
    gfx->first_column = int_wrap(gfx->first_column - slide, display->width);
    display->set_first_column(display->context, gfx->first_column);
}

#include "kit/gfx/damage.h"

#include <limits.h>
#include <stddef.h>

enum {
    /* Two boxes are joined if that paints no more than this many pixels for nothing. A window
     * costs the panel only as much as six pixels, but it costs us a search of the list. */
    WASTE_ALLOWED_PX = 24,
    /* Boxes further apart than this are not even considered. */
    NEAR_PX = 4,
};

void damage_clear(damage_t *damage)
{
    damage->count = 0;
    damage->area = 0;
}

static int waste_of_joining(box_t a, box_t b)
{
    return box_area(box_union(a, b)) - box_area(a) - box_area(b);
}

static box_t take_box(damage_t *damage, box_t *box)
{
    const box_t taken = *box;

    damage->area -= box_area(taken);
    *box = damage->boxes[--damage->count];
    return taken;
}

/* Searches from the newest, because the pieces of one shape come one after another. */
static box_t *find_neighbour(damage_t *damage, box_t box)
{
    const xy_t margin = xy_of(NEAR_PX, NEAR_PX);
    const box_t near = {xy_excess(box.first, margin), box.last + margin};

    for (box_t *other = damage->boxes + damage->count; other != damage->boxes;) {
        other--;
        if (box_overlaps(*other, near) && waste_of_joining(*other, box) <= WASTE_ALLOWED_PX) {
            return other;
        }
    }
    return NULL;
}

static box_t *find_cheapest(damage_t *damage, box_t box)
{
    box_t *cheapest = damage->boxes;
    int least = INT_MAX;

    for (box_t *other = damage->boxes; other < damage->boxes + damage->count; other++) {
        const int waste = waste_of_joining(*other, box);
        if (waste < least) {
            least = waste;
            cheapest = other;
        }
    }
    return cheapest;
}

void damage_add(damage_t *damage, box_t box)
{
    if (damage_is_total(damage)) {
        return;
    }
    for (box_t *other; (other = find_neighbour(damage, box)) != NULL;) {
        if (box_covers(*other, box)) {
            return;
        }
        box = box_union(box, take_box(damage, other));
    }
    if (damage->count == DAMAGE_BOXES_MAX) {
        box = box_union(box, take_box(damage, find_cheapest(damage, box)));
    }
    /* Boxes may overlap, but a frame never sends more than one whole screen. */
    if (damage->area + box_area(box) >= box_area(damage->screen)) {
        damage_clear(damage);
        box = damage->screen;
    }
    damage->boxes[damage->count++] = box;
    damage->area += box_area(box);
}

void damage_add_within(damage_t *damage, box_t limit, int x, int y, int width, int height)
{
    box_t part;

    if (box_cut(limit, x, y, width, height, &part)) {
        damage_add(damage, part);
    }
}

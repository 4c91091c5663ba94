#include "kit/gfx/renderer.h"

#include <assert.h>
#include <string.h>

#include "kit/gfx/paint.h"

enum { WINDOW_BYTES = 11, PIXEL_BYTES = 2, BLACK = 0 };

void gfx_init(gfx_t *gfx, const display_t *display)
{
    assert(display->width <= DISPLAY_STRIP_PIXELS);
    memset(gfx, 0, sizeof *gfx);
    gfx->display = display;
    gfx->next = gfx->expected = display_list_items(gfx);
    gfx->damage.screen.last = xy_of(display->width - 1, display->height - 1);
    gfx->slots[0].box = gfx->damage.screen;
    gfx_unclip(gfx);
    gfx_forget_screen(gfx);
    if (display->set_first_column != NULL) {
        display->set_first_column(display->context, 0);
    }
}

void gfx_forget_screen(gfx_t *gfx)
{
    damage_add(&gfx->damage, gfx->damage.screen);
}

void gfx_listen(gfx_t *gfx, const gfx_listener_t *listener)
{
    gfx->listener = listener;
    gfx_unclip(gfx);
}

void gfx_begin_frame(gfx_t *gfx)
{
    assert(gfx->listener == NULL);
    gfx_unclip(gfx);
    display_list_begin(gfx);
    gfx->add_scroll_damage = NULL;
}

void gfx_begin_overlay(gfx_t *gfx)
{
    gfx_unclip(gfx);
    gfx->yielding = (int)(gfx->next - display_list_items(gfx));
}

/* Paints an item that overlaps `area`, whose rows lie packed at `pixels`. */
static void paint_item(const gfx_t *gfx, const item_t *item, box_t area, uint16_t *pixels)
{
    const box_t part = box_intersection(item->box, area);
    const xy_t offset = part.first - area.first;
    const int stride = box_width(area);
    const patch_t patch = {pixels + xy_y(offset) * stride + xy_x(offset),
                           stride,
                           xy_x(part.first),
                           xy_y(part.first),
                           box_width(part),
                           box_height(part)};

    switch (item_kind(item)) {
    case ITEM_RECT:
        paint_block(patch.pixels, stride, patch.width, patch.height, item_pixel(item),
                    item_weight(item));
        break;
    case ITEM_GRADIENT:
        paint_gradient(&patch, item, gfx->had_scrolling);
        break;
    case ITEM_ROUND:
        paint_round(&patch, item);
        break;
    case ITEM_LINE:
        paint_line(&patch, item);
        break;
    case ITEM_TEXT:
        paint_text(&patch, item, gfx->text);
        break;
    case ITEM_SPRITE:
    case ITEM_STENCIL:
        paint_sprite(&patch, item);
        break;
    default:
        gfx->painters[item_kind(item)]->paint(&patch, item, gfx->text);
        break;
    }
}

static void paint_black(box_t area, uint16_t *pixels)
{
    paint_block(pixels, box_width(area), box_width(area), box_height(area), BLACK, WEIGHT_FULL);
}

/* Whether nothing behind the item shows in `area`. */
static bool item_hides(const gfx_t *gfx, const item_t *item, box_t area)
{
    if (!box_covers(item->box, area) || item_weight(item) < WEIGHT_FULL) {
        return false;
    }
    if (item_kind(item) == ITEM_ROUND && xy_y(item->detail.bits) == 0) {
        /* A filled shape is solid from side to side between its corners, and from top to bottom. */
        const int radius = xy_x(item->detail.bits);
        const xy_t near = area.first - item->box.first, far = item->box.last - area.last;

        return int_min(xy_x(near), xy_x(far)) >= radius || int_min(xy_y(near), xy_y(far)) >= radius;
    }
    const painter_t *painter = gfx->painters[item_kind(item)];

    return item_kind(item) == ITEM_RECT || item_kind(item) == ITEM_GRADIENT ||
           (painter != NULL && painter->opaque);
}

/* The nearest item behind `item` that overlaps `window`. The list's sentinel overlaps them all. */
static const item_t *next_behind(const item_t *item, box_t window)
{
    do {
        item--;
    } while (!box_overlaps(item->box, window));
    return item;
}

/* Lists the items that show in a window, from the front, and returns the end of that list.
 * `hidden` says that the last of them hides everything behind it. */
static uint16_t *find_showing(gfx_t *gfx, box_t window, bool *hidden)
{
    uint16_t *end = gfx->showing;
    const item_t *item = next_behind(gfx->next, window);

    for (; item != gfx->slots; item = next_behind(item, window)) {
        *end++ = (uint16_t)((const char *)item - (const char *)gfx->slots);
        if (item_hides(gfx, item, window)) {
            break;
        }
    }
    *hidden = item != gfx->slots;
    return end;
}

/* Paints those of the listed items that reach the rows of `area`. */
static __attribute__((noinline)) void paint_showing(const gfx_t *gfx, const uint16_t *end,
                                                    box_t area, uint16_t *pixels)
{
    /* With y in the upper half, whole words compare by row. */
    const xy_t above = xy_of(0, xy_y(area.first)), below = xy_of(0, xy_y(area.last) + 1);

    while (end != gfx->showing) {
        const item_t *item = (const item_t *)((const char *)gfx->slots + *--end);

        if (item->box.first < below && item->box.last >= above) {
            paint_item(gfx, item, area, pixels);
        }
    }
}

static void send_window(gfx_t *gfx, box_t window)
{
    const display_t *display = gfx->display;
    const int strip_rows = DISPLAY_STRIP_PIXELS / box_width(window);
    const int end = xy_y(window.last) + 1;
    bool hidden;
    const uint16_t *showing_end = find_showing(gfx, window, &hidden);

    for (int y = xy_y(window.first); y < end; y += strip_rows) {
        const int rows = int_min(strip_rows, end - y);
        const box_t area = {xy_of(xy_x(window.first), y), xy_of(xy_x(window.last), y + rows - 1)};
        uint16_t *pixels = display->strips[gfx->strip];

        if (!hidden) {
            paint_black(area, pixels);
        }
        paint_showing(gfx, showing_end, area, pixels);
        /* Opening a window waits for the last strip to go out, so it comes after the painting. */
        if (area.first == window.first) {
            display->open_window(display->context,
                                 (xy_x(window.first) + gfx->first_column) % display->width, y,
                                 box_width(window), box_height(window));
        }
        display->write_rows(display->context, pixels, rows);
        gfx->strip = !gfx->strip;
    }
}

/* Returns how many windows it took: none may cross the seam of the display's ring of columns. */
static int send_box(gfx_t *gfx, box_t box)
{
    const int seam = gfx->display->width - gfx->first_column;
    const bool crosses = xy_x(box.first) < seam && xy_x(box.last) >= seam;

    if (crosses) {
        send_window(gfx, (box_t){box.first, xy_of(seam - 1, xy_y(box.last))});
        box.first = xy_of(seam, xy_y(box.first));
    }
    send_window(gfx, box);
    return 1 + crosses;
}

gfx_frame_stats_t gfx_end_frame(gfx_t *gfx)
{
    damage_t *damage = &gfx->damage;
    const bool has_scrolling = gfx->add_scroll_damage != NULL;
    int windows = 0;

    display_list_end(gfx);
    if (has_scrolling != gfx->had_scrolling) {
        gfx->had_scrolling = has_scrolling;
        gfx_forget_screen(gfx);
    }
    if (has_scrolling) {
        gfx->add_scroll_damage(gfx);
    }
    for (int i = 0; i < damage->count; i++) {
        windows += send_box(gfx, damage->boxes[i]);
    }
    const gfx_frame_stats_t stats = {
        .panel_bytes = (uint32_t)(damage->area * PIXEL_BYTES + windows * WINDOW_BYTES),
        .items = (uint16_t)(gfx->next - display_list_items(gfx)),
        .dropped_items = (uint16_t)int_min(gfx->dropped, UINT16_MAX),
    };
    if (damage->count > 0) {
        gfx->display->end_frame(gfx->display->context);
    }
    damage_clear(damage);
    return stats;
}

void gfx_paint_rows(const gfx_t *gfx, int y, int rows, uint16_t *out)
{
    const box_t area = {xy_of(0, y), xy_of(gfx->display->width - 1, y + rows - 1)};

    assert(y >= 0 && rows > 0 && y + rows <= gfx->display->height);
    paint_black(area, out);
    for (const item_t *item = &gfx->slots[1]; item < gfx->next; item++) {
        if (box_overlaps(item->box, area)) {
            paint_item(gfx, item, area, out);
        }
    }
}

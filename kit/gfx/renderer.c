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
    gfx->next = gfx->expected = gfx->items;
    gfx->damage.screen.last = xy_of(display->width - 1, display->height - 1);
    gfx_unclip(gfx);
    gfx_forget_screen(gfx);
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
        paint_gradient(&patch, item);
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
    default:
        paint_sprite(&patch, item);
        break;
    }
}

static void paint_black(box_t area, uint16_t *pixels)
{
    paint_block(pixels, box_width(area), box_width(area), box_height(area), BLACK, WEIGHT_FULL);
}

/* Whether nothing behind the item shows in `area`. */
static bool item_hides(const item_t *item, box_t area)
{
    return box_covers(item->box, area) && item_weight(item) == WEIGHT_FULL &&
           (item_kind(item) == ITEM_RECT || item_kind(item) == ITEM_GRADIENT);
}

/* Lists the items that show in a window, from the front. `hidden` says that the last hides all. */
static int find_showing(gfx_t *gfx, box_t window, bool *hidden)
{
    int count = 0;

    *hidden = false;
    for (const item_t *item = gfx->next; item != gfx->items;) {
        item--;
        if (__builtin_expect(box_overlaps(item->box, window), false)) {
            gfx->showing[count++] = (uint16_t)(item - gfx->items);
            if (item_hides(item, window)) {
                *hidden = true;
                break;
            }
        }
    }
    return count;
}

static void send_window(gfx_t *gfx, box_t window)
{
    const display_t *display = gfx->display;
    const int strip_rows = DISPLAY_STRIP_PIXELS / box_width(window);
    const int end = xy_y(window.last) + 1;
    bool hidden;
    const int count = find_showing(gfx, window, &hidden);

    for (int y = xy_y(window.first); y < end; y += strip_rows) {
        const int rows = int_min(strip_rows, end - y);
        const box_t area = {xy_of(xy_x(window.first), y), xy_of(xy_x(window.last), y + rows - 1)};
        uint16_t *pixels = display->strips[gfx->strip];

        if (!hidden) {
            paint_black(area, pixels);
        }
        for (const uint16_t *index = gfx->showing + count; index != gfx->showing;) {
            const item_t *item = &gfx->items[*--index];
            if (__builtin_expect(box_overlaps(item->box, area), false)) {
                paint_item(gfx, item, area, pixels);
            }
        }
        /* Opening a window waits for the last strip to go out, so it comes after the painting. */
        if (area.first == window.first) {
            display->open_window(display->context, xy_x(window.first), y, box_width(window),
                                 box_height(window));
        }
        display->write_rows(display->context, pixels, rows);
        gfx->strip = !gfx->strip;
    }
}

gfx_frame_stats_t gfx_end_frame(gfx_t *gfx)
{
    damage_t *damage = &gfx->damage;

    display_list_end(gfx);
    const gfx_frame_stats_t stats = {
        .panel_bytes = (uint32_t)(damage->area * PIXEL_BYTES + damage->count * WINDOW_BYTES),
        .items = (uint16_t)(gfx->next - gfx->items),
        .dropped_items = (uint16_t)int_min(gfx->dropped, UINT16_MAX),
    };
    for (int i = 0; i < damage->count; i++) {
        send_window(gfx, damage->boxes[i]);
    }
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
    for (const item_t *item = gfx->items; item < gfx->next; item++) {
        if (box_overlaps(item->box, area)) {
            paint_item(gfx, item, area, out);
        }
    }
}

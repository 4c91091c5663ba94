#include <string.h>

#include "kit/gfx/damage.h"
#include "kit/gfx/font_format.h"
#include "kit/gfx/shapes.h"

enum {
    PIECE_PX = 12,       /* slopes and curves are followed in pieces of this length */
    SMALL_AREA_PX = 400, /* a shape in a smaller box is not worth following */
    PIECES_MAX = 16,
};

static void add_line(damage_t *damage, const item_t *item)
{
    const line_t line = line_of(item);
    const int visible = line.steep ? box_height(item->box) : box_width(item->box);
    const int start = (line.steep ? xy_y(item->box.first) : xy_x(item->box.first)) - line.along;
    const int piece = int_max(PIECE_PX, visible / PIECES_MAX);

    for (int step = start; step < start + visible; step += piece) {
        const int from = line_across_at(&line, step);
        const int to = line_across_at(&line, int_min(step + piece - 1, line.steps));
        const int across = int_min(from, to);
        const int breadth = int_abs(to - from) + 2;

        if (line.steep) {
            damage_add_within(damage, item->box, across, line.along + step, breadth, piece);
        } else {
            damage_add_within(damage, item->box, line.along + step, across, piece, breadth);
        }
    }
}

static void add_outline(damage_t *damage, const item_t *item)
{
    const int x = xy_x(item->origin), width = xy_x(item->extent);
    const int y = xy_y(item->origin), height = xy_y(item->extent);
    const int radius = xy_x(item->detail.bits), thickness = xy_y(item->detail.bits);
    const int corner = int_max(radius, thickness);
    const int piece = int_max(PIECE_PX, 2 * radius / PIECES_MAX);
    const int cap = corner_crossing(radius, thickness - 1).soft;

    damage_add_within(damage, item->box, x + cap, y, width - 2 * cap, thickness);
    damage_add_within(damage, item->box, x + cap, y + height - thickness, width - 2 * cap,
                      thickness);
    damage_add_within(damage, item->box, x, y + corner, thickness, height - 2 * corner);
    damage_add_within(damage, item->box, x + width - thickness, y + corner, thickness,
                      height - 2 * corner);
    for (int row = thickness; row < corner; row += piece) {
        const int rows = int_min(piece, corner - row);
        const int outer = corner_crossing(radius, row + rows - 1).soft;
        const int inner = thickness + corner_crossing(radius - thickness, row - thickness).solid;

        damage_add_within(damage, item->box, x + outer, y + row, inner - outer, rows);
        damage_add_within(damage, item->box, x + width - inner, y + row, inner - outer, rows);
        damage_add_within(damage, item->box, x + outer, y + height - row - rows, inner - outer,
                          rows);
        damage_add_within(damage, item->box, x + width - inner, y + height - row - rows,
                          inner - outer, rows);
    }
}

void damage_add_item(damage_t *damage, const item_t *item)
{
    const bool large = box_area(item->box) > SMALL_AREA_PX;

    if (damage_is_total(damage)) {
        return;
    }
    if (large && item_kind(item) == ITEM_LINE) {
        add_line(damage, item);
    } else if (large && item_kind(item) == ITEM_ROUND && xy_y(item->detail.bits) > 0) {
        add_outline(damage, item);
    } else {
        damage_add(damage, item->box);
    }
}

/* Moves the pen on, and finds what shows of its glyph. False if nothing does. */
static bool next_ink(pen_t *pen, const item_t *item, box_t *ink)
{
    if (*pen->text == '\0') {
        return false;
    }
    pen_step(pen);
    return box_cut(item->box, pen->x + pen->glyph->left, xy_y(item->origin) + pen->glyph->top,
                   pen->glyph->width, pen->glyph->height, ink);
}

void damage_add_text_change(damage_t *damage, const item_t *before, const item_t *after,
                            const char *text)
{
    pen_t was = pen_at(before->detail.font, item_text(before, text), xy_x(before->extent));
    pen_t now = pen_at(after->detail.font, item_text(after, text), xy_x(after->extent));
    bool gathering = false; /* neighbouring changes make one box */
    box_t change = {0, 0};

    if (box_equal(before->box, after->box) && was.x == now.x && strcmp(was.text, now.text) == 0) {
        return;
    }
    while (*was.text != '\0' || *now.text != '\0') {
        box_t inks[2];
        int count = next_ink(&was, before, &inks[0]);

        count += next_ink(&now, after, &inks[count]);
        if (count == 2 && was.glyph == now.glyph && was.x == now.x && box_equal(inks[0], inks[1])) {
            if (gathering) {
                damage_add(damage, change);
            }
            gathering = false;
        } else if (count > 0) {
            const box_t both = box_union(inks[0], inks[count - 1]);
            change = gathering ? box_union(change, both) : both;
            gathering = true;
        }
    }
    if (gathering) {
        damage_add(damage, change);
    }
}

/* Sprites that are flipped, scaled or turned. An item has the top left corner from before the turn,
 * the sprite, the scale and the angle as its extent, and the flip in place of a colour. */
#include <stddef.h>

#include "kit/gfx/display_list.h"
#include "kit/gfx/sprite_format.h"

enum { FRACTION_BITS = 16, MARKED_ROWS = 64, WHITE = 0xFFFF };

/* Lays pixel `index` of a run over another. As in gfx_sprite, a stencil is white. */
static inline void lay(uint16_t *at, const sprite_run_t *run, int index, bool stencil)
{
    const uint8_t *bytes = run->bytes + index * run->step;

    if (run->solid) {
        *at = stencil ? WHITE : (uint16_t)sprite_read16(bytes);
    } else if (stencil) {
        *at = pixel_blend(*at, pixel_spread(WHITE), WEIGHT_FULL - bytes[0]);
    } else {
        *at = (uint16_t)(pixel_dimmed(*at, bytes[0]) + sprite_read16(bytes + 1));
    }
}

/* Paints columns `first` to `end` of a row of the ink, counted after scaling and before flipping.
 * `first` goes to `at`, and the others follow by `step`. */
static void paint_row(uint16_t *at, int step, int first, int end, const uint8_t *row, int scale,
                      bool stencil)
{
    const uint8_t *span = row + SPRITE_ROW_HEADER_BYTES;
    sprite_run_t run = {0};

    for (; span < sprite_next_row(row); span = run.bytes + run.count * run.step) {
        for (int part = SPAN_LEADING; part <= SPAN_TRAILING; part++) {
            sprite_next_run(&run, span, part, stencil);
            const int start = run.x * scale, stop = int_min(start + run.count * scale, end);

            for (int x = int_max(start, first); x < stop; x++) {
                lay(at + (x - first) * step, &run, (x - start) / scale, stencil);
            }
        }
    }
}

static void paint_upright(const patch_t *patch, const item_t *item)
{
    const sprite_t *sprite = item->detail.sprite;
    const int scale = xy_x(item->extent);
    const bool flip_x = item_pixel(item) & GFX_FLIP_X, flip_y = item_pixel(item) & GFX_FLIP_Y;
    const int x = patch->x - xy_x(item->origin), y = patch->y - xy_y(item->origin);
    const int left =
        (flip_x ? sprite->width * scale - x - patch->width : x) - sprite->ink.x * scale;
    const int top =
        (flip_y ? sprite->height * scale - y - patch->height : y) - sprite->ink.y * scale;
    const uint8_t *row = sprite_row(sprite, top / scale);

    for (int i = 0; i < patch->height; i++) {
        uint16_t *line = patch->pixels + (flip_y ? patch->height - 1 - i : i) * patch->stride;

        row = i > 0 && (top + i) % scale == 0 ? sprite_next_row(row) : row;
        paint_row(flip_x ? line + patch->width - 1 : line, flip_x ? -1 : 1, left,
                  left + patch->width, row, scale, sprite->stencil);
    }
}

static void lay_column(uint16_t *at, const uint8_t *row, int column, bool stencil)
{
    const uint8_t *span = row + SPRITE_ROW_HEADER_BYTES;
    sprite_run_t run = {0};

    for (; span < sprite_next_row(row); span = run.bytes + run.count * run.step) {
        for (int part = SPAN_LEADING; part <= SPAN_TRAILING; part++) {
            sprite_next_run(&run, span, part, stencil);
            if (column < run.x + run.count) {
                if (column >= run.x) {
                    lay(at, &run, column - run.x, stencil);
                }
                return;
            }
        }
    }
}

/* Each pixel takes the sprite's that lies under its centre. */
static void paint_turned(const patch_t *patch, const item_t *item)
{
    const sprite_t *sprite = item->detail.sprite;
    const int scale = xy_x(item->extent), angle = xy_y(item->extent);
    /* How far half a pixel of the screen goes in the sprite. */
    const int32_t cosine = angle_cos(angle) * ((1 << FRACTION_BITS) / 2 / SINE_ONE) / scale;
    const int32_t sine = angle_sin(angle) * ((1 << FRACTION_BITS) / 2 / SINE_ONE) / scale;
    const int sign_x = item_pixel(item) & GFX_FLIP_X ? -1 : 1;
    const int sign_y = item_pixel(item) & GFX_FLIP_Y ? -1 : 1;
    const int halves_x = 2 * (patch->x - xy_x(item->origin)) + 1 - sprite->width * scale;

    /* Rows can only be found one after another, so mark some to start from. */
    const int rows_a_mark = (sprite->ink.height + MARKED_ROWS - 1) / MARKED_ROWS;
    const uint8_t *marks[MARKED_ROWS], *row = sprite->rows;
    for (int i = 0; i < sprite->ink.height; i++, row = sprite_next_row(row)) {
        if (i % rows_a_mark == 0) {
            marks[i / rows_a_mark] = row;
        }
    }
    for (int y = 0; y < patch->height; y++) {
        const int halves_y = 2 * (patch->y + y - xy_y(item->origin)) + 1 - sprite->height * scale;
        int32_t u = sign_x * (halves_x * cosine + halves_y * sine) +
                    (sprite->width - 2 * sprite->ink.x) * (1 << (FRACTION_BITS - 1));
        int32_t v = sign_y * (halves_y * cosine - halves_x * sine) +
                    (sprite->height - 2 * sprite->ink.y) * (1 << (FRACTION_BITS - 1));

        for (int x = 0; x < patch->width; x++, u += 2 * sign_x * cosine, v -= 2 * sign_y * sine) {
            const int column = u >> FRACTION_BITS, line = v >> FRACTION_BITS;

            if (column >= 0 && column < sprite->ink.width && line >= 0 &&
                line < sprite->ink.height) {
                row = marks[line / rows_a_mark];
                for (int left = line % rows_a_mark; left > 0; left--) {
                    row = sprite_next_row(row);
                }
                lay_column(patch->pixels + y * patch->stride + x, row, column, sprite->stencil);
            }
        }
    }
}

static void paint_posed(const patch_t *patch, const item_t *item, const char *text)
{
    (void)text;
    if (xy_y(item->extent) == 0) {
        paint_upright(patch, item);
    } else {
        paint_turned(patch, item);
    }
}

/* (x, y) is the top left corner before the turn. */
static __attribute__((cold)) void draw_posed(gfx_t *gfx, const sprite_t *sprite, int x, int y,
                                             gfx_flip_t flip, int scale, int angle)
{
    static const painter_t painter = {paint_posed, .opaque = false};
    const rect_t ink = sprite->ink;
    item_t item = {.style = style_of(ITEM_POSED_SPRITE, flip & GFX_FLIP_BOTH),
                   .origin = xy_of(x, y),
                   .extent = xy_of(scale, angle),
                   .detail.sprite = sprite};

    gfx->painters[ITEM_POSED_SPRITE] = &painter;
    if (angle == 0 && scale == 1 && flip == GFX_FLIP_NONE) {
        gfx_sprite(gfx, sprite, x, y);
    } else if (angle == 0) {
        display_list_add(
            gfx, &item, x + scale * (flip & GFX_FLIP_X ? sprite->width - rect_right(ink) : ink.x),
            y + scale * (flip & GFX_FLIP_Y ? sprite->height - rect_bottom(ink) : ink.y),
            scale * ink.width, scale * ink.height);
    } else if (ink.width > 0) {
        const int width = sprite->width * scale, height = sprite->height * scale;
        const int cosine = int_abs(angle_cos(angle)), sine = int_abs(angle_sin(angle));
        const int reach_x = (width * cosine + height * sine) / (2 * SINE_ONE) + 2;
        const int reach_y = (width * sine + height * cosine) / (2 * SINE_ONE) + 2;

        display_list_add(gfx, &item, x + width / 2 - reach_x, y + height / 2 - reach_y,
                         2 * reach_x + 1, 2 * reach_y + 1);
    }
}

void gfx_sprite_flipped(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip)
{
    draw_posed(gfx, sprite, x, y, flip, 1, 0);
}

void gfx_sprite_scaled(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip, int scale)
{
    draw_posed(gfx, sprite, x, y, flip, int_clamp(scale, 1, GFX_SCALE_MAX), 0);
}

void gfx_sprite_turned(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip, int scale,
                       int angle)
{
    scale = int_clamp(scale, 1, GFX_SCALE_MAX);
    draw_posed(gfx, sprite, x - sprite->width * scale / 2, y - sprite->height * scale / 2, flip,
               scale, int_wrap(angle, ANGLE_TURN));
}

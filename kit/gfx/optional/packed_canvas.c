/* Canvases of four colours, stretched to any size. Each pixel of the screen is the mean of two
 * samples across and two down, so a scale such as 1.5 leaves all lines equally thick.
 * An item has the area's corner, the pixels, and the array's size in place of a colour. */
#include "kit/board.h"
#include "kit/gfx/optional/canvas_rows.h"
#include "kit/gfx/optional/memo.h"

enum { COLORS = 4, PX_A_BYTE = 4, BITS = 2, TWO_PX_MASK = 15 };

typedef struct MEMO_LAYOUT {
    int16_t width, height; /* of the area */
    uint16_t colors[COLORS];
    uint32_t row_hashes[];
} packed_memo_t;

/* What it takes to stretch any row over the columns of one patch. */
typedef struct {
    uint32_t pairs[COLORS * COLORS]; /* for two neighbours: the first, and their mean */
    uint16_t picks[BOARD_WIDTH_MAX]; /* for each column, an index into a row of those */
    int row_bytes, width;
} stretcher_t;

/* Of two pixels at once. */
static inline uint32_t mean_of(uint32_t a, uint32_t b)
{
    return (a & b) + (((a ^ b) & 0xF7DEF7DEu) >> 1);
}

/* The sum of the indexes under a pixel's two samples: odd if they are neighbours. */
static int samples_under(int pixel, int count, int size)
{
    return (4 * pixel + 1) * count / (4 * size) + (4 * pixel + 3) * count / (4 * size);
}

static __attribute__((noinline)) void stretch(const stretcher_t *stretcher, const uint8_t *from,
                                              uint16_t *to)
{
    uint16_t line[2 * GFX_PACKED_SIDE_MAX];
    uint16_t *end = line + 2 * PX_A_BYTE * stretcher->row_bytes;
    uint32_t bits = 0;

    for (from += stretcher->row_bytes; end != line;) {
        bits = bits << 8 | *--from;
#pragma GCC unroll 4
        for (int i = PX_A_BYTE - 1; i >= 0; i--) {
            pair_store(end -= 2, stretcher->pairs[bits >> BITS * i & TWO_PX_MASK]);
        }
    }
    const uint16_t *pick = stretcher->picks, *last = pick + stretcher->width;
    for (; pick < last; pick += 2, to += 2) {
        to[0] = line[pick[0]];
        to[1] = line[pick[1]];
    }
}

static void paint_packed(const patch_t *patch, const item_t *item, const char *text)
{
    const packed_memo_t *memo = (const void *)item_text(item, text);
    const int row_bytes = (int)item_pixel(item) >> 8, rows = (uint8_t)item_pixel(item) + 1;
    const int left = patch->x - xy_x(item->origin), top = patch->y - xy_y(item->origin);
    _Alignas(uint32_t) uint16_t stretched[2][BOARD_WIDTH_MAX]; /* the last even and odd rows */
    stretcher_t stretcher;
    uint16_t *to = patch->pixels;

    stretcher.row_bytes = row_bytes;
    stretcher.width = patch->width;
    for (int i = 0; i < COUNT_OF(stretcher.pairs); i++) {
        const uint32_t first = memo->colors[i % COLORS];
        stretcher.pairs[i] = first | mean_of(first, memo->colors[i / COLORS]) << 16;
    }
    stretcher.picks[patch->width % BOARD_WIDTH_MAX] = 0; /* columns are taken two at a time */
    for (int x = 0; x < patch->width; x++) {
        stretcher.picks[x] = (uint16_t)samples_under(left + x, PX_A_BYTE * row_bytes, memo->width);
    }
    for (int y = top, next = 0; y < top + patch->height; y++, to += patch->stride) {
        const int sum = samples_under(y, rows, memo->height);

        for (next = int_max(next, sum / 2); next <= (sum + 1) / 2; next++) {
            stretch(&stretcher, (const uint8_t *)item->detail.source + next * row_bytes,
                    stretched[next % 2]);
        }
        if (sum % 2 == 0) {
            gfx_row_copy(to, stretched[sum / 2 % 2], patch->width);
            continue;
        }
        for (int x = 0; x + 1 < patch->width; x += 2) {
            pair_store(to + x, mean_of(pair_load(stretched[0] + x), pair_load(stretched[1] + x)));
        }
        const int last = patch->width - 1;
        to[last] = (uint16_t)mean_of(stretched[0][last], stretched[1][last]);
    }
}

__attribute__((cold)) void gfx_canvas_packed(gfx_t *gfx, const uint8_t *pixels, int width,
                                             int height, rect_t area, const color_t palette[4])
{
    static const painter_t painter = {paint_packed, .opaque = true};
    const int row_bytes = width / PX_A_BYTE;

    if (row_bytes < 1 || width > int_min(area.width, GFX_PACKED_SIDE_MAX) || height < 1 ||
        height > int_min(area.height, GFX_PACKED_SIDE_MAX)) {
        return;
    }
    item_t item = {.style = style_of(ITEM_PACKED_CANVAS, (color_t)(row_bytes << 8 | (height - 1))),
                   .origin = xy_of(area.x, area.y),
                   .detail.source = pixels};
    if (!box_cut(gfx->clip, area.x, area.y, area.width, area.height, &item.box)) {
        return;
    }
    packed_memo_t *memo =
        memo_add(gfx, &item, &painter, (int)sizeof *memo + height * (int)sizeof(uint32_t));
    if (memo == NULL) {
        return;
    }
    bool all_differ = memo->width != area.width || memo->height != area.height;

    memo->width = area.width;
    memo->height = area.height;
    for (int i = 0; i < COLORS; i++) {
        all_differ |= memo->colors[i] != (uint16_t)palette[i];
        memo->colors[i] = (uint16_t)palette[i];
    }
    for (int row = 0, first = 0; row <= height; row++) {
        if (row < height) {
            const uint32_t before = memo->row_hashes[row];

            memo->row_hashes[row] = gfx_row_hash(pixels + row * row_bytes, row_bytes);
            if (all_differ || memo->row_hashes[row] != before) {
                continue;
            }
        }
        if (first < row) {
            const int top = first * area.height / height;
            const int bottom = (row * area.height + height - 1) / height;

            damage_add_within(&gfx->damage, item.box, area.x, area.y + top, area.width,
                              bottom - top);
        }
        first = row + 1;
    }
}

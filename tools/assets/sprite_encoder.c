#include "tools/assets/sprite_encoder.h"

#include "kit/base/maths.h"
#include "kit/gfx/gfx.h"
#include "kit/gfx/pixel.h"
#include "kit/gfx/sprite_format.h"

static int weight_at(const image_t *image, int x, int y)
{
    return weight_of_alpha(image->pixels[y * image->width + x][ALPHA]);
}

static rect_t find_ink(const image_t *image)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;

    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (weight_at(image, x, y) > 0) {
                left = int_min(left, x);
                top = int_min(top, y);
                right = int_max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right > 0 ? rect_at(left, top, right - left, bottom - top) : rect_at(0, 0, 0, 0);
}

static bool belongs_to(int part, int weight)
{
    switch (part) {
    case SPAN_CLEAR:
        return weight == 0;
    case SPAN_SOLID:
        return weight == WEIGHT_FULL;
    default:
        return weight > 0 && weight < WEIGHT_FULL;
    }
}

static void add_pixel(bytes_t *rows, const uint8_t pixel[CHANNELS], bool stencil)
{
    const uint32_t weight = (uint32_t)weight_of_alpha(pixel[ALPHA]);
    const color_t color = COLOR((uint32_t)pixel[RED] << 16 | pixel[GREEN] << 8 | pixel[BLUE]);
    /* Halves round down here and up in the renderer, so their sum never overflows a channel. */
    const uint32_t under_half = SPREAD_HALF - (SPREAD_HALF >> (WEIGHT_BITS - 1));

    if (weight < WEIGHT_FULL) {
        bytes_add(rows, WEIGHT_FULL - weight);
    }
    if (!stencil) {
        bytes_add16(rows, pixel_gather((pixel_spread(color) * weight + under_half) >> WEIGHT_BITS));
    }
}

/* Returns the column after the span. */
static int add_span(bytes_t *rows, const image_t *image, int x, int y, int end, bool stencil)
{
    const size_t header = rows->size;

    for (int part = 0; part < SPAN_HEADER_BYTES; part++) {
        bytes_add(rows, 0);
    }
    for (int part = 0; part < SPAN_HEADER_BYTES; part++) {
        for (; x < end && rows->data[header + part] < SPAN_COUNT_MAX &&
               belongs_to(part, weight_at(image, x, y));
             x++) {
            rows->data[header + part]++;
            if (part != SPAN_CLEAR) {
                add_pixel(rows, image->pixels[y * image->width + x], stencil);
            }
        }
    }
    return x;
}

sprite_t sprite_encode(const image_t *image, bool stencil, bytes_t *rows)
{
    const rect_t ink = find_ink(image);

    for (int y = ink.y; y < rect_bottom(ink); y++) {
        const size_t start = rows->size;
        int end = rect_right(ink);

        while (end > ink.x && weight_at(image, end - 1, y) == 0) {
            end--;
        }
        bytes_add16(rows, 0);
        for (int x = ink.x; x < end;) {
            x = add_span(rows, image, x, y, end, stencil);
        }
        rows->data[start] = (uint8_t)(rows->size - start);
        rows->data[start + 1] = (uint8_t)((rows->size - start) >> 8);
    }
    return (sprite_t){(int16_t)image->width, (int16_t)image->height, ink, stencil, NULL};
}

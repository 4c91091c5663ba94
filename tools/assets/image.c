#include "tools/assets/image.h"

#include <math.h>

enum { SAMPLES_MIN = 4 }; /* each way, in a pixel that is scaled or turned */

uint32_t image_argb_at(const image_t *image, int x, int y)
{
    if (x >= image->width || y >= image->height) {
        return 0;
    }
    const uint8_t *pixel = image->pixels[y * image->width + x];
    return (uint32_t)pixel[ALPHA] << 24 |
           (uint32_t)(pixel[RED] << 16 | pixel[GREEN] << 8 | pixel[BLUE]);
}

uint32_t argb_multiply(uint32_t a, uint32_t b)
{
    uint32_t product = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & UINT8_MAX) * (b >> shift & UINT8_MAX) + UINT8_MAX / 2) / UINT8_MAX
                   << shift;
    }
    return product;
}

int cell_turning_side(const cell_t *cell)
{
    const double scale_x = cell->scaled_width / cell->width;
    const double scale_y = cell->scaled_height / cell->height;
    double reach = fmax(cell->scaled_width, cell->scaled_height) / 2;

    for (int y = 0; y < (int)cell->height; y++) {
        for (int x = 0; x < (int)cell->width; x++) {
            if (cell->image
                    ->pixels[((int)cell->y + y) * cell->image->width + (int)cell->x + x][ALPHA]) {
                reach = fmax(reach, hypot((x + 0.5 - cell->width / 2) * scale_x,
                                          (y + 0.5 - cell->height / 2) * scale_y));
            }
        }
    }
    /* Odd or even like the width, so that the unturned picture stays on whole pixels. */
    const int side = (int)ceil(2 * reach);
    return side + (side + cell->scaled_width) % 2;
}

/* Adds the colour at (x, y) from the scaled cell's centre, weighted by its alpha. */
static void add_sample(const cell_t *cell, double x, double y, double sums[CHANNELS])
{
    const double across = x / cell->scaled_width + 0.5;
    const double down = y / cell->scaled_height + 0.5;

    if (across >= 0 && across < 1 && down >= 0 && down < 1) {
        const int column = (int)fmin(cell->x + across * cell->width, cell->image->width - 1);
        const int row = (int)fmin(cell->y + down * cell->height, cell->image->height - 1);
        const uint8_t *pixel = cell->image->pixels[row * cell->image->width + column];

        for (int channel = RED; channel <= BLUE; channel++) {
            sums[channel] += pixel[channel] * pixel[ALPHA];
        }
        sums[ALPHA] += pixel[ALPHA];
    }
}

image_t cell_render(const cell_t *cell, int width, int height, double turn)
{
    const image_t out = {width, height, allocate((size_t)width * (size_t)height, CHANNELS)};
    const double sine = sin(2 * M_PI * turn), cosine = cos(2 * M_PI * turn);
    const double shrink =
        fmax(cell->width / cell->scaled_width, cell->height / cell->scaled_height);
    const int samples = (int)fmax(ceil(shrink), SAMPLES_MIN);

    for (int i = 0; i < width * height; i++) {
        const int column = i % width, row = i / width;
        double sums[CHANNELS] = {0};

        for (int down = 0; down < samples; down++) {
            for (int across = 0; across < samples; across++) {
                const double x = column + (across + 0.5) / samples - width / 2.0;
                const double y = row + (down + 0.5) / samples - height / 2.0;
                add_sample(cell, x * cosine + y * sine, y * cosine - x * sine, sums);
            }
        }
        for (int channel = RED; channel <= BLUE && sums[ALPHA] > 0; channel++) {
            out.pixels[i][channel] = (uint8_t)lround(sums[channel] / sums[ALPHA]);
        }
        out.pixels[i][ALPHA] = (uint8_t)lround(sums[ALPHA] / (samples * samples));
    }
    return out;
}

/* image.h - pictures in memory: reading, scaling and turning them. */
#ifndef TOOLS_ASSETS_IMAGE_H
#define TOOLS_ASSETS_IMAGE_H

#include "tools/assets/bytes.h"

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };
enum { IMAGE_SIDE_MAX = 16384 };

/* Free `pixels` when done. Alpha is not premultiplied. */
typedef struct {
    int width, height;
    uint8_t (*pixels)[CHANNELS];
} image_t;

/* Each returns NULL, or what went wrong. A size of 0 by 0 is the drawing's own. */
const char *image_from_png(const bytes_t *file, image_t *out);
const char *image_from_svg(const char *path, int width, int height, image_t *out);

/* A pixel as 0xAARRGGBB; 0 outside the image. */
uint32_t image_argb_at(const image_t *image, int x, int y);
/* Channel by channel, as a tint does. */
uint32_t argb_multiply(uint32_t a, uint32_t b);

/* A part of an image, and the size that it is to have. */
typedef struct {
    const image_t *image;
    double x, y, width, height;
    int scaled_width, scaled_height;
} cell_t;

/* The side of the smallest square that holds the scaled cell at any angle about its centre. */
int cell_turning_side(const cell_t *cell);

/* A new image with the scaled cell at its centre, turned clockwise by a fraction of a turn. */
image_t cell_render(const cell_t *cell, int width, int height, double turn);

#endif

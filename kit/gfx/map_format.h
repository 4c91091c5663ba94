/* map_format.h - how a level is stored; shared by the renderer and the asset tool.
 *
 * Everything is reached by a pointer or an index, so equal things are stored once: columns,
 * palettes, pixels and tags, and a tileset that several levels use. */
#ifndef KIT_GFX_MAP_FORMAT_H
#define KIT_GFX_MAP_FORMAT_H

#include "kit/gfx/map.h"

enum {
    MAP_SIDE_MAX = INT16_MAX, /* in pixels */
    MAP_CELLS_MAX = 1 << 19,  /* of all the layers together */
    MAP_LAYERS_MAX = 16,
    TILE_SIDE_MAX = 128,
    PARALLAX_ONE = 256,
};

/* How a tile looks. The first two only save time, but must be true if they are set. */
enum {
    TILE_OPAQUE = 1, /* no pixel is at all transparent */
    TILE_FLAT = 2,   /* every pixel is palette[0], and `pixels` may be NULL */
    TILE_SOLID = 4,
};

typedef struct {
    uint16_t tile;   /* its number; its own animation is ignored */
    uint16_t end_ms; /* from the start of the animation; the last frame's is not 0 */
} tile_frame_t;

typedef struct {
    /* Row by row. With 4 or 8 bits, a pixel is an index into `palette`: the left one of two is in
     * a byte's low bits, and each row starts a new byte. With 32, a pixel is a color_t. */
    const void *pixels;
    const color_t *palette;
    const map_tags_t *tags;
    uint8_t bits;
    uint8_t flags;
    uint8_t first_frame, frame_count; /* among the tileset's frames; no frames if it is still */
} tile_t;

typedef struct {
    int16_t tile_width, tile_height; /* equal, if any tile is flipped diagonally */
    int16_t tile_count;              /* at most TILE_NUMBER_MASK */
    const tile_t *tiles;             /* tile 1 comes first */
    const tile_frame_t *frames;
} tileset_t;

/* A column is runs of equal tiles from the top, which add up to at least the layer's rows. A run
 * is a tile with its flips, and above them its length less one. */
enum { RUN_LENGTH_SHIFT = 13, RUN_LENGTH_MAX = 8, RUN_TILE_MASK = (1 << RUN_LENGTH_SHIFT) - 1 };

enum {
    LAYER_HIDDEN = 1,
    LAYER_SOLID = 2, /* every tile in it is solid */
    LAYER_REPEATS_X = 4,
    LAYER_REPEATS_Y = 8,
};

/* Its top left corner is on the screen at x - floor(camera_x * parallax_x / PARALLAX_ONE). */
typedef struct map_layer {
    const tileset_t *tileset;
    const uint16_t *column_starts; /* where each column begins in `runs` */
    const uint16_t *runs;
    const map_tags_t *tags;
    int16_t columns, rows; /* at least 1 */
    int16_t x, y;
    int16_t parallax_x, parallax_y;
    uint8_t transparency; /* 0 is opaque */
    uint8_t flags;
} map_layer_t;

#endif

/* random_level.h - a level made by chance, both as the kit stores it and as plain arrays. */
#ifndef TESTS_GFX_RANDOM_LEVEL_H
#define TESTS_GFX_RANDOM_LEVEL_H

#include "kit/base/random.h"
#include "kit/gfx/map_format.h"

enum { PLAIN_LAYERS = 3, PLAIN_TILES = 8, PLAIN_SIDE_PX = 16, PLAIN_COLUMNS = 48, PLAIN_ROWS = 20 };

typedef struct {
    color_t pixels[PLAIN_TILES][PLAIN_SIDE_PX][PLAIN_SIDE_PX];
    uint16_t cells[PLAIN_ROWS][PLAIN_COLUMNS];

    tileset_t tileset;
    tile_t tiles[PLAIN_TILES];
    tile_frame_t frames[3];
    color_t palettes[PLAIN_TILES][16];
    uint32_t packed[PLAIN_TILES][PLAIN_SIDE_PX * PLAIN_SIDE_PX];
    uint16_t column_starts[PLAIN_COLUMNS], runs[PLAIN_ROWS * PLAIN_COLUMNS];
} plain_layer_t;

typedef struct {
    plain_layer_t plain[PLAIN_LAYERS];
    map_layer_t layers[PLAIN_LAYERS];
    map_level_t level;
    map_t map;
    int camera_x, camera_y;
    uint32_t ticks;
} random_level_t;

void random_level_make(random_level_t *level, random_t *dice);
/* Moves the camera and the clock, and may change tiles. */
void random_level_play(random_level_t *level, random_t *dice);

/* The colour of a layer at a pixel of the screen, from the plain arrays. */
color_t random_level_color(const random_level_t *level, int index, int x, int y);

#endif

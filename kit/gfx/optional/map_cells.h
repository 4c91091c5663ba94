/* map_cells.h - finds the tile in a cell of a map, changes included. */
#ifndef KIT_GFX_OPTIONAL_MAP_CELLS_H
#define KIT_GFX_OPTIONAL_MAP_CELLS_H

#include "kit/gfx/map_format.h"

/* For code that runs too seldom for speed to matter: the compiler makes it small. */
#define SELDOM __attribute__((cold))

/* A change is a tile, and above it the place of its cell. Places count along the rows of each
 * layer in turn, and a map keeps its changes in their order. */
enum { CHANGE_PLACE_SHIFT = RUN_LENGTH_SHIFT };

static inline int floor_divide(int value, int by)
{
    return (value < 0 ? value - by + 1 : value) / by;
}

static inline bool layer_has_row(const map_layer_t *layer, int row)
{
    return layer->flags & LAYER_REPEATS_Y || (row >= 0 && row < layer->rows);
}

/* The place of any cell, or -1 if it lies outside a layer that does not repeat. */
int gfx_map_place(const map_level_t *level, const map_layer_t *layer, int column, int row);

/* The tiles of `count` cells along a row, inside the layer or not. */
void gfx_map_read_cells(const map_t *map, const map_layer_t *layer, int column, int row, int count,
                        uint16_t *out);

#endif

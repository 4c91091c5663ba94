/* paint_tile.h - the pixels of one tile. */
#ifndef KIT_GFX_OPTIONAL_PAINT_TILE_H
#define KIT_GFX_OPTIONAL_PAINT_TILE_H

#include "kit/gfx/map_format.h"
#include "kit/gfx/paint.h"

#define TILE_CLEAR ((color_t)ALPHA_OPAQUE << STYLE_TRANSPARENCY_SHIFT)
#define TILE_MANY_COLORS UINT32_MAX

/* Paints the part of a flipped tile that has its own pixel (patch->x, patch->y) at the top left. */
void gfx_paint_tile(const patch_t *patch, const map_layer_t *layer, const tile_t *tile, int flips);

/* The one colour of row `y` of a flipped tile. It may be TILE_MANY_COLORS even if there is one. */
color_t gfx_tile_row_color(const tileset_t *tileset, const tile_t *tile, int flips, int y);

#endif

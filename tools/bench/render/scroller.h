/* scroller.h - a screen full of patterned tiles, under a score line and ten sprites. The renderer
 * and the firmware are both measured on it. */
#ifndef TOOLS_BENCH_RENDER_SCROLLER_H
#define TOOLS_BENCH_RENDER_SCROLLER_H

#include "kit/gfx/map_format.h"

enum { SCROLLER_TILES = 8, SCROLLER_TILE_PX = 16, SCROLLER_COLUMNS = 64, SCROLLER_ROWS = 17 };

/* The level is worked out, not converted, so that another library can be given the same one. */
typedef struct {
    color_t palettes[SCROLLER_TILES][16];
    uint8_t pixels[SCROLLER_TILES][SCROLLER_TILE_PX][SCROLLER_TILE_PX / 2];
    tile_t tiles[SCROLLER_TILES];
    tileset_t tileset;
    uint16_t column_starts[SCROLLER_COLUMNS], runs[SCROLLER_COLUMNS * SCROLLER_ROWS];
    map_layer_t layer;
    map_level_t level;
    map_t map;
} scroller_t;

void scroller_start(scroller_t *scroller);
void scroller_draw(const scroller_t *scroller, gfx_t *gfx, const sprite_t *sprite,
                   const font_t *font, int camera_x, int frame);

#endif

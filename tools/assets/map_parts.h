/* map_parts.h - the parts of the MAP converter. Each writes C in the form of
 * kit/gfx/map_format.h, and returns an expression that points at what it wrote. */
#ifndef TOOLS_ASSETS_MAP_PARTS_H
#define TOOLS_ASSETS_MAP_PARTS_H

#include "kit/gfx/map_format.h"
#include "tools/assets/image.h"
#include "tools/assets/tiled_file.h"

#define NO_TINT 0xFFFFFFFFu

/* A tile of one of the map's tilesets, or a piece of an image layer. */
typedef struct {
    const image_t *image; /* NULL where a collection has a gap */
    int x, y, width, height;
    element_t tileset, element; /* the second is NULL unless Tiled says something of this tile */
    uint32_t first_gid;
    bool is_placed;
    int number; /* in the level; 0 if it is left out */
} source_tile_t;

typedef struct {
    const output_t *output;
    element_t root;
    int tile_width, tile_height;
    GArray *tiles;      /* of source_tile_t, by Tiled's number less one */
    GPtrArray *objects; /* of element_t, in the level's order */
} source_map_t;

/* What a layer has from the groups around it, and from itself. */
typedef struct {
    double x, y, parallax_x, parallax_y, opacity;
    uint32_t tint;
    bool is_hidden, is_solid;
} placing_t;

/* map_tags.c */

/* Writes a const array, unless any map so far has an equal one. */
const char *map_array(const source_map_t *map, const char *type, const char *items);
color_t map_color(uint32_t argb);
/* `elements` are an element and then those that it inherits from; any may be NULL. */
const char *map_tags(const source_map_t *map, const element_t *elements, int count, int tile);
bool map_says_solid(element_t element, bool otherwise);

/* map_sources.c */

void map_load_tilesets(source_map_t *map);
const image_t *map_load_image(element_t element);
/* The tile that a cell or an object shows, which must exist. */
source_tile_t *map_source_tile(const source_map_t *map, element_t user, uint32_t gid);
/* Marks a tile, and those of its animation, as needed in the level. */
void map_place_tile(const source_map_t *map, element_t layer, uint32_t gid);
void map_number_tiles(const source_map_t *map, bool only_placed);
/* A cell as the kit has it. */
int map_kit_tile(const source_map_t *map, uint32_t gid);

/* map_tileset.c */

/* Of those `tiles` that have a number. They are in its order, and all of this size. */
const char *map_tileset(const source_map_t *map, const GArray *tiles, int width, int height,
                        uint32_t tint);

/* map_layers.c */

placing_t map_placing(const source_map_t *map, element_t layer);
/* `elements` are those of tile layers and image layers. */
const char *map_layers(const source_map_t *map, const GPtrArray *elements, bool only_placed);

/* map_objects.c */

const char *map_objects(const source_map_t *map);

#endif

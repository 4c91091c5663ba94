/* map.h - tile maps: levels made in Tiled, drawn as one item however many tiles show.
 *
 *     map_start(&state->map, &level_1);                            in `start`
 *     if (!map_is_solid(&state->map, hero)) { ... }                in `update`
 *     gfx_map(gfx, &state->map, camera_x, camera_y, state->ticks); in `draw`
 *
 * Places are in pixels from the map's top left corner. Layers count from 0, at the back. */
#ifndef KIT_GFX_MAP_H
#define KIT_GFX_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/linkage.h"
#include "kit/base/rect.h"
#include "kit/gfx/gfx.h"

KIT_BEGIN_C

/* Every image has these, so the linker must not know them by names that a game may use. */
#define map_start discade_map_start
#define map_is_solid discade_map_is_solid
#define map_layer discade_map_layer
#define map_tile discade_map_tile
#define map_tile_tags discade_map_tile_tags
#define map_set_tile discade_map_set_tile
#define map_object discade_map_object
#define map_is_type discade_map_is_type
#define map_number discade_map_number
#define map_text discade_map_text

/* A custom property. A bool is 0 or 1, a colour is a color_t and a fraction is rounded. */
typedef struct {
    const char *name;
    const char *text; /* "" unless it is text */
    int32_t number;
} map_property_t;

/* What Tiled says of a level, a layer, a tile or an object. No pointer to tags or text is NULL. */
typedef struct {
    const char *name;
    const char *type; /* Tiled also calls it the class */
    const map_property_t *properties;
    uint16_t property_count;
    uint16_t tile; /* the one that a tile object shows, or 0 */
} map_tags_t;

typedef struct {
    rect_t rect; /* a point has no size */
    const map_tags_t *tags;
} map_object_t;

/* What a MAP line makes. It is const: a map_t holds the changes. */
typedef struct {
    int16_t width, height; /* in pixels */
    int16_t tile_width, tile_height;
    int16_t layer_count, object_count;
    const map_object_t *objects;
    const map_tags_t *tags;
    color_t background; /* behind layer 0; invisible if the level has none */

    const struct map_layer *layers; /* the renderer's: see map_format.h */
} map_level_t;

/* A tile is its number, from 1, plus any of these. 0 is no tile. As in Tiled, the diagonal flip
 * comes first; it swaps x and y. */
enum {
    TILE_NUMBER_MASK = 0x3FF,
    TILE_FLIP_X = 0x400,
    TILE_FLIP_Y = 0x800,
    TILE_FLIP_DIAGONAL = 0x1000,
};

enum { MAP_CHANGES_MAX = 512 };

/* A level in play. Keep it in the game's state. */
typedef struct {
    const map_level_t *level;

    int change_count;
    uint32_t changes[MAP_CHANGES_MAX];
} map_t;

/* Begins the level, with no tile changed. */
void map_start(map_t *map, const map_level_t *level);

/* Draws the part of the map that has (camera_x, camera_y) at the screen's top left corner.
 * `ticks` is the clock of animated tiles. It takes two items and 200 of GFX_TEXT_BYTES_MAX. */
void gfx_map(gfx_t *gfx, const map_t *map, int camera_x, int camera_y, uint32_t ticks);
/* Only layers `first` to `last`, so that sprites can go between layers. */
void gfx_map_layers(gfx_t *gfx, const map_t *map, int camera_x, int camera_y, uint32_t ticks,
                    int first, int last);

/* Whether any solid tile overlaps `rect`. Nothing is solid outside the map or in a layer with
 * parallax. */
bool map_is_solid(const map_t *map, rect_t rect);

/* The number of the first layer of that name, or -1. */
int map_layer(const map_t *map, const char *name);
/* The tile at a pixel; 0 outside the layer. */
int map_tile(const map_t *map, int layer, int x, int y);
/* The tags of the tile at a pixel; empty ones where there is no tile. */
const map_tags_t *map_tile_tags(const map_t *map, int layer, int x, int y);
/* Changes the tile at a pixel. False, with nothing changed, if there is no such place or tile, or
 * if MAP_CHANGES_MAX places already differ from the level. */
bool map_set_tile(map_t *map, int layer, int x, int y, int tile);

/* The first object with that name or type, or NULL. */
const map_object_t *map_object(const map_t *map, const char *name_or_type);

bool map_is_type(const map_tags_t *tags, const char *type);
/* A property's value, or `otherwise` if there is none of that name. */
int map_number(const map_tags_t *tags, const char *name, int otherwise);
const char *map_text(const map_tags_t *tags, const char *name, const char *otherwise);

KIT_END_C

#endif

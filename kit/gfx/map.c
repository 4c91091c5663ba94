/* What a game asks of a map, and the changes that it makes. */
#include "kit/gfx/map.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/gfx/map_cells.h"

void map_start(map_t *map, const map_level_t *level)
{
    map->level = level;
    map->change_count = 0;
}

int map_first_place(const map_level_t *level, const map_layer_t *layer)
{
    int place = 0;

    for (const map_layer_t *before = level->layers; before != layer; before++) {
        place += before->columns * before->rows;
    }
    return place;
}

/* Brings a cell into a layer that repeats. False if it lies outside one that does not. */
static bool bring_inside(const map_layer_t *layer, int *column, int *row)
{
    if (layer->flags & LAYER_REPEATS_X) {
        *column = int_wrap(*column, layer->columns);
    }
    if (layer->flags & LAYER_REPEATS_Y) {
        *row = int_wrap(*row, layer->rows);
    }
    return *column >= 0 && *column < layer->columns && *row >= 0 && *row < layer->rows;
}

static uint32_t place_of(const map_t *map, const map_layer_t *layer, int column, int row)
{
    return (uint32_t)(map_first_place(map->level, layer) + row * layer->columns + column);
}

/* Finds where the change of a place is, or would go. True if there is one. */
static bool find_change(const map_t *map, uint32_t place, int *index)
{
    int low = 0;

    for (int high = map->change_count; low < high;) {
        const int middle = (low + high) / 2;

        if (map->changes[middle] >> CHANGE_PLACE_SHIFT < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *index = low;
    return low < map->change_count && map->changes[low] >> CHANGE_PLACE_SHIFT == place;
}

static int stored_tile(const map_layer_t *layer, int column, int row)
{
    const uint16_t *run = layer->runs + layer->column_starts[column];

    while ((row -= (*run >> RUN_LENGTH_SHIFT) + 1) >= 0) {
        run++;
    }
    return *run & RUN_TILE_MASK;
}

int map_cell(const map_t *map, const map_layer_t *layer, int column, int row)
{
    int index;

    if (!bring_inside(layer, &column, &row)) {
        return 0;
    }
    if (map->change_count > 0 && find_change(map, place_of(map, layer, column, row), &index)) {
        return map->changes[index] & RUN_TILE_MASK;
    }
    return stored_tile(layer, column, row);
}

static int column_at(const map_layer_t *layer, int x)
{
    return floor_divide(x - layer->x, layer->tileset->tile_width);
}

static int row_at(const map_layer_t *layer, int y)
{
    return floor_divide(y - layer->y, layer->tileset->tile_height);
}

static bool has_layer(const map_t *map, int layer)
{
    return layer >= 0 && layer < map->level->layer_count;
}

int map_tile(const map_t *map, int layer, int x, int y)
{
    if (!has_layer(map, layer)) {
        return 0;
    }
    const map_layer_t *cells = &map->level->layers[layer];
    return map_cell(map, cells, column_at(cells, x), row_at(cells, y));
}

const map_tags_t *map_tile_tags(const map_t *map, int layer, int x, int y)
{
    static const map_tags_t none = {.name = "", .type = ""};
    const int number = map_tile(map, layer, x, y) & TILE_NUMBER_MASK;

    return number == 0 ? &none : map->level->layers[layer].tileset->tiles[number - 1].tags;
}

static bool has_tile(const tileset_t *tileset, int tile)
{
    return (tile & ~RUN_TILE_MASK) == 0 && (tile & TILE_NUMBER_MASK) <= tileset->tile_count &&
           (!(tile & TILE_FLIP_DIAGONAL) || tileset->tile_width == tileset->tile_height);
}

bool map_set_tile(map_t *map, int layer, int x, int y, int tile)
{
    if (!has_layer(map, layer)) {
        return false;
    }
    const map_layer_t *cells = &map->level->layers[layer];
    int column = column_at(cells, x), row = row_at(cells, y), index;

    if (!bring_inside(cells, &column, &row) || !has_tile(cells->tileset, tile)) {
        return false;
    }
    const uint32_t place = place_of(map, cells, column, row);
    const int had = find_change(map, place, &index);
    const int has = tile != stored_tile(cells, column, row);

    if (map->change_count + has - had > MAP_CHANGES_MAX) {
        return false;
    }
    memmove(map->changes + index + has, map->changes + index + had,
            (size_t)(map->change_count - index - had) * sizeof *map->changes);
    map->change_count += has - had;
    if (has) {
        map->changes[index] = place << CHANGE_PLACE_SHIFT | (uint32_t)tile;
    }
    return true;
}

static bool layer_is_solid(const map_t *map, const map_layer_t *layer, rect_t rect)
{
    const int left = column_at(layer, rect.x), right = column_at(layer, rect_right(rect) - 1);
    const int top = row_at(layer, rect.y), bottom = row_at(layer, rect_bottom(rect) - 1);

    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const int number = map_cell(map, layer, column, row) & TILE_NUMBER_MASK;

            if (number != 0 && (layer->flags & LAYER_SOLID ||
                                layer->tileset->tiles[number - 1].flags & TILE_SOLID)) {
                return true;
            }
        }
    }
    return false;
}

bool map_is_solid(const map_t *map, rect_t rect)
{
    for (int i = 0; i < map->level->layer_count && rect.width > 0 && rect.height > 0; i++) {
        const map_layer_t *layer = &map->level->layers[i];

        if (layer->parallax_x == PARALLAX_ONE && layer->parallax_y == PARALLAX_ONE &&
            layer_is_solid(map, layer, rect)) {
            return true;
        }
    }
    return false;
}

int map_layer(const map_t *map, const char *name)
{
    for (int i = 0; i < map->level->layer_count; i++) {
        if (strcmp(map->level->layers[i].tags->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

const map_object_t *map_object(const map_t *map, const char *name_or_type)
{
    for (int i = 0; i < map->level->object_count; i++) {
        const map_object_t *object = &map->level->objects[i];

        if (strcmp(object->tags->name, name_or_type) == 0 ||
            map_is_type(object->tags, name_or_type)) {
            return object;
        }
    }
    return NULL;
}

bool map_is_type(const map_tags_t *tags, const char *type)
{
    return strcmp(tags->type, type) == 0;
}

static const map_property_t *find_property(const map_tags_t *tags, const char *name)
{
    for (int i = 0; i < tags->property_count; i++) {
        if (strcmp(tags->properties[i].name, name) == 0) {
            return &tags->properties[i];
        }
    }
    return NULL;
}

int map_number(const map_tags_t *tags, const char *name, int otherwise)
{
    const map_property_t *property = find_property(tags, name);
    return property != NULL ? (int)property->number : otherwise;
}

const char *map_text(const map_tags_t *tags, const char *name, const char *otherwise)
{
    const map_property_t *property = find_property(tags, name);
    return property != NULL ? property->text : otherwise;
}

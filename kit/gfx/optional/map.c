/* What a game asks of a map, and the changes that it makes. */
#include "kit/gfx/map.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/gfx/optional/map_cells.h"

void map_start(map_t *map, const map_level_t *level)
{
    map->level = level;
    map->change_count = 0;
}

/* Brings a cell into a layer that repeats. */
static int wrapped(int index, int count, bool repeats)
{
    return repeats ? int_wrap(index, count) : index;
}

int gfx_map_place(const map_level_t *level, const map_layer_t *layer, int column, int row)
{
    column = wrapped(column, layer->columns, layer->flags & LAYER_REPEATS_X);
    row = wrapped(row, layer->rows, layer->flags & LAYER_REPEATS_Y);
    if (column < 0 || column >= layer->columns || row < 0 || row >= layer->rows) {
        return -1;
    }
    int place = row * layer->columns + column;

    for (const map_layer_t *before = level->layers; before != layer; before++) {
        place += before->columns * before->rows;
    }
    return place;
}

static int place_of(uint32_t change)
{
    return (int)(change >> CHANGE_PLACE_SHIFT);
}

/* Where the change of a place is, or would go. */
static int find_change(const map_t *map, int place)
{
    int low = 0;

    for (int high = map->change_count; low < high;) {
        const int middle = (low + high) / 2;

        if (place_of(map->changes[middle]) < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int stored_tile(const map_layer_t *layer, int column, int row)
{
    const uint16_t *run = layer->runs + layer->column_starts[column];

    while ((row -= (*run >> RUN_LENGTH_SHIFT) + 1) >= 0) {
        run++;
    }
    return *run & RUN_TILE_MASK;
}

void gfx_map_read_cells(const map_t *map, const map_layer_t *layer, int column, int row, int count,
                        uint16_t *out)
{
    row = wrapped(row, layer->rows, layer->flags & LAYER_REPEATS_Y);
    for (int taken; count > 0; count -= taken, column += taken, out += taken) {
        column = wrapped(column, layer->columns, layer->flags & LAYER_REPEATS_X);
        const int place = gfx_map_place(map->level, layer, column, row);

        if (place < 0) {
            *out = 0;
            taken = 1;
            continue;
        }
        taken = int_min(count, layer->columns - column);
        for (int i = 0; i < taken; i++) {
            out[i] = (uint16_t)stored_tile(layer, column + i, row);
        }
        for (int i = find_change(map, place);
             i < map->change_count && place_of(map->changes[i]) < place + taken; i++) {
            out[place_of(map->changes[i]) - place] = map->changes[i] & RUN_TILE_MASK;
        }
    }
}

static __attribute__((noinline)) int map_cell(const map_t *map, const map_layer_t *layer,
                                              int column, int row)
{
    uint16_t cell = 0;

    gfx_map_read_cells(map, layer, column, row, 1, &cell);
    return cell;
}

static __attribute__((noinline)) int column_at(const map_layer_t *layer, int x)
{
    return floor_divide(x - layer->x, layer->tileset->tile_width);
}

static __attribute__((noinline)) int row_at(const map_layer_t *layer, int y)
{
    return floor_divide(y - layer->y, layer->tileset->tile_height);
}

static bool has_layer(const map_t *map, int layer)
{
    return layer >= 0 && layer < map->level->layer_count;
}

__attribute__((noinline)) int map_tile(const map_t *map, int layer, int x, int y)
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

SELDOM bool map_set_tile(map_t *map, int layer, int x, int y, int tile)
{
    if (!has_layer(map, layer)) {
        return false;
    }
    const map_layer_t *cells = &map->level->layers[layer];
    const int column = column_at(cells, x), row = row_at(cells, y);
    const int place = gfx_map_place(map->level, cells, column, row);

    if (place < 0 || !has_tile(cells->tileset, tile)) {
        return false;
    }
    const int index = find_change(map, place);
    const int had = index < map->change_count && place_of(map->changes[index]) == place;
    const int has =
        tile != stored_tile(cells, int_wrap(column, cells->columns), int_wrap(row, cells->rows));

    if (map->change_count + has - had > MAP_CHANGES_MAX) {
        return false;
    }
    memmove(map->changes + index + has, map->changes + index + had,
            (size_t)(map->change_count - index - had) * sizeof *map->changes);
    map->change_count += has - had;
    if (has) {
        map->changes[index] = (uint32_t)place << CHANGE_PLACE_SHIFT | (uint32_t)tile;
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

SELDOM bool map_is_solid(const map_t *map, rect_t rect)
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

SELDOM int map_layer(const map_t *map, const char *name)
{
    for (int i = 0; i < map->level->layer_count; i++) {
        if (strcmp(map->level->layers[i].tags->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

SELDOM const map_object_t *map_object(const map_t *map, const char *name_or_type)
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

static SELDOM const map_property_t *find_property(const map_tags_t *tags, const char *name)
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

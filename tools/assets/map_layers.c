/* Tile layers, and image layers, which are cut into tiles of their own. */
#include <math.h>
#include <string.h>

#include "kit/base/maths.h"
#include "tools/assets/map_parts.h"

enum { PIECE_SIDE = 16 }; /* of an image layer's tiles, where it has the choice */

typedef struct {
    element_t element;
    int columns, rows;
    uint32_t *cells; /* first as Tiled has them, then as the kit does */
    const char *tileset;
} layer_t;

placing_t map_placing(const source_map_t *map, element_t layer)
{
    if (layer == map->root) {
        return (placing_t){.parallax_x = 1, .parallax_y = 1, .opacity = 1, .tint = NO_TINT};
    }
    const placing_t group = map_placing(map, layer->parent);

    if (strcmp(tiled_text(layer, "mode", "normal"), "normal") != 0) {
        tiled_refuse(layer, "blend modes are not supported");
    }
    return (placing_t){.x = group.x + tiled_real(layer, "offsetx", 0),
                       .y = group.y + tiled_real(layer, "offsety", 0),
                       .parallax_x = group.parallax_x * tiled_real(layer, "parallaxx", 1),
                       .parallax_y = group.parallax_y * tiled_real(layer, "parallaxy", 1),
                       .opacity = group.opacity * CLAMP(tiled_real(layer, "opacity", 1), 0, 1),
                       .tint = argb_multiply(group.tint, tiled_color(layer, "tintcolor", NO_TINT)),
                       .is_hidden = group.is_hidden || tiled_real(layer, "visible", 1) == 0,
                       .is_solid = map_says_solid(layer, group.is_solid)};
}

static void check_cells(int count)
{
    if (count > MAP_CELLS_MAX) {
        tiled_refuse(NULL, "its layers have more than %d cells in all", MAP_CELLS_MAX);
    }
}

static void read_tile_layer(const source_map_t *map, layer_t *layer)
{
    layer->columns = tiled_whole(layer->element, "width", 0, 1, MAP_SIDE_MAX / map->tile_width);
    layer->rows = tiled_whole(layer->element, "height", 0, 1, MAP_SIDE_MAX / map->tile_height);
    check_cells(layer->columns * layer->rows);
    layer->cells = tiled_cells(layer->element, layer->columns * layer->rows);
    for (int i = 0; i < layer->columns * layer->rows; i++) {
        if (layer->cells[i] & GID_MASK) {
            map_place_tile(map, layer->element, layer->cells[i]);
        }
    }
}

static void finish_tile_layer(const source_map_t *map, layer_t *layer)
{
    for (int i = 0; i < layer->columns * layer->rows; i++) {
        layer->cells[i] = (uint32_t)map_kit_tile(map, layer->cells[i]);
    }
    layer->tileset = map_tileset(map, map->tiles, map->tile_width, map->tile_height,
                                 map_placing(map, layer->element).tint);
}

/* A picture that repeats must be a whole number of pieces long. */
static int piece_side(int length, bool repeats)
{
    int side = PIECE_SIDE;

    while (repeats && length % side != 0) {
        side = side < PIECE_SIDE ? side - 1 : side < TILE_SIDE_MAX ? side + 1 : PIECE_SIDE - 1;
    }
    return side;
}

static bool look_alike(const source_tile_t *a, const source_tile_t *b)
{
    for (int i = 0; i < a->width * a->height; i++) {
        const int x = i % a->width, y = i / a->width;

        if (map_color(image_argb_at(a->image, a->x + x, a->y + y)) !=
            map_color(image_argb_at(b->image, b->x + x, b->y + y))) {
            return false;
        }
    }
    return true;
}

/* The number of an equal piece among `pieces`, which gain it if need be. A clear one is 0. */
static uint32_t number_piece(element_t layer, GArray *pieces, source_tile_t piece)
{
    source_tile_t clear = piece;

    clear.x = piece.image->width;
    if (look_alike(&piece, &clear)) {
        return 0;
    }
    for (unsigned i = 0; i < pieces->len; i++) {
        if (look_alike(&piece, &g_array_index(pieces, source_tile_t, i))) {
            return i + 1;
        }
    }
    if (pieces->len == TILE_NUMBER_MASK) {
        tiled_refuse(layer, "its picture has more than %d different pieces of %dx%d",
                     TILE_NUMBER_MASK, piece.width, piece.height);
    }
    piece.number = (int)pieces->len + 1;
    g_array_append_val(pieces, piece);
    return pieces->len;
}

static void read_image_layer(const source_map_t *map, layer_t *layer)
{
    static const image_t nothing = {0};
    const element_t element = layer->element, picture = tiled_child(element, "image");
    const bool is_empty = !*tiled_text(picture, "source", "") && !tiled_child(picture, "data");
    const image_t *image = is_empty ? &nothing : map_load_image(picture);
    const int width = piece_side(image->width, tiled_real(element, "repeatx", 0) != 0);
    const int height = piece_side(image->height, tiled_real(element, "repeaty", 0) != 0);
    GArray *pieces = tiled_array(sizeof(source_tile_t));

    layer->columns = int_max((image->width + width - 1) / width, 1);
    layer->rows = int_max((image->height + height - 1) / height, 1);
    check_cells(layer->columns * layer->rows);
    layer->cells = tiled_allocate((size_t)layer->columns * (size_t)layer->rows, sizeof(uint32_t));
    for (int i = 0; i < layer->columns * layer->rows; i++) {
        const source_tile_t piece = {image, i % layer->columns * width, i / layer->columns * height,
                                     width, .height = height};

        layer->cells[i] = number_piece(element, pieces, piece);
    }
    layer->tileset = map_tileset(map, pieces, width, height, map_placing(map, element).tint);
}

/* Adds a column to `runs`, unless `starts` knows of an equal one, and returns where it begins. */
static unsigned add_column(const layer_t *layer, int column, GString *runs, unsigned *run_count,
                           GHashTable *starts)
{
    GString *own = tiled_string();
    unsigned count = 0;

    for (int row = 0, length; row < layer->rows; row += length, count++) {
        const uint32_t *cell = &layer->cells[row * layer->columns + column];

        for (length = 1; length < int_min(RUN_LENGTH_MAX, layer->rows - row) &&
                         cell[length * layer->columns] == *cell;) {
            length++;
        }
        g_string_append_printf(own, "%u,", *cell | (unsigned)(length - 1) << RUN_LENGTH_SHIFT);
    }
    if (!g_hash_table_contains(starts, own->str)) {
        if (*run_count > UINT16_MAX) {
            tiled_refuse(layer->element, "has more than %d runs of equal tiles down its columns",
                         UINT16_MAX);
        }
        g_hash_table_insert(starts, own->str, g_memdup2(run_count, sizeof *run_count));
        g_string_append(runs, own->str);
        *run_count += count;
    }
    return *(unsigned *)g_hash_table_lookup(starts, own->str);
}

static const char *describe_cells(const source_map_t *map, const layer_t *layer)
{
    GHashTable *starts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    GString *runs = tiled_string(), *column_starts = tiled_string();
    unsigned run_count = 0;

    for (int column = 0; column < layer->columns; column++) {
        g_string_append_printf(column_starts, "%u,",
                               add_column(layer, column, runs, &run_count, starts));
    }
    g_hash_table_unref(starts);

    const char *all_runs = map_array(map, "uint16_t", runs->str);
    return tiled_format(".columns = %d, .rows = %d, .runs = %s, .column_starts = %s",
                        layer->columns, layer->rows, all_runs,
                        map_array(map, "uint16_t", column_starts->str));
}

static const char *describe_layer(const source_map_t *map, const layer_t *layer)
{
    const element_t element = layer->element;
    const placing_t placing = map_placing(map, element);
    const char *cells = describe_cells(map, layer);
    const int flags = (placing.is_hidden ? LAYER_HIDDEN : 0) |
                      (placing.is_solid ? LAYER_SOLID : 0) |
                      (tiled_real(element, "repeatx", 0) != 0 ? LAYER_REPEATS_X : 0) |
                      (tiled_real(element, "repeaty", 0) != 0 ? LAYER_REPEATS_Y : 0);

    return tiled_format(
        "\n    {.tileset = %s, %s, .tags = %s,\n     .x = %d, .y = %d, .parallax_x = %d, "
        ".parallax_y = %d, .transparency = %ld, .flags = %d},",
        layer->tileset, cells, map_tags(map, &element, 1, 0),
        tiled_short(element, "offset", placing.x), tiled_short(element, "offset", placing.y),
        tiled_short(element, "parallax factor", placing.parallax_x * PARALLAX_ONE),
        tiled_short(element, "parallax factor", placing.parallax_y * PARALLAX_ONE),
        lround((1 - placing.opacity) * ALPHA_OPAQUE), flags);
}

const char *map_layers(const source_map_t *map, const GPtrArray *elements, bool only_placed)
{
    layer_t layers[MAP_LAYERS_MAX] = {0};
    GString *items = tiled_string();
    int cell_count = 0;

    if (elements->len > MAP_LAYERS_MAX) {
        tiled_refuse(NULL, "has %u layers of tiles and pictures, and the limit is %d",
                     elements->len, MAP_LAYERS_MAX);
    }
    for (unsigned i = 0; i < elements->len; i++) {
        layers[i].element = elements->pdata[i];
        (tiled_is(layers[i].element, "layer") ? read_tile_layer : read_image_layer)(map,
                                                                                    layers + i);
        cell_count += layers[i].columns * layers[i].rows;
        check_cells(cell_count);
    }
    map_number_tiles(map, only_placed);
    for (unsigned i = 0; i < elements->len; i++) {
        if (tiled_is(layers[i].element, "layer")) {
            finish_tile_layer(map, &layers[i]);
        }
        g_string_append(items, describe_layer(map, &layers[i]));
    }
    return map_array(map, "map_layer_t", items->str);
}

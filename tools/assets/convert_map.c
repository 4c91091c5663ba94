/* MAP: writes out a map from Tiled as a map_level_t. */
#include <string.h>

#include "tools/assets/map_parts.h"

/* Groups are flattened. */
static void gather(source_map_t *map, element_t group, GPtrArray *layers)
{
    FOR_EACH_CHILD (child, group, NULL) {
        if (tiled_is(child, "layer") || tiled_is(child, "imagelayer")) {
            g_ptr_array_add(layers, (void *)child);
        } else if (tiled_is(child, "object")) {
            g_ptr_array_add(map->objects, (void *)child);
        } else if (tiled_is(child, "group") || tiled_is(child, "objectgroup")) {
            gather(map, child, layers);
        }
    }
}

static source_map_t read_map(element_t root, const output_t *output)
{
    const char *orientation = tiled_text(root, "orientation", "orthogonal");

    if (strcmp(orientation, "orthogonal") != 0) {
        tiled_refuse(root, "is %s, and only orthogonal maps are supported", orientation);
    }
    if (tiled_real(root, "infinite", 0) != 0) {
        tiled_refuse(root, "infinite maps are not supported; turn off Infinite in Map Properties");
    }
    return (source_map_t){.output = output,
                          .root = root,
                          .tile_width = tiled_whole(root, "tilewidth", 0, 1, TILE_SIDE_MAX),
                          .tile_height = tiled_whole(root, "tileheight", 0, 1, TILE_SIDE_MAX),
                          .tiles = tiled_array(sizeof(source_tile_t)),
                          .objects = tiled_list()};
}

static void write_level(const asset_t *asset, source_map_t *map)
{
    const int columns = tiled_whole(map->root, "width", 0, 1, MAP_SIDE_MAX / map->tile_width);
    const int rows = tiled_whole(map->root, "height", 0, 1, MAP_SIDE_MAX / map->tile_height);
    GPtrArray *elements = tiled_list();

    gather(map, map->root, elements);
    if (map->objects->len > INT16_MAX) {
        tiled_refuse(NULL, "has more than %d objects", INT16_MAX);
    }
    map_load_tilesets(map);

    const char *layers = map_layers(map, elements, asset->trim);
    const char *objects = map_objects(map);
    const char *tags = map_tags(map, &map->root, 1, 0);

    fprintf(map->output->header, "extern const map_level_t %s; /* %dx%d tiles of %dx%d */\n",
            asset->symbol, columns, rows, map->tile_width, map->tile_height);
    fprintf(map->output->source,
            "const map_level_t %s = {\n    .width = %d, .height = %d, .tile_width = %d, "
            ".tile_height = %d, .background = %u,\n    .layers = %s, .layer_count = %u, "
            ".objects = %s, .object_count = %u, .tags = %s};\n",
            asset->symbol, columns * map->tile_width, rows * map->tile_height, map->tile_width,
            map->tile_height, map_color(tiled_color(map->root, "backgroundcolor", 0)), layers,
            elements->len, objects, map->objects->len, tags);
}

const char *convert_map(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    tiled_begin(asset, output);

    source_map_t map = read_map(tiled_parse(asset->path, file, "map"), output);

    /* Not for every game, since one without a map may have a map_t of its own. */
    fputs("#include \"kit/gfx/map.h\"\n", output->header);
    fputs("\n#include <stddef.h>\n#include \"kit/gfx/map_format.h\"\n", output->source);
    write_level(asset, &map);
    tiled_end();
    return NULL;
}

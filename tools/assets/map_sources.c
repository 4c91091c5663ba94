/* The tiles of a map's tilesets: where each is in its picture, and its number in the level. */
#include <stdlib.h>

#include "tools/assets/map_parts.h"

enum { SOURCE_TILES_MAX = 1 << 18 };

const image_t *map_load_image(element_t element)
{
    if (*tiled_text(element, "source", "") == '\0') {
        tiled_refuse(element, "a picture that is stored inside the file is not supported");
    }
    const bytes_t file = tiled_read(element, "source");
    const uint32_t clear = tiled_color(element, "trans", 0);
    image_t *image = tiled_allocate(1, sizeof *image);
    const char *error = image_from_png(&file, image);

    if (error != NULL) {
        tiled_refuse(element, "%s: %s", tiled_path(element, "source"), error);
    }
    tiled_keep(image->pixels, free);
    for (int i = 0; i < image->width * image->height; i++) {
        if (image_argb_at(image, i % image->width, i / image->width) == clear) {
            image->pixels[i][ALPHA] = 0;
        }
    }
    return image;
}

static source_tile_t *tile_at(const source_map_t *map, uint32_t gid)
{
    return &g_array_index(map->tiles, source_tile_t, (gid & GID_MASK) - 1);
}

static source_tile_t *add_tile(source_map_t *map, element_t tileset, int first_gid, int id)
{
    const unsigned gid = (unsigned)(first_gid + id);

    if (gid > SOURCE_TILES_MAX) {
        tiled_refuse(tileset, "the map's tilesets have more than %d tiles", SOURCE_TILES_MAX);
    }
    g_array_set_size(map->tiles, MAX(map->tiles->len, gid));
    tile_at(map, gid)->tileset = tileset;
    tile_at(map, gid)->first_gid = (uint32_t)first_gid;
    return tile_at(map, gid);
}

static void cut_sheet(source_map_t *map, element_t tileset, int first_gid)
{
    const image_t *image = map_load_image(tiled_child(tileset, "image"));
    const int width = tiled_whole(tileset, "tilewidth", 0, 1, IMAGE_SIDE_MAX);
    const int height = tiled_whole(tileset, "tileheight", 0, 1, IMAGE_SIDE_MAX);
    const int margin = tiled_whole(tileset, "margin", 0, 0, IMAGE_SIDE_MAX);
    const int spacing = tiled_whole(tileset, "spacing", 0, 0, IMAGE_SIDE_MAX);
    const int columns = (image->width - margin + spacing) / (width + spacing);
    const int columns_saved = tiled_whole(tileset, "columns", 0, 0, IMAGE_SIDE_MAX);
    int id = 0;

    if (columns_saved != 0 && columns_saved != columns) {
        tiled_refuse(tileset,
                     "its picture now has %d columns of tiles, not %d; open the map in Tiled, let "
                     "it adjust the tiles, and save",
                     columns, columns_saved);
    }
    for (int y = margin; y + height <= image->height; y += height + spacing) {
        for (int x = margin; x + width <= image->width; x += width + spacing) {
            *add_tile(map, tileset, first_gid, id++) = (source_tile_t){
                image, x, y, width, height, tileset, .first_gid = (uint32_t)first_gid};
        }
    }
}

static void load_own_picture(source_tile_t *tile)
{
    const image_t *image = map_load_image(tiled_child(tile->element, "image"));

    tile->image = image;
    tile->x = tiled_whole(tile->element, "x", 0, 0, image->width - 1);
    tile->y = tiled_whole(tile->element, "y", 0, 0, image->height - 1);
    tile->width = tiled_whole(tile->element, "width", image->width, 1, image->width - tile->x);
    tile->height = tiled_whole(tile->element, "height", image->height, 1, image->height - tile->y);
}

void map_load_tilesets(source_map_t *map)
{
    FOR_EACH_CHILD (entry, map->root, "tileset") {
        const int first_gid = tiled_whole(entry, "firstgid", 0, 1, SOURCE_TILES_MAX);
        const element_t tileset =
            tiled_text(entry, "source", NULL) ? tiled_open(entry, "source", "tileset") : entry;

        /* A picture that has grown since the map was saved must not reach into this tileset. */
        g_array_set_size(map->tiles, (unsigned)first_gid - 1);
        if (tiled_child(tileset, "image") != NULL) {
            cut_sheet(map, tileset, first_gid);
        }
        FOR_EACH_CHILD (element, tileset, "tile") {
            source_tile_t *tile = add_tile(map, tileset, first_gid,
                                           tiled_whole(element, "id", -1, 0, SOURCE_TILES_MAX));

            tile->element = element;
            if (tiled_child(element, "image") != NULL) {
                load_own_picture(tile);
            }
        }
    }
}

source_tile_t *map_source_tile(const source_map_t *map, element_t user, uint32_t gid)
{
    if ((gid & GID_MASK) - 1 >= map->tiles->len || tile_at(map, gid)->image == NULL) {
        tiled_refuse(user, "uses tile %u, which none of the map's tilesets has", gid & GID_MASK);
    }
    return tile_at(map, gid);
}

static bool fits_grid(const source_map_t *map, const source_tile_t *tile)
{
    return tile->width == map->tile_width && tile->height == map->tile_height;
}

void map_place_tile(const source_map_t *map, element_t layer, uint32_t gid)
{
    source_tile_t *tile = map_source_tile(map, layer, gid);

    if (gid & GID_FLIP_DIAGONAL && map->tile_width != map->tile_height) {
        tiled_refuse(layer, "turning a tile that is not square is not supported");
    }
    if (tile->is_placed) {
        return;
    }
    const element_t offset = tiled_child(tile->tileset, "tileoffset");
    const char *name = tiled_text(tile->tileset, "name", "");

    if (!fits_grid(map, tile)) {
        tiled_refuse(layer,
                     "uses a tile of %dx%d from \"%s\" on a grid of %dx%d; tiles of another size "
                     "than the map's are not supported",
                     tile->width, tile->height, name, map->tile_width, map->tile_height);
    }
    if (tiled_real(offset, "x", 0) != 0 || tiled_real(offset, "y", 0) != 0) {
        tiled_refuse(layer, "the drawing offset of \"%s\" is not supported; move the layer instead",
                     name);
    }
    tile->is_placed = true;
    FOR_EACH_CHILD (frame, tiled_child(tile->element, "animation"), "frame") {
        const int id = tiled_whole(frame, "tileid", -1, 0, SOURCE_TILES_MAX);
        map_place_tile(map, frame, tile->first_gid + (uint32_t)id);
    }
}

void map_number_tiles(const source_map_t *map, bool only_placed)
{
    int count = 0;

    for (uint32_t gid = 1; gid <= map->tiles->len; gid++) {
        count += fits_grid(map, tile_at(map, gid));
    }
    only_placed = only_placed || count > TILE_NUMBER_MASK;
    count = 0;
    for (uint32_t gid = 1; gid <= map->tiles->len; gid++) {
        source_tile_t *tile = tile_at(map, gid);

        if (only_placed ? tile->is_placed : fits_grid(map, tile)) {
            tile->number = ++count;
        }
    }
    if (count > TILE_NUMBER_MASK) {
        tiled_refuse(NULL, "uses %d different tiles, and the limit is %d", count, TILE_NUMBER_MASK);
    }
}

int map_kit_tile(const source_map_t *map, uint32_t gid)
{
    if ((gid & GID_MASK) == 0 || tile_at(map, gid)->number == 0) {
        return 0;
    }
    return tile_at(map, gid)->number | (gid & GID_FLIP_X ? TILE_FLIP_X : 0) |
           (gid & GID_FLIP_Y ? TILE_FLIP_Y : 0) |
           (gid & GID_FLIP_DIAGONAL ? TILE_FLIP_DIAGONAL : 0);
}

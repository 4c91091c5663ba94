/* Tiles as the kit stores them: in as few bits as keep their colours, with shared palettes. */
#include "kit/base/maths.h"
#include "tools/assets/map_parts.h"

enum { SMALL_PALETTE = 16, LARGE_PALETTE = 256 };

typedef struct {
    color_t colors[LARGE_PALETTE + 1];
    int count, capacity;
} palette_t;

typedef struct {
    const source_tile_t *source;
    color_t *pixels;
    palette_t *palette; /* NULL for too many colours */
    int flags;
} picture_t;

static int index_in(const palette_t *palette, color_t color)
{
    int index = 0;

    while (index < palette->count && palette->colors[index] != color) {
        index++;
    }
    return index;
}

/* Stops at one colour more than any palette takes. */
static void add_colors(palette_t *palette, const color_t *colors, int count)
{
    for (int i = 0; i < count && palette->count <= LARGE_PALETTE; i++) {
        if (index_in(palette, colors[i]) == palette->count) {
            palette->colors[palette->count++] = colors[i];
        }
    }
}

/* Adds its colours to the palette that grows least by them, or else it joins the `palettes`. */
static palette_t *share(GPtrArray *palettes, palette_t *own)
{
    palette_t *best = NULL;
    int least = own->count; /* strangers stay apart, so recoloured tiles get the same indices */

    own->capacity = own->count <= SMALL_PALETTE ? SMALL_PALETTE : LARGE_PALETTE;
    for (unsigned i = 0; i < palettes->len && least > 0; i++) {
        palette_t *other = palettes->pdata[i];
        int added = 0;

        for (int color = 0; color < own->count; color++) {
            added += index_in(other, own->colors[color]) == other->count;
        }
        if (other->capacity == own->capacity && other->count + added <= own->capacity &&
            added < least) {
            best = other;
            least = added;
        }
    }
    if (best == NULL) {
        g_ptr_array_add(palettes, own);
        return own;
    }
    add_colors(best, own->colors, own->count);
    return best;
}

static picture_t read_picture(const source_tile_t *tile, uint32_t tint, GPtrArray *palettes)
{
    const int area = tile->width * tile->height;
    picture_t picture = {tile, tiled_allocate((size_t)area, sizeof(color_t)),
                         tiled_allocate(1, sizeof(palette_t)), TILE_OPAQUE};

    for (int i = 0; i < area; i++) {
        const uint32_t argb = argb_multiply(
            image_argb_at(tile->image, tile->x + i % tile->width, tile->y + i / tile->width), tint);

        picture.pixels[i] = map_color(argb);
        picture.flags &= argb >> 24 == ALPHA_OPAQUE ? ~0 : ~TILE_OPAQUE;
    }
    add_colors(picture.palette, picture.pixels, area);
    if (picture.palette->count == 1) {
        picture.flags |= TILE_FLAT;
    } else {
        picture.palette =
            picture.palette->count > LARGE_PALETTE ? NULL : share(palettes, picture.palette);
    }
    return picture;
}

static const char *write_colors(const source_map_t *map, const color_t *colors, int count)
{
    GString *items = tiled_string();

    for (int i = 0; i < count; i++) {
        g_string_append_printf(items, "%u,", colors[i]);
    }
    return map_array(map, "color_t", items->str);
}

static const char *write_indices(const source_map_t *map, const picture_t *picture, int bits)
{
    const int width = picture->source->width, step = CHAR_BIT / bits;
    GString *items = tiled_string();

    for (int y = 0; y < picture->source->height; y++) {
        for (int x = 0; x < width; x += step) {
            const color_t *pixel = &picture->pixels[y * width + x];
            const int second = step > 1 && x + 1 < width ? index_in(picture->palette, pixel[1]) : 0;

            g_string_append_printf(items, "%d,",
                                   index_in(picture->palette, pixel[0]) | second << bits);
        }
    }
    return map_array(map, "uint8_t", items->str);
}

static const char *describe_pixels(const source_map_t *map, const picture_t *picture)
{
    const palette_t *palette = picture->palette;

    if (palette == NULL) {
        return tiled_format(
            ".bits = 32, .pixels = %s",
            write_colors(map, picture->pixels, picture->source->width * picture->source->height));
    }
    const int bits = palette->capacity == LARGE_PALETTE ? 8 : 4;
    const char *colors = write_colors(map, palette->colors, palette->count);

    return tiled_format(".bits = %d, .palette = %s, .pixels = %s", bits, colors,
                        picture->flags & TILE_FLAT ? "NULL" : write_indices(map, picture, bits));
}

/* Adds the tile's frames to the tileset's, of which there are `*count`. */
static const char *describe_animation(const source_map_t *map, const source_tile_t *tile,
                                      GString *frames, int *count)
{
    const int first = *count;
    int end_ms = 0;

    FOR_EACH_CHILD (frame, tiled_child(tile->element, "animation"), "frame") {
        const uint32_t gid =
            tile->first_gid + (uint32_t)tiled_whole(frame, "tileid", 0, 0, 1 << 20);
        const int number = map_source_tile(map, frame, gid)->number;

        end_ms += int_max(tiled_whole(frame, "duration", 0, 0, UINT16_MAX), 1);
        if (++*count > UINT8_MAX || end_ms > UINT16_MAX) {
            tiled_refuse(frame, "a map's animations may have %d frames in all, and last %d s each",
                         UINT8_MAX, UINT16_MAX / 1000);
        }
        g_string_append_printf(frames, "{%d, %d},", number ? number : tile->number, end_ms);
    }
    return *count > first
               ? tiled_format(", .first_frame = %d, .frame_count = %d", first, *count - first)
               : "";
}

static bool is_solid(element_t tile)
{
    return map_says_solid(tile, tiled_child(tiled_child(tile, "objectgroup"), "object") != NULL);
}

const char *map_tileset(const source_map_t *map, const GArray *tiles, int width, int height,
                        uint32_t tint)
{
    GPtrArray *palettes = tiled_list();
    picture_t *pictures = tiled_allocate(TILE_NUMBER_MASK, sizeof *pictures);
    GString *items = tiled_string(), *frames = tiled_string();
    int count = 0, frame_count = 0;

    for (unsigned i = 0; i < tiles->len; i++) {
        const source_tile_t *tile = &g_array_index(tiles, source_tile_t, i);

        if (tile->number != 0) {
            pictures[count++] = read_picture(tile, tint, palettes);
        }
    }
    /* Only now are the palettes complete. */
    for (const picture_t *picture = pictures; picture < pictures + count; picture++) {
        const source_tile_t *tile = picture->source;
        const char *pixels = describe_pixels(map, picture);

        g_string_append_printf(items, "\n    {%s, .tags = %s, .flags = %d%s},", pixels,
                               map_tags(map, &tile->element, 1, 0),
                               picture->flags | (is_solid(tile->element) ? TILE_SOLID : 0),
                               describe_animation(map, tile, frames, &frame_count));
    }
    const char *all_frames = map_array(map, "tile_frame_t", frames->str);
    return map_array(map, "tileset_t",
                     tiled_format("{.tile_width = %d, .tile_height = %d, .tile_count = %d, "
                                  ".tiles = %s, .frames = %s}",
                                  width, height, count, map_array(map, "tile_t", items->str),
                                  all_frames));
}

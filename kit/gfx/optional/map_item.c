/* Draws maps: the item, and its pixels. */
#include "kit/gfx/optional/map_item.h"

#include "kit/gfx/optional/paint_tile.h"
#include "kit/gfx/optional/slide.h"

enum { CAMERA_MAX = 1 << 22, FEW_TICKS = 3, FEW_TICKS_MS = 50 };

_Static_assert(sizeof(map_memo_t) == 200, "map.h says so");

const tile_t *gfx_map_tile_shown(const tileset_t *tileset, int cell, uint32_t ticks)
{
    static const color_t clear_palette[] = {TILE_CLEAR};
    static const tile_t clear = {.palette = clear_palette, .flags = TILE_FLAT};

    if ((cell & TILE_NUMBER_MASK) == 0) {
        return &clear;
    }
    const tile_t *tile = &tileset->tiles[(cell & TILE_NUMBER_MASK) - 1];
    if (tile->frame_count == 0) {
        return tile;
    }
    const tile_frame_t *frame = &tileset->frames[tile->first_frame];
    const uint32_t round_ms = frame[tile->frame_count - 1].end_ms;
    const uint32_t ms = ticks % (FEW_TICKS * round_ms) * FEW_TICKS_MS / FEW_TICKS % round_ms;

    while (frame->end_ms <= ms) {
        frame++;
    }
    return &tileset->tiles[frame->tile - 1];
}

static void paint_layer(const patch_t *patch, const map_t *map, const map_layer_t *layer,
                        map_view_t view)
{
    const int width = layer->tileset->tile_width, height = layer->tileset->tile_height;
    /* The patch, in the layer's own pixels. */
    const int left = patch->x - layer_corner(layer->x, layer->parallax_x, view.camera_x);
    const int top = patch->y - layer_corner(layer->y, layer->parallax_y, view.camera_y);
    const int right = left + patch->width, bottom = top + patch->height;
    const int end_column = floor_divide(right - 1, width) + 1;
    patch_t part = {.stride = patch->stride};
    uint16_t cells[CELLS_AT_ONCE];

    for (int row = floor_divide(top, height); row * height < bottom; row++) {
        if (!layer_has_row(layer, row)) {
            continue;
        }
        part.y = int_max(top - row * height, 0);
        part.height = int_min(bottom - row * height, height) - part.y;
        uint16_t *line = patch->pixels + (row * height + part.y - top) * patch->stride;

        for (int column = floor_divide(left, width); column < end_column; column += CELLS_AT_ONCE) {
            const int count = int_min(end_column - column, CELLS_AT_ONCE);

            gfx_map_read_cells(map, layer, column, row, count, cells);
            for (int i = 0; i < count; i++) {
                if (cells[i] != 0) {
                    const int x = (column + i) * width;

                    part.x = int_max(left - x, 0);
                    part.width = int_min(right - x, width) - part.x;
                    part.pixels = line + (x + part.x - left);
                    gfx_paint_tile(&part, layer,
                                   gfx_map_tile_shown(layer->tileset, cells[i], view.ticks),
                                   cells[i]);
                }
            }
        }
    }
}

static void paint_map(const patch_t *patch, const item_t *item, const char *text)
{
    const map_memo_t *memo = (const void *)item_text(item, text);
    const map_t *map = item->detail.source;

    /* The frame may be painted again for a hash, after the game's state has gone. */
    if (map->level != memo->level) {
        return;
    }
    for (const map_layer_t *layer = map_item_first_layer(item, memo);
         layer <= map_item_last_layer(item, memo); layer++) {
        if (!(layer->flags & LAYER_HIDDEN)) {
            paint_layer(patch, map, layer, memo->view);
        }
    }
}

/* MurmurHash3's finish: no two changes give the same. */
static uint32_t scrambled(uint32_t change)
{
    change = (change ^ change >> 16) * 0x85EBCA6Bu;
    change = (change ^ change >> 13) * 0xC2B2AE35u;
    return change ^ change >> 16;
}

static void note_changes(map_memo_t *memo, const map_t *map)
{
    uint32_t sums[COUNT_OF(memo->sums)] = {0};

    for (int i = 0; i < map->change_count; i++) {
        const uint32_t place = map->changes[i] >> CHANGE_PLACE_SHIFT;
        const uint32_t hash = scrambled(~map->changes[i]); /* emptying the first cell is 0 */

        sums[place % FEW_SUMS] += hash;
        sums[FEW_SUMS + place % MORE_SUMS] += hash;
    }
    memo->changed_sums = 0;
    for (int i = 0; i < COUNT_OF(sums); i++) {
        if (sums[i] != memo->sums[i]) {
            memo->sums[i] = sums[i];
            memo->changed_sums |= (uint64_t)1 << i;
        }
    }
}

SELDOM void gfx_map_layers(gfx_t *gfx, const map_t *map, int camera_x, int camera_y, uint32_t ticks,
                           int first, int last)
{
    static const painter_t painter = {paint_map, .opaque = false};
    const rect_t screen = gfx_screen(gfx);

    if (map->level == NULL) {
        return;
    }
    if (first <= 0) {
        gfx_rect(gfx, screen, map->level->background);
    }
    first = int_max(first, 0);
    last = int_min(last, map->level->layer_count - 1);
    if (first > last) {
        return;
    }
    item_t item = {.style = style_of(ITEM_MAP, (color_t)(first | last << 8)), .detail.source = map};
    map_memo_t *memo = box_cut(gfx->clip, 0, 0, screen.width, screen.height, &item.box)
                           ? memo_add(gfx, &item, &painter, sizeof *memo)
                           : NULL;
    if (memo == NULL) {
        return;
    }
    memo->last_view = memo->view;
    memo->view = (map_view_t){int_clamp(camera_x, -CAMERA_MAX, CAMERA_MAX),
                              int_clamp(camera_y, -CAMERA_MAX, CAMERA_MAX), ticks};
    if (memo->level != map->level) {
        memo->level = map->level;
        memo->last_view = memo->view;
        damage_add(&gfx->damage, item.box);
    }
    note_changes(memo, map);
    gfx->add_scroll_damage = slide_add_damage;
}

void gfx_map(gfx_t *gfx, const map_t *map, int camera_x, int camera_y, uint32_t ticks)
{
    gfx_map_layers(gfx, map, camera_x, camera_y, ticks, 0, MAP_LAYERS_MAX);
}

/* map_item.h - a map in the display list. An item has the map_t, and in place of a colour its first
 * layer and, a byte above that, its last. */
#ifndef KIT_GFX_OPTIONAL_MAP_ITEM_H
#define KIT_GFX_OPTIONAL_MAP_ITEM_H

#include "kit/gfx/optional/map_cells.h"
#include "kit/gfx/optional/memo.h"

enum {
    CELLS_AT_ONCE = 32,
    /* Each change of a tile is hashed into two sums, chosen by its place modulo these primes. A
     * cell has probably changed if both of its sums have. */
    FEW_SUMS = 17,
    MORE_SUMS = 23,
};

typedef struct MEMO_LAYOUT {
    int32_t camera_x, camera_y;
    uint32_t ticks;
} map_view_t;

typedef struct MEMO_LAYOUT {
    union MEMO_LAYOUT {
        const map_level_t *level;
        uint64_t room;
    };
    map_view_t view, last_view;
    uint32_t sums[FEW_SUMS + MORE_SUMS];
    uint64_t changed_sums; /* a bit for each, since the last frame */
} map_memo_t;

static inline const map_layer_t *map_item_first_layer(const item_t *item, const map_memo_t *memo)
{
    return &memo->level->layers[item_pixel(item) & UINT8_MAX];
}

static inline const map_layer_t *map_item_last_layer(const item_t *item, const map_memo_t *memo)
{
    return &memo->level->layers[item_pixel(item) >> 8];
}

/* Where on the screen a layer starts, along one axis. */
static inline int layer_corner(int offset, int parallax, int camera)
{
    _Static_assert(PARALLAX_ONE == 1 << 8, "the shift divides by it");
    return offset - (int)((int64_t)camera * parallax >> 8);
}

/* The tile that a cell shows at a time. An empty cell shows a clear one. */
const tile_t *gfx_map_tile_shown(const tileset_t *tileset, int cell, uint32_t ticks);

/* Adds what differs between a map and its last frame, once that has slid right by `slide`.
 * Unless it looks `closely`, it takes an opaque pattern that has moved to differ all over. */
void gfx_map_add_damage(damage_t *damage, const item_t *item, const map_memo_t *memo, int slide,
                        bool closely);

#endif

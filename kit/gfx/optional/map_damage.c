/* What differs between two views of a map. A layer that has moved is compared a tile at a time:
 * where rows of one colour replace rows of that colour, nothing need be sent. */
#include "kit/gfx/optional/map_item.h"
#include "kit/gfx/optional/paint_tile.h"

/* Neighbouring tiles go as one box, if that sends no more than this many pixels for nothing. */
enum { WASTE_ALLOWED_PX = 64 };

/* A layer as it lies on the screen, in one frame. */
typedef struct {
    int x, y;
    uint32_t ticks;
} lie_t;

typedef struct {
    damage_t *damage;
    box_t limit;
    const map_t *map;
    const map_layer_t *layer;
    lie_t was, now;
    bool closely;
    bool gathering;
    box_t gathered;
} comparison_t;

/* What a cell shows of a band of the screen. */
typedef struct {
    const tile_t *tile;
    int cell;
    int top; /* the tile's row at the top of the band */
} look_t;

static __attribute__((noinline)) void flush(comparison_t *job)
{
    if (job->gathering) {
        damage_add(job->damage, job->gathered);
    }
    job->gathering = false;
}

static void gather(comparison_t *job, int x, int y, int height)
{
    box_t box;

    if (!box_cut(job->limit, x, y, job->layer->tileset->tile_width, height, &box)) {
        return;
    }
    const box_t both = box_union(job->gathered, box);

    if (job->gathering &&
        box_area(both) - box_area(job->gathered) - box_area(box) <= WASTE_ALLOWED_PX) {
        job->gathered = both;
    } else {
        flush(job);
        job->gathered = box;
        job->gathering = true;
    }
}

/* `looks` are a cell and the two whose place it takes. */
static bool row_is_same(const tileset_t *tileset, const look_t looks[3], int row)
{
    const color_t color =
        gfx_tile_row_color(tileset, looks[0].tile, looks[0].cell, looks[0].top + row);

    return color != TILE_MANY_COLORS &&
           color == gfx_tile_row_color(tileset, looks[1].tile, looks[1].cell, looks[1].top + row) &&
           color == gfx_tile_row_color(tileset, looks[2].tile, looks[2].cell, looks[2].top + row);
}

static void compare_moved_cell(comparison_t *job, const look_t looks[3], int x, int y, int rows)
{
    const tileset_t *tileset = job->layer->tileset;
    const tile_t *tile = looks[0].tile;
    int first = 0;

    if (tile->flags & looks[1].tile->flags & looks[2].tile->flags & TILE_FLAT) {
        if (tile->palette[0] == looks[1].tile->palette[0] &&
            tile->palette[0] == looks[2].tile->palette[0]) {
            return;
        }
    } else if (job->closely) {
        while (first < rows && row_is_same(tileset, looks, first)) {
            first++;
        }
        while (rows > first + 1 && row_is_same(tileset, looks, rows - 1)) {
            rows--;
        }
    }
    gather(job, x, y + first, rows - first);
}

/* Compares the rows from `y` that lie in one row of cells in both frames; returns how many. */
static int compare_band(comparison_t *job, int y)
{
    const tileset_t *tileset = job->layer->tileset;
    const int width = tileset->tile_width, height = tileset->tile_height;
    const int top = int_wrap(y - job->now.y, height), old_top = int_wrap(y - job->was.y, height);
    const int rows = height - int_max(top, old_top);
    const int row = floor_divide(y - job->now.y, height),
              old_row = floor_divide(y - job->was.y, height);
    const bool has_moved = job->now.x != job->was.x || job->now.y != job->was.y;
    const int straddles = int_wrap(job->now.x - job->was.x, width) != 0;
    const int right = xy_x(job->limit.last);
    int x = xy_x(job->limit.first) - int_wrap(xy_x(job->limit.first) - job->now.x, width);
    uint16_t cells[CELLS_AT_ONCE], old_cells[CELLS_AT_ONCE + 1];

    if (!layer_has_row(job->layer, row) && !layer_has_row(job->layer, old_row)) {
        return rows;
    }
    while (x <= right) {
        const int count = int_min((right - x) / width + 1, CELLS_AT_ONCE);

        gfx_map_read_cells(job->map, job->layer, floor_divide(x - job->now.x, width), row, count,
                           cells);
        if (has_moved) {
            gfx_map_read_cells(job->map, job->layer, floor_divide(x - job->was.x, width), old_row,
                               count + 1, old_cells);
        }
        for (int i = 0; i < count; i++, x += width) {
            const int left = has_moved ? old_cells[i] : cells[i];
            const int beside = has_moved ? old_cells[i + straddles] : left;

            if ((cells[i] | left | beside) == 0) {
                continue;
            }
            const tile_t *tile = gfx_map_tile_shown(tileset, cells[i], job->now.ticks);

            if (cells[i] == left && left == beside && tile->flags & TILE_FLAT &&
                tileset->tiles[(left & TILE_NUMBER_MASK) - 1].frame_count == 0) {
                continue;
            }
            if (has_moved && !job->closely && !(tile->flags & TILE_FLAT)) {
                gather(job, x, y, rows);
                continue;
            }
            const look_t looks[] = {
                {tile, cells[i], top},
                {gfx_map_tile_shown(tileset, left, job->was.ticks), left, old_top},
                {gfx_map_tile_shown(tileset, beside, job->was.ticks), beside, old_top}};
            const bool is_same =
                !straddles && top == old_top && cells[i] == left && looks[0].tile == looks[1].tile;

            if (!is_same) {
                compare_moved_cell(job, looks, x, y, rows);
            }
        }
    }
    return rows;
}

/* Both frames are compared with today's tiles, so add the changed ones where they lay before. */
static SELDOM void add_changed_cells(comparison_t *job, uint64_t changed_sums)
{
    const int width = job->layer->tileset->tile_width, height = job->layer->tileset->tile_height;
    const int left = xy_x(job->limit.first) - job->was.x, top = xy_y(job->limit.first) - job->was.y;

    for (int row = floor_divide(top, height); row * height < top + box_height(job->limit); row++) {
        if (!layer_has_row(job->layer, row)) {
            continue;
        }
        for (int column = floor_divide(left, width); column * width < left + box_width(job->limit);
             column++) {
            const int place = gfx_map_place(job->map->level, job->layer, column, row);

            if (place >= 0 && (uint32_t)changed_sums >> place % FEW_SUMS & 1 &&
                (uint32_t)(changed_sums >> FEW_SUMS) >> place % MORE_SUMS & 1) {
                gather(job, job->was.x + column * width, job->was.y + row * height, height);
            }
        }
    }
}

static lie_t lie_of(const map_layer_t *layer, map_view_t view, int slide)
{
    return (lie_t){layer_corner(layer->x, layer->parallax_x, view.camera_x) + slide,
                   layer_corner(layer->y, layer->parallax_y, view.camera_y),
                   layer->tileset->frames != NULL ? view.ticks : 0};
}

void gfx_map_add_damage(damage_t *damage, const item_t *item, const map_memo_t *memo, int slide,
                        bool closely)
{
    for (const map_layer_t *layer = map_item_first_layer(item, memo);
         layer <= map_item_last_layer(item, memo) && !damage_is_total(damage); layer++) {
        comparison_t job = {damage,
                            item->box,
                            item->detail.source,
                            layer,
                            lie_of(layer, memo->last_view, slide),
                            lie_of(layer, memo->view, 0),
                            .closely = closely};

        if (layer->flags & LAYER_HIDDEN) {
            continue;
        }
        if (job.was.x != job.now.x || job.was.y != job.now.y || job.was.ticks != job.now.ticks) {
            for (int y = xy_y(item->box.first); y <= xy_y(item->box.last);) {
                y += compare_band(&job, y);
            }
        }
        if (memo->changed_sums != 0) {
            add_changed_cells(&job, memo->changed_sums);
        }
        flush(&job);
    }
}

#include "tests/gfx/random_level.h"

#include <assert.h>
#include <string.h>

#include "kit/base/maths.h"

#define CLEAR color_alpha(0, 0)
#define ROLL(low, high) random_between(dice, low, high)

static const map_tags_t no_tags = {.name = "", .type = ""};

/* Flat, or with some plain rows above and below a pattern. Tiles share colours, as real ones do. */
static void make_tile(plain_layer_t *plain, int index, random_t *dice)
{
    static const uint8_t depths[] = {4, 4, 4, 8, 32};
    const int width = plain->tileset.tile_width, height = plain->tileset.tile_height;
    const int bits = depths[ROLL(0, COUNT_OF(depths) - 1)], row_bytes = (width * bits + 7) / 8;
    const bool flat = index == 0 || ROLL(0, 3) == 0, opaque = ROLL(0, 1);
    const int top = ROLL(0, height), bottom = ROLL(top, height), below = ROLL(0, 1);
    color_t *palette = plain->palettes[index];
    uint8_t *packed = (uint8_t *)plain->packed[index];

    for (int i = 0; i < COUNT_OF(plain->palettes[0]); i++) {
        palette[i] = color_alpha((color_t)(i < 2 ? 0x1234 << ROLL(0, 1) : ROLL(0, 0xFFFF)),
                                 opaque || ROLL(0, 1) ? 255
                                 : ROLL(0, 2)         ? 0
                                                      : ROLL(0, 255));
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int entry = flat || y < top ? 0 : y >= bottom ? below : ROLL(0, 15);

            plain->pixels[index][y][x] = palette[entry];
            if (bits == 32) {
                plain->packed[index][y * width + x] = palette[entry];
            } else {
                packed[y * row_bytes + x * bits / 8] |= (uint8_t)(entry << x * bits % 8);
            }
        }
    }
    plain->tiles[index] = (tile_t){flat ? NULL : packed, palette, &no_tags, (uint8_t)bits,
                                   .flags = (flat ? TILE_FLAT : 0) | (opaque ? TILE_OPAQUE : 0)};
}

static int random_cell(const tileset_t *tileset, random_t *dice)
{
    const int flips = ROLL(0, tileset->tile_width == tileset->tile_height ? 7 : 3);

    return ROLL(1, PLAIN_TILES) + (ROLL(0, 1) ? flips * TILE_FLIP_X : 0);
}

static void make_cells(plain_layer_t *plain, const map_layer_t *layer, random_t *dice)
{
    const int ground = ROLL(0, 1), rarity = ROLL(0, 3) ? 25 : 2;
    int used = 0;

    for (int column = 0; column < layer->columns; column++) {
        plain->column_starts[column] = (uint16_t)used;
        for (int row = 0, length = 0; row < layer->rows; row++, length++) {
            const int cell = ROLL(0, rarity) ? ground : random_cell(&plain->tileset, dice);

            plain->cells[row][column] = (uint16_t)cell;
            if (row == 0 || length == RUN_LENGTH_MAX || cell != plain->cells[row - 1][column]) {
                used++;
                length = 0;
            }
            plain->runs[used - 1] = (uint16_t)(cell | length << RUN_LENGTH_SHIFT);
        }
    }
}

static void make_layer(plain_layer_t *plain, map_layer_t *layer, random_t *dice)
{
    const int width = ROLL(0, 1) ? 8 * ROLL(1, 2) : ROLL(3, PLAIN_SIDE_PX);
    const int height = ROLL(0, 2) ? width : ROLL(3, PLAIN_SIDE_PX);
    const bool animated = ROLL(0, 1);

    plain->tileset = (tileset_t){(int16_t)width, (int16_t)height, PLAIN_TILES, plain->tiles,
                                 animated ? plain->frames : NULL};
    for (int i = 0; i < PLAIN_TILES; i++) {
        make_tile(plain, i, dice);
    }
    for (int i = 1; animated && i < COUNT_OF(plain->frames); i++) {
        plain->frames[i] = (tile_frame_t){(uint16_t)ROLL(1, PLAIN_TILES),
                                          (uint16_t)(plain->frames[i - 1].end_ms + ROLL(1, 90))};
        plain->tiles[PLAIN_TILES - 1].first_frame = 1;
        plain->tiles[PLAIN_TILES - 1].frame_count++;
    }
    *layer = (map_layer_t){&plain->tileset, plain->column_starts, plain->runs, .tags = &no_tags};
    layer->columns = (int16_t)ROLL(1, PLAIN_COLUMNS);
    layer->rows = (int16_t)ROLL(1, PLAIN_ROWS);
    layer->x = (int16_t)ROLL(-20, 20);
    layer->y = (int16_t)ROLL(-20, 20);
    layer->parallax_x = (int16_t)(ROLL(0, 2) ? PARALLAX_ONE : ROLL(-100, 400));
    layer->parallax_y = (int16_t)(ROLL(0, 2) ? PARALLAX_ONE : ROLL(0, 400));
    layer->transparency = (uint8_t)(ROLL(0, 4) ? 0 : ROLL(0, 255));
    layer->flags = (uint8_t)(ROLL(0, 3) * LAYER_REPEATS_X);
    layer->flags |= ROLL(0, 7) ? 0 : LAYER_HIDDEN;
    make_cells(plain, layer, dice);
}

void random_level_make(random_level_t *level, random_t *dice)
{
    memset(level, 0, sizeof *level);
    for (int i = 0; i < PLAIN_LAYERS; i++) {
        make_layer(&level->plain[i], &level->layers[i], dice);
    }
    level->level = (map_level_t){.layer_count = PLAIN_LAYERS,
                                 .tags = &no_tags,
                                 .background = ROLL(0, 2) ? CLEAR : 0x4321,
                                 .layers = level->layers};
    level->ticks = random_next(dice) / 2;
    map_start(&level->map, &level->level);
}

static void change_tile(random_level_t *level, random_t *dice)
{
    const int index = ROLL(0, PLAIN_LAYERS - 1);
    const map_layer_t *layer = &level->layers[index];
    const int column = ROLL(0, layer->columns - 1), row = ROLL(0, layer->rows - 1);
    const int x = layer->x + column * layer->tileset->tile_width;
    const int y = layer->y + row * layer->tileset->tile_height;
    const int cell = ROLL(0, 1) ? ROLL(0, 1) : random_cell(layer->tileset, dice);

    assert(map_tile(&level->map, index, x, y) == level->plain[index].cells[row][column]);
    const bool changed = map_set_tile(&level->map, index, x + 2, y + 2, cell);
    assert(changed);
    level->plain[index].cells[row][column] = (uint16_t)cell;
}

void random_level_play(random_level_t *level, random_t *dice)
{
    level->camera_x += ROLL(0, 4) == 0 ? 0 : ROLL(0, 9) ? ROLL(-4, 5) : ROLL(-60, 60);
    level->camera_y += ROLL(0, 4) ? 0 : ROLL(0, 3) ? ROLL(-3, 3) : 8 * ROLL(-2, 2);
    level->ticks += (uint32_t)ROLL(0, 2);
    for (int changes = ROLL(-2, 3); changes > 0; changes--) {
        change_tile(level, dice);
    }
}

static int rounded_down(int value, int by)
{
    return (value - int_wrap(value, by)) / by;
}

color_t random_level_color(const random_level_t *level, int index, int x, int y)
{
    const plain_layer_t *plain = &level->plain[index];
    const map_layer_t *layer = &level->layers[index];
    const int width = plain->tileset.tile_width, height = plain->tileset.tile_height;

    x += rounded_down(level->camera_x * layer->parallax_x, PARALLAX_ONE) - layer->x;
    y += rounded_down(level->camera_y * layer->parallax_y, PARALLAX_ONE) - layer->y;
    x = layer->flags & LAYER_REPEATS_X ? int_wrap(x, layer->columns * width) : x;
    y = layer->flags & LAYER_REPEATS_Y ? int_wrap(y, layer->rows * height) : y;
    if (layer->flags & LAYER_HIDDEN || x < 0 || x >= layer->columns * width || y < 0 ||
        y >= layer->rows * height || plain->cells[y / height][x / width] == 0) {
        return CLEAR;
    }
    const int cell = plain->cells[y / height][x / width];
    int number = cell & TILE_NUMBER_MASK;

    if (plain->tiles[number - 1].frame_count > 0) {
        const uint64_t ms = level->ticks * (uint64_t)1000 / 60 % plain->frames[2].end_ms;
        number = plain->frames[ms < plain->frames[1].end_ms ? 1 : 2].tile;
    }
    x = cell & TILE_FLIP_X ? width - 1 - x % width : x % width;
    y = cell & TILE_FLIP_Y ? height - 1 - y % height : y % height;
    return cell & TILE_FLIP_DIAGONAL ? plain->pixels[number - 1][x][y]
                                     : plain->pixels[number - 1][y][x];
}

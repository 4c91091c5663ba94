#include "tools/bench/render/scroller.h"

#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { SPRITES = 10, SCORE_LINE_PX = 16, BACKDROP = 0x2104, WHITE = 0xFFFF };

static const map_tags_t no_tags = {.name = "", .type = ""};

static void make_tile(scroller_t *scroller, int tile)
{
    for (int i = 0; i < COUNT_OF(scroller->palettes[tile]); i++) {
        scroller->palettes[tile][i] = (uint16_t)(tile * 7919 + i * 2113 + 1);
    }
    for (int y = 0; y < SCROLLER_TILE_PX; y++) {
        for (int x = 0; x < SCROLLER_TILE_PX; x++) {
            const int index = (3 * x + 5 * y + 7 * tile + x * y / 4) % 16;
            scroller->pixels[tile][y][x / 2] |= (uint8_t)(index << x % 2 * 4);
        }
    }
    scroller->tiles[tile] = (tile_t){scroller->pixels[tile], scroller->palettes[tile], &no_tags,
                                     .bits = 4, .flags = TILE_OPAQUE};
}

void scroller_start(scroller_t *scroller)
{
    for (int tile = 0; tile < SCROLLER_TILES; tile++) {
        make_tile(scroller, tile);
    }
    for (int column = 0; column < SCROLLER_COLUMNS; column++) {
        scroller->column_starts[column] = (uint16_t)(column * SCROLLER_ROWS);
        for (int row = 0; row < SCROLLER_ROWS; row++) {
            scroller->runs[column * SCROLLER_ROWS + row] =
                (uint16_t)(1 + (5 * column + 3 * row + column * row / 4) % SCROLLER_TILES);
        }
    }
    scroller->tileset =
        (tileset_t){SCROLLER_TILE_PX, SCROLLER_TILE_PX, SCROLLER_TILES, .tiles = scroller->tiles};
    scroller->layer = (map_layer_t){&scroller->tileset,
                                    scroller->column_starts,
                                    scroller->runs,
                                    &no_tags,
                                    SCROLLER_COLUMNS,
                                    SCROLLER_ROWS,
                                    .parallax_x = PARALLAX_ONE,
                                    .parallax_y = PARALLAX_ONE,
                                    .flags = LAYER_REPEATS_X};
    scroller->level = (map_level_t){.layer_count = 1,
                                    .tags = &no_tags,
                                    .background = color_alpha(0, 0),
                                    .layers = &scroller->layer};
    map_start(&scroller->map, &scroller->level);
}

void scroller_draw(const scroller_t *scroller, gfx_t *gfx, const sprite_t *sprite,
                   const font_t *font, int camera_x, int frame)
{
    const int sway = int_abs(frame % 60 - 30);
    char score[sizeof "Score 999999"];

    gfx_map(gfx, &scroller->map, camera_x, 0, (uint32_t)frame);
    for (int i = 0; i < SPRITES; i++) {
        gfx_sprite(gfx, sprite, 30 + 25 * i + (i % 2 == 0 ? sway : -sway),
                   20 + 50 * (i % 4) + sway);
    }
    gfx_rect(gfx, rect_at(0, 0, gfx_screen(gfx).width, SCORE_LINE_PX), BACKDROP);
    gfx_text(gfx, font, 4, 0, ALIGN_LEFT, WHITE,
             text_format(score, sizeof score, "Score %d", frame / 10));
}

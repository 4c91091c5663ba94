/* Maps, canvases and posed sprites: what they answer, and how little they send. panel_show checks
 * each time that it was also enough. */
#include <stdlib.h>
#include <string.h>

#include "kit/base/maths.h"
#include "kit/gfx/map_format.h"
#include "tests/gfx/panel.h"
#include "tests/support/test.h"
#include "tools/assets/sprite_encoder.h"

enum { WIDTH = 320, HEIGHT = 240, TILE = 16, WINDOW = 11, COLUMNS = 100, ROWS = 15 };
enum { EARTH = 1, BRICK, BRICK_ROW = 12, TILE_BYTES = 2 * TILE * TILE };

static panel_t panel;
static map_t map;

/* Sky, a row of bricks and two of plain earth; only the bricks are solid. */
static const color_t palette[] = {0x8200, 0xF800, 0x07E0, 0x001F};
static uint8_t brick_pixels[TILE * TILE / 2];
static const map_property_t strength = {"strength", "", 3};
static const map_tags_t no_tags = {.name = "", .type = ""};
static const map_tags_t brick_tags = {"", "brick", &strength, .property_count = 1};
static const tile_t tiles[] = {
    {NULL, palette, &no_tags, 4, .flags = TILE_OPAQUE | TILE_FLAT},
    {brick_pixels, palette, &brick_tags, 4, .flags = TILE_OPAQUE | TILE_SOLID}};
static const tileset_t tileset = {TILE, TILE, COUNT_OF(tiles), tiles, NULL};
static const uint16_t column_starts[COLUMNS];
static const uint16_t runs[] = {7 << RUN_LENGTH_SHIFT, 3 << RUN_LENGTH_SHIFT, BRICK,
                                EARTH | 1 << RUN_LENGTH_SHIFT};
static map_layer_t layer;
static const map_level_t level = {.layer_count = 1, .background = 0x64BD, .layers = &layer};

static void start_level(int parallax)
{
    for (int i = 0; i < COUNT_OF(brick_pixels); i++) {
        brick_pixels[i] = (uint8_t)(i * 37 & 0x33);
    }
    layer = (map_layer_t){&tileset,
                          column_starts,
                          runs,
                          &no_tags,
                          COLUMNS,
                          ROWS,
                          .parallax_x = (int16_t)parallax,
                          .parallax_y = (int16_t)parallax};
    map_start(&map, &level);
    gfx_map(panel_open(&panel, WIDTH, HEIGHT), &map, 0, 0, 0);
    panel_show(&panel);
}

static uint32_t bytes_to_show(int camera_x, int camera_y)
{
    gfx_map(panel_next_frame(&panel), &map, camera_x, camera_y, 0);
    return panel_show(&panel).panel_bytes;
}

TEST(sideways_scrolling_sends_only_the_new_columns)
{
    start_level(PARALLAX_ONE);
    for (int camera = 4; camera < 2 * WIDTH; camera += 4) {
        assert_int_equal(bytes_to_show(camera, 0), 2 * 4 * HEIGHT + WINDOW);
    }
    assert_int_equal(bytes_to_show(2 * WIDTH - 5, 0), 2 * 1 * HEIGHT + WINDOW);
    assert_int_equal(bytes_to_show(2 * WIDTH - 5, 0), 0);
}

TEST(a_gradient_and_a_band_across_the_screen_slide_for_nothing)
{
    start_level(PARALLAX_ONE);
    for (int camera = 0; camera < 3; camera++) {
        gfx_t *gfx = panel_next_frame(&panel);

        gfx_map(gfx, &map, camera, 0, 0);
        gfx_gradient(gfx, rect_at(0, 20, WIDTH, 100), 0x0010, 0x64BD);
        gfx_rect(gfx, rect_at(0, 0, WIDTH, 20), color_alpha(0, 128));
        const uint32_t bytes = panel_show(&panel).panel_bytes;
        assert_true(camera == 0 || bytes == 2 * HEIGHT + WINDOW);
    }
}

TEST(other_scrolling_leaves_plain_colour_alone)
{
    start_level(PARALLAX_ONE);
    assert_int_equal(bytes_to_show(0, -3), 2 * WIDTH * (TILE + 3) + WINDOW);
    panel.display.set_first_column = NULL;
    bytes_to_show(TILE, -3);
    assert_int_equal(bytes_to_show(TILE + 3, -3), 2 * WIDTH * TILE + WINDOW);

    start_level(PARALLAX_ONE / 2);
    assert_in_range(bytes_to_show(4, 0), 2 * WIDTH * TILE,
                    2 * WIDTH * TILE + 2 * 4 * HEIGHT + 4 * WINDOW);
}

TEST(the_display_does_not_slide_when_that_would_send_more)
{
    start_level(PARALLAX_ONE);
    for (int camera = 0; camera < 3; camera++) {
        gfx_t *gfx = panel_next_frame(&panel);

        gfx_map(gfx, &map, TILE + camera, 0, 0);
        gfx_circle(gfx, WIDTH / 2, HEIGHT / 2, HEIGHT / 2, 0xFFFF);
        const uint32_t bytes = panel_show(&panel).panel_bytes;
        assert_true(camera == 0 || bytes == 2 * WIDTH * TILE + WINDOW);
    }
}

TEST(a_changed_tile_is_all_that_is_sent)
{
    start_level(PARALLAX_ONE);
    assert_true(map_set_tile(&map, 0, 0, 0, BRICK));
    assert_int_equal(bytes_to_show(0, 0), TILE_BYTES + WINDOW);
    assert_true(map_set_tile(&map, 0, 0, 0, 0));
    assert_int_equal(map.change_count, 0);
    assert_int_equal(bytes_to_show(0, 0), TILE_BYTES + WINDOW);
}

TEST(solid_tiles_and_their_tags_are_found_to_the_pixel)
{
    const int top = BRICK_ROW * TILE;

    start_level(PARALLAX_ONE);
    assert_false(map_is_solid(&map, rect_at(5, top - 10, 10, 10)));
    assert_true(map_is_solid(&map, rect_at(5, top - 9, 10, 10)));
    assert_false(map_is_solid(&map, rect_at(5, top + TILE, 10, 10)));
    assert_false(map_is_solid(&map, rect_at(-10, top, 10, 10)));
    assert_false(map_is_solid(&map, rect_at(5, top, 0, 10)));
    assert_true(map_is_type(map_tile_tags(&map, 0, 0, top), "brick"));
    assert_int_equal(map_number(map_tile_tags(&map, 0, 0, top), "strength", 9), 3);
    assert_int_equal(map_number(map_tile_tags(&map, 0, -1, top), "strength", 9), 9);
    assert_true(map_set_tile(&map, 0, 5, top, 0));
    assert_false(map_is_solid(&map, rect_at(0, top, TILE, 1)));
    assert_true(map_is_solid(&map, rect_at(0, top, TILE + 1, 1)));

    start_level(PARALLAX_ONE / 2);
    assert_false(map_is_solid(&map, rect_at(5, top, 10, 10)));
}

TEST(impossible_changes_are_refused)
{
    start_level(PARALLAX_ONE);
    assert_false(map_set_tile(&map, 1, 0, 0, BRICK));
    assert_false(map_set_tile(&map, 0, -1, 0, BRICK));
    assert_false(map_set_tile(&map, 0, 0, ROWS * TILE, BRICK));
    assert_false(map_set_tile(&map, 0, 0, 0, BRICK + 1));
    assert_false(map_set_tile(&map, 0, 0, 0, -1));
    for (int i = 0; i <= MAP_CHANGES_MAX; i++) {
        assert_int_equal(map_set_tile(&map, 0, i % COLUMNS * TILE, i / COLUMNS * TILE, EARTH),
                         i < MAP_CHANGES_MAX);
    }
    assert_true(map_set_tile(&map, 0, 0, 0, BRICK));
    assert_int_equal(map_tile(&map, 0, TILE - 1, TILE - 1), BRICK);
    bytes_to_show(INT32_MAX, INT32_MIN);
}

TEST(a_canvas_sends_only_its_changed_rows)
{
    static uint8_t pixels[64][64];
    const int expected[] = {2 * WIDTH * HEIGHT + WINDOW, 0, 2 * (2 * 192 * 3 + WINDOW)};
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    for (int frame = 0; frame < COUNT_OF(expected); frame++, gfx = panel_next_frame(&panel)) {
        pixels[5][63] = pixels[40][0] = frame == 2;
        gfx_canvas(gfx, pixels[0], rect_at(10, 10, 64, 64), 3, palette, COUNT_OF(palette));
        assert_int_equal(panel_show(&panel).panel_bytes, expected[frame]);
    }
    assert_int_equal(panel_pixel(&panel, 10 + 191, 10 + 17), palette[1]);
}

/* The colours of a sprite two wide and one high, at these places. */
static void assert_red_and_blue_at(int red_x, int red_y, int blue_x, int blue_y)
{
    panel_show(&panel);
    assert_int_equal(panel_pixel(&panel, red_x, red_y), 0xF800);
    assert_int_equal(panel_pixel(&panel, blue_x, blue_y), 0x001F);
}

TEST(a_packed_canvas_is_stretched_evenly_and_sends_only_its_changed_rows)
{
    enum { SIDE = 160, WHITE = 0xFFFF, GREY = 0x7BEF };
    static uint8_t pixels[SIDE][SIDE / 4];
    color_t colors[] = {0, WHITE, 0xF800, 0x001F};
    const rect_t area = rect_at(40, 0, 240, 240);

    pixels[0][0] = 1 | 2 << 4 | 3 << 6;
    gfx_canvas_packed(panel_open(&panel, WIDTH, HEIGHT), pixels[0], SIDE, SIDE, area, colors);
    panel_show(&panel);
    const uint16_t first_row[] = {WHITE, GREY, 0, 0xF800, 0x780F, 0x001F};
    for (int x = 0; x < COUNT_OF(first_row); x++) {
        assert_int_equal(panel_pixel(&panel, 40 + x, 0), first_row[x]);
    }
    assert_int_equal(panel_pixel(&panel, 40, 1), GREY);

    pixels[SIDE - 1][SIDE / 4 - 1] = 1 << 6;
    gfx_canvas_packed(panel_next_frame(&panel), pixels[0], SIDE, SIDE, area, colors);
    assert_int_equal(panel_show(&panel).panel_bytes, 2 * 240 * 2 + WINDOW);
    assert_int_equal(panel_pixel(&panel, 279, 239), WHITE);

    colors[3] = WHITE;
    gfx_canvas_packed(panel_next_frame(&panel), pixels[0], SIDE, SIDE, area, colors);
    assert_int_equal(panel_show(&panel).panel_bytes, 240 * 240 * 2 + WINDOW);

    /* Any size, partly off the screen, under something that moves. */
    for (int frame = 0; frame < 200; frame++) {
        const int size = frame / 8;
        gfx_t *gfx = panel_next_frame(&panel);

        pixels[frame * 37 % SIDE][frame % 40] = (uint8_t)(frame * 29);
        gfx_canvas_packed(gfx, pixels[0], SIDE, SIDE,
                          rect_at(-size % 3, -size % 2, SIDE + 13 * size, SIDE + 7 * size), colors);
        gfx_rect(gfx, rect_at(frame, frame / 2, 1 + frame % 7, 9), WHITE);
        panel_show(&panel);
    }
}

TEST(a_sprite_flips_grows_and_turns_clockwise)
{
    uint8_t pixels[][CHANNELS] = {{255, 0, 0, 255}, {0, 0, 255, 255}};
    bytes_t rows = {0};
    sprite_t sprite = sprite_encode(&(image_t){2, 1, pixels}, false, &rows);

    sprite.rows = rows.data;
    gfx_sprite_flipped(panel_open(&panel, 40, 40), &sprite, 5, 6, GFX_FLIP_X);
    assert_red_and_blue_at(6, 6, 5, 6);
    gfx_sprite_scaled(panel_next_frame(&panel), &sprite, 5, 6, GFX_FLIP_Y, 4);
    assert_red_and_blue_at(8, 9, 9, 6);
    gfx_sprite_turned(panel_next_frame(&panel), &sprite, 20, 20, GFX_FLIP_NONE, 4, ANGLE_TURN / 4);
    assert_red_and_blue_at(18, 16, 21, 23);
    gfx_sprite_turned(panel_next_frame(&panel), &sprite, 20, 20, GFX_FLIP_X, 4, ANGLE_TURN / 4);
    assert_red_and_blue_at(21, 23, 18, 16);
    free(rows.data);
}

TEST(an_overlay_takes_the_room_of_words_too)
{
    char line[GFX_TEXT_BYTES_MAX / 4] = "";
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    memset(line, 'i', sizeof line - 1);
    for (int frame = 0; frame < 2; frame++) {
        if (frame > 0) {
            assert_int_equal(panel_show(&panel).dropped_items, 0);
            panel_next_frame(&panel);
        }
        for (int i = 0; i < 4; i++) {
            gfx_text(gfx, &font_small, 0, 20 * i, ALIGN_LEFT, 0xFFFF, line);
        }
        gfx_rect(gfx, rect_at(0, 200, 1, 1), 0xFFFF);
    }
    gfx_begin_overlay(gfx);
    gfx_text(gfx, &font_small, 0, 100, ALIGN_LEFT, 0xFFFF, "Paused");
    assert_int_equal(panel_show(&panel).dropped_items, 1);
    assert_string_equal(item_text(gfx->next - 1, gfx->text), "Paused");
    assert_int_equal(panel_pixel(&panel, 0, 200), 0xFFFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sideways_scrolling_sends_only_the_new_columns),
        cmocka_unit_test(a_gradient_and_a_band_across_the_screen_slide_for_nothing),
        cmocka_unit_test(other_scrolling_leaves_plain_colour_alone),
        cmocka_unit_test(the_display_does_not_slide_when_that_would_send_more),
        cmocka_unit_test(a_changed_tile_is_all_that_is_sent),
        cmocka_unit_test(solid_tiles_and_their_tags_are_found_to_the_pixel),
        cmocka_unit_test(impossible_changes_are_refused),
        cmocka_unit_test(a_canvas_sends_only_its_changed_rows),
        cmocka_unit_test(a_packed_canvas_is_stretched_evenly_and_sends_only_its_changed_rows),
        cmocka_unit_test(a_sprite_flips_grows_and_turns_clockwise),
        cmocka_unit_test(an_overlay_takes_the_room_of_words_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

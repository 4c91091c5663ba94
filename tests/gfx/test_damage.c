/* What is sent when little changes. panel_show checks each time that it was also enough. */
#include <string.h>

#include "kit/base/maths.h"
#include "tests/gfx/panel.h"
#include "tests/support/test.h"

enum { WHITE = 0xFFFF, GREY = 0x8410, WINDOW = 11, SCREEN_BYTES = 320 * 240 * 2 + WINDOW };

static panel_t panel;

/* The bytes that it takes to go from one picture to the other. */
static uint32_t bytes_between(void (*draw)(gfx_t *gfx, int step), int from, int to)
{
    draw(panel_open(&panel, 320, 240), from);
    assert_int_equal(panel_show(&panel).panel_bytes, SCREEN_BYTES);
    draw(panel_next_frame(&panel), to);
    return panel_show(&panel).panel_bytes;
}

static rect_t tile(int index)
{
    return rect_at(index % 20 * 16, index / 20 * 16 % 240, 8, 8);
}

/* 350 items under a scrim, with `extra` more in the middle. */
static void draw_crowd(gfx_t *gfx, int extra)
{
    for (int i = 0; i < 350; i++) {
        if (i % 7 == 0) {
            gfx_text(gfx, &font_small, tile(i).x, tile(i).y, ALIGN_LEFT, WHITE, "Nf3");
        } else {
            gfx_rect(gfx, tile(i), (color_t)(GREY + i));
        }
        for (int j = 0; i == 100 && j < extra; j++) {
            gfx_rect(gfx, tile(2 * j), WHITE);
        }
    }
    gfx_clear(gfx, color_alpha(0, 100));
}

TEST(a_still_picture_sends_nothing_until_it_is_forgotten)
{
    assert_int_equal(bytes_between(draw_crowd, 0, 0), 0);
    gfx_forget_screen(&panel.gfx);
    draw_crowd(panel_next_frame(&panel), 0);
    assert_int_equal(panel_show(&panel).panel_bytes, SCREEN_BYTES);
}

TEST(items_that_come_and_go_damage_only_themselves)
{
    for (int extra = 1; extra <= 33; extra += 16) {
        assert_int_equal(bytes_between(draw_crowd, 0, extra), extra * (8 * 8 * 2 + WINDOW));
        assert_int_equal(bytes_between(draw_crowd, extra, 0), extra * (8 * 8 * 2 + WINDOW));
    }
}

static void draw_lifted_piece(gfx_t *gfx, int on_top)
{
    for (int i = 0; i <= 40; i++) {
        if (i == (on_top ? 40 : 0)) {
            gfx_rect(gfx, rect_at(4, 4, 8, 8), WHITE);
        }
        gfx_rect(gfx, tile(i), GREY);
    }
}

TEST(a_change_of_order_damages_only_the_overlap)
{
    assert_int_equal(bytes_between(draw_lifted_piece, 0, 1), 4 * 4 * 2 + WINDOW);
    assert_int_equal(bytes_between(draw_lifted_piece, 1, 0), 4 * 4 * 2 + WINDOW);
}

static void draw_clock(gfx_t *gfx, int digit)
{
    char text[] = "White 05:0?";

    *strchr(text, '?') = (char)('0' + digit);
    gfx_label(gfx, &font_heading, rect_at(0, 0, 300, 40), ALIGN_CENTRE, WHITE, text);
}

TEST(a_clock_sends_only_the_digit_that_changed)
{
    const int cell = font_text_width(&font_heading, "0") * font_heading.line_height;

    for (int digit = 0; digit < 9; digit++) {
        assert_in_range(bytes_between(draw_clock, digit, digit + 1), 1, 2 * cell);
    }
}

static void draw_thin_shape(gfx_t *gfx, int shape)
{
    if (shape == 1) {
        gfx_outline(gfx, rect_at(10, 10, 300, 200), 8, 2, WHITE);
    } else if (shape == 2) {
        gfx_ring(gfx, 160, 120, 100, 2, WHITE);
    } else if (shape == 3) {
        gfx_line(gfx, 0, 0, 319, 239, WHITE);
    }
}

TEST(outlines_rings_and_lines_send_little_of_their_boxes)
{
    assert_in_range(bytes_between(draw_thin_shape, 0, 1), 1, 5000);
    assert_in_range(bytes_between(draw_thin_shape, 2, 0), 1, 20000);
    assert_in_range(bytes_between(draw_thin_shape, 0, 3), 1, 12000);
}

static void draw_particles(gfx_t *gfx, int step)
{
    for (int i = 0; i < 150; i++) {
        gfx_rect(gfx, rect_at(i * i * 37 % 310 + step, i * 101 % 230 + step, 2, 2), WHITE);
    }
}

TEST(more_particles_than_damage_boxes_still_fit_a_tick)
{
    assert_in_range(bytes_between(draw_particles, 0, 2), 1, 43000);
}

TEST(a_full_list_is_reported_and_recovers)
{
    panel_open(&panel, 320, 240);
    for (int extra = 100; extra >= 0; extra -= 25) {
        draw_crowd(&panel.gfx, extra);
        const gfx_frame_stats_t stats = panel_show(&panel);

        assert_int_equal(stats.items, int_min(351 + extra, GFX_ITEMS_MAX));
        assert_int_equal(stats.dropped_items, 351 + extra - stats.items);
        panel_next_frame(&panel);
    }
}

TEST(full_text_is_reported_too)
{
    char line[100] = {0};

    panel_open(&panel, 320, 240);
    for (int frame = 0; frame < 6; frame++) {
        for (int i = frame % 3; i < 20 + frame % 3; i++) {
            memset(line, 'a' + i + frame / 4, sizeof line - 1);
            gfx_text(&panel.gfx, &font_small, 0, 10 * i, ALIGN_LEFT, WHITE, line);
        }
        assert_int_equal(panel_show(&panel).dropped_items, 20 - GFX_TEXT_BYTES_MAX / sizeof line);
        panel_next_frame(&panel);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_picture_sends_nothing_until_it_is_forgotten),
        cmocka_unit_test(items_that_come_and_go_damage_only_themselves),
        cmocka_unit_test(a_change_of_order_damages_only_the_overlap),
        cmocka_unit_test(a_clock_sends_only_the_digit_that_changed),
        cmocka_unit_test(outlines_rings_and_lines_send_little_of_their_boxes),
        cmocka_unit_test(more_particles_than_damage_boxes_still_fit_a_tick),
        cmocka_unit_test(a_full_list_is_reported_and_recovers),
        cmocka_unit_test(full_text_is_reported_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The shapes against geometry, which the reference renderer could get wrong in the same way. */
#include "tests/gfx/panel.h"
#include "tests/support/test.h"

enum { WHITE = 0xFFFF, RED_PIXEL = 0xF800, BLUE_PIXEL = 0x001F, SIDE = 128 };

static panel_t panel;

/* Of white on black, in pixels. */
static float shown_area(void)
{
    int sum = 0;

    panel_show(&panel);
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum += panel.pixels[i] >> 5 & 63;
    }
    return (float)sum / 63;
}

TEST(circles_and_rings_have_their_true_areas)
{
    const float pi = 3.14159f;

    for (int radius = 3; radius < 60; radius += 7) {
        gfx_circle(panel_open(&panel, SIDE, SIDE), 64, 64, radius, WHITE);
        assert_float_equal(shown_area(), pi * (float)(radius * radius), (float)radius / 4);
        gfx_ring(panel_next_frame(&panel), 64, 64, radius, 2, WHITE);
        assert_float_equal(shown_area(), pi * (float)(4 * radius - 4), (float)radius / 4);
    }
}

TEST(a_line_has_both_ends_and_one_pixel_of_ink_a_step)
{
    gfx_line(panel_open(&panel, SIDE, SIDE), 100, 10, 20, 50, WHITE);
    assert_float_equal(shown_area(), 81, 1);
    assert_int_equal(panel_pixel(&panel, 100, 10), WHITE);
    assert_int_equal(panel_pixel(&panel, 20, 50), WHITE);
}

TEST(a_gradient_starts_and_ends_on_its_colours)
{
    gfx_gradient(panel_open(&panel, SIDE, SIDE), rect_at(0, 0, SIDE, SIDE), RED_PIXEL, BLUE_PIXEL);
    panel_show(&panel);
    for (int x = 0; x < 2; x++) {
        assert_int_equal(panel_pixel(&panel, x, 0), RED_PIXEL);
        assert_int_equal(panel_pixel(&panel, x, SIDE - 1), BLUE_PIXEL);
    }
}

TEST(colours_mix_and_stop_at_either_end)
{
    assert_int_equal(color_mix(RED_PIXEL, BLUE_PIXEL, -5), RED_PIXEL);
    assert_int_equal(color_mix(RED_PIXEL, BLUE_PIXEL, 128), 0x8010);
    assert_int_equal(color_mix(RED_PIXEL, BLUE_PIXEL, 300), BLUE_PIXEL);
    assert_int_equal(color_alpha(WHITE, 300), WHITE);
    assert_int_equal(color_alpha(WHITE, -1), color_alpha(WHITE, 0));
}

TEST(what_cannot_show_takes_no_room)
{
    gfx_t *gfx = panel_open(&panel, SIDE, SIDE);

    gfx_rect(gfx, rect_at(SIDE, 0, 9, 9), WHITE);
    gfx_round_rect(gfx, rect_at(20, 20, -9, 9), 3, WHITE);
    gfx_circle(gfx, 9, 9, -3, WHITE);
    gfx_clear(gfx, color_alpha(WHITE, 0));
    gfx_clip(gfx, rect_at(-20, 0, 9, 9));
    gfx_clear(gfx, WHITE);
    assert_int_equal(panel_show(&panel).items, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_and_rings_have_their_true_areas),
        cmocka_unit_test(a_line_has_both_ends_and_one_pixel_of_ink_a_step),
        cmocka_unit_test(a_gradient_starts_and_ends_on_its_colours),
        cmocka_unit_test(colours_mix_and_stop_at_either_end),
        cmocka_unit_test(what_cannot_show_takes_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

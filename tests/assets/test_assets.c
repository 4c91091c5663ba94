/* Sprites made by discade_assets, as a game sees them. */
#include "sample_assets.h"
#include "tests/gfx/panel.h"
#include "tests/support/test.h"

static panel_t panel;

TEST(a_drawing_is_scaled_in_proportion)
{
    const sprite_t *sprites[] = {&sample_arrow, &sample_shape};
    const uint16_t colors[] = {0xF800, 0xFFFF};

    for (int i = 0; i < 2; i++) {
        assert_int_equal(sprites[i]->width, 40);
        assert_int_equal(sprites[i]->height, 20);
        gfx_sprite(panel_open(&panel, 40, 20), sprites[i], 0, 0);
        panel_show(&panel);
        for (int at = 0; at < 40 * 20; at++) {
            const bool inside = rect_contains(rect_at(20, 6, 20, 8), at % 40, at / 40);

            assert_int_equal(panel.pixels[at], inside ? colors[i] : 0);
            assert_int_equal(sprite_alpha_at(sprites[i], at % 40, at / 40), inside ? 255 : 0);
        }
    }
}

TEST(turns_run_clockwise_about_the_centre)
{
    static const int tips[8][2] = {{8, 0},  {6, 6},   {0, 8},  {-6, 5},
                                   {-8, 0}, {-6, -6}, {0, -8}, {5, -6}};
    const int side = sample_turned[0].width;

    for (int turn = 0; turn < 8; turn++) {
        assert_int_equal(sample_turned[turn].width, side);
        assert_int_equal(sample_turned[turn].height, side);
        for (int tip = 0; tip < 8; tip++) {
            const int alpha = sprite_alpha_at(&sample_turned[turn], side / 2 + tips[tip][0],
                                              side / 2 + tips[tip][1]);
            assert_int_equal(alpha, tip == turn ? 255 : 0);
        }
    }
}

TEST(turns_that_go_halfway_are_the_first_half_of_twice_as_many)
{
    const int side = sample_turned[0].width;

    assert_int_equal(COUNT_OF(sample_half_turned), 4);
    for (int turn = 0; turn < 4; turn++) {
        for (int at = 0; at < side * side; at++) {
            assert_int_equal(sprite_alpha_at(&sample_half_turned[turn], at % side, at / side),
                             sprite_alpha_at(&sample_turned[turn], at % side, at / side));
        }
    }
}

TEST(a_sheet_is_cut_along_its_rows_and_a_frame_may_be_empty)
{
    const uint16_t colors[] = {0xF800, 0x07E0, 0x001F, 0};

    for (int frame = 0; frame < 4; frame++) {
        gfx_sprite(panel_open(&panel, 6, 6), &sample_sheet[frame], 0, 0);
        panel_show(&panel);
        for (int at = 0; at < 6 * 6; at++) {
            assert_int_equal(panel.pixels[at], colors[frame]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_is_scaled_in_proportion),
        cmocka_unit_test(turns_run_clockwise_about_the_centre),
        cmocka_unit_test(turns_that_go_halfway_are_the_first_half_of_twice_as_many),
        cmocka_unit_test(a_sheet_is_cut_along_its_rows_and_a_frame_may_be_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

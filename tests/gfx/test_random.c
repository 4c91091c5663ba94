#include "tests/gfx/random_frames.h"
#include "tests/support/test.h"

static void try_seeds(int seeds, int length, int frames, bool with_maps)
{
    for (int seed = 0; seed < seeds; seed++) {
        const int wrong = random_frames(seed + 1000 * length, length, frames, with_maps);

        if (wrong != 0) {
            fail_msg("seed %d: %d pixels differ from the reference", seed + 1000 * length, wrong);
        }
    }
}

TEST(short_lists_equal_the_reference)
{
    try_seeds(300, 8, 20, false);
}

TEST(busy_lists_equal_the_reference)
{
    try_seeds(12, 120, 60, false);
}

TEST(lists_at_and_past_their_capacity_equal_a_full_repaint)
{
    try_seeds(3, 450, 60, false);
    try_seeds(3, 590, 60, false);
}

TEST(scrolling_maps_equal_the_reference)
{
    try_seeds(300, 2, 30, true);
    try_seeds(100, 9, 30, true);
    try_seeds(4, 420, 20, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_lists_equal_the_reference),
        cmocka_unit_test(busy_lists_equal_the_reference),
        cmocka_unit_test(lists_at_and_past_their_capacity_equal_a_full_repaint),
        cmocka_unit_test(scrolling_maps_equal_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

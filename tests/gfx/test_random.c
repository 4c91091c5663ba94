#include "tests/gfx/random_frames.h"
#include "tests/support/test.h"

static void try_seeds(int seeds, int length, int frames)
{
    for (int seed = 0; seed < seeds; seed++) {
        const int wrong = random_frames(seed + 1000 * length, length, frames);

        if (wrong != 0) {
            fail_msg("seed %d: %d pixels differ from the reference", seed + 1000 * length, wrong);
        }
    }
}

TEST(short_lists_equal_the_reference)
{
    try_seeds(300, 8, 20);
}

TEST(busy_lists_equal_the_reference)
{
    try_seeds(12, 120, 60);
}

TEST(lists_at_and_past_their_capacity_equal_a_full_repaint)
{
    try_seeds(3, 450, 60);
    try_seeds(3, 590, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_lists_equal_the_reference),
        cmocka_unit_test(busy_lists_equal_the_reference),
        cmocka_unit_test(lists_at_and_past_their_capacity_equal_a_full_repaint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

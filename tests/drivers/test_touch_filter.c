/* Noise and stray readings must never move a tap, and a drag must still follow. */
#include <stdlib.h>

#include "drivers/common/touch_filter.h"
#include "kit/base/random.h"
#include "tests/support/test.h"

enum { NOISE = 16, PIXEL = 15 };

static void add(touch_filter_t *filter, int x, int y)
{
    touch_filter_add(filter, (touch_sample_t){TOUCH_MEASURED, (int16_t)x, (int16_t)y});
}

TEST(a_noisy_tap_with_a_stray_reading_anywhere_stays_where_it_began)
{
    random_t random = random_seeded(1);
    for (int tap = 0; tap < 10000; tap++) {
        touch_filter_t filter = {0}, first = {0};
        const int length = random_between(&random, 3, 12);
        const int stray = random_between(&random, 0, length - 1);
        for (int i = 0; i < length; i++) {
            const int error = i == stray ? random_between(&random, 100, 1500) : 0;
            add(&filter, 2000 + random_between(&random, -NOISE, NOISE) - error,
                1000 + random_between(&random, -NOISE, NOISE) + error);
            first = first.down ? first : filter;
            assert_int_equal(filter.x, first.x);
            assert_int_equal(filter.y, first.y);
        }
        assert_true(filter.down);
        assert_true(abs(filter.x - 2000) <= NOISE && abs(filter.y - 1000) <= NOISE);
    }
}

TEST(one_reading_is_no_touch)
{
    touch_filter_t filter = {0};
    add(&filter, 500, 500);
    assert_false(filter.down);
    touch_filter_add(&filter, (touch_sample_t){.state = TOUCH_LIFTED});
    add(&filter, 500, 500);
    assert_false(filter.down);
}

TEST(a_drag_follows_one_reading_behind_and_outlasts_a_missing_one)
{
    touch_filter_t filter = {0};
    for (int step = 0; step < 20; step++) {
        add(&filter, 300 + 10 * PIXEL * step, 800);
        touch_filter_add(&filter, (touch_sample_t){.state = TOUCH_UNMEASURED});
        assert_true(step < 2 || (filter.down && filter.x == 300 + 10 * PIXEL * (step - 1)));
    }
}

TEST(a_bounce_is_one_touch)
{
    const touch_sample_t lifted = {.state = TOUCH_LIFTED};
    touch_filter_t filter = {0};
    add(&filter, 500, 500);
    add(&filter, 500, 500);
    add(&filter, 900, 900);
    touch_filter_add(&filter, lifted);
    add(&filter, 900, 900);
    touch_filter_add(&filter, lifted);
    assert_true(filter.down);
    assert_int_equal(filter.x, 500);
    touch_filter_add(&filter, lifted);
    assert_false(filter.down);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_noisy_tap_with_a_stray_reading_anywhere_stays_where_it_began),
        cmocka_unit_test(one_reading_is_no_touch),
        cmocka_unit_test(a_drag_follows_one_reading_behind_and_outlasts_a_missing_one),
        cmocka_unit_test(a_bounce_is_one_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

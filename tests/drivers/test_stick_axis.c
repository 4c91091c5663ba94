/* A stick's axis: its centre, its ends and its noise. */
#include "drivers/common/stick_axis.h"
#include "tests/support/test.h"

TEST(an_off_centre_stick_rests_at_zero_and_reaches_both_ends)
{
    stick_axis_t axis = stick_axis_centred(2300);
    assert_int_equal(stick_axis_percent(&axis, 2300), 0);
    assert_int_equal(stick_axis_percent(&axis, 0), -100);
    assert_int_equal(stick_axis_percent(&axis, 1150), -50);
    assert_int_equal(stick_axis_percent(&axis, 4095), 100);
}

TEST(a_stick_held_at_the_start_is_not_taken_for_the_centre)
{
    stick_axis_t axis = stick_axis_centred(4095);
    assert_int_equal(stick_axis_percent(&axis, 4095), 100);
    assert_int_equal(stick_axis_percent(&axis, 2048), 0);
}

TEST(noise_never_changes_the_value)
{
    stick_axis_t axis = stick_axis_centred(2048);
    for (int reading = 10; reading < 4000; reading += 37) {
        const int8_t value = stick_axis_percent(&axis, reading);
        assert_int_equal(stick_axis_percent(&axis, reading + 9), value);
        assert_int_equal(stick_axis_percent(&axis, reading - 9), value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_off_centre_stick_rests_at_zero_and_reaches_both_ends),
        cmocka_unit_test(a_stick_held_at_the_start_is_not_taken_for_the_centre),
        cmocka_unit_test(noise_never_changes_the_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

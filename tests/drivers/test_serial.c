/* The serial queues: order, the counters' wrap, and the mark that lost input leaves. */
#include <limits.h>

#include "drivers/common/serial.h"
#include "tests/support/test.h"

static int take(byte_queue_t *queue)
{
    uint8_t byte;
    return byte_queue_take(queue, &byte) ? byte : -1;
}

TEST(a_queue_fills_and_empties_in_order_across_the_wrap)
{
    static byte_queue_t queue = {.written = UINT_MAX - 5, .read = UINT_MAX - 5};
    for (int i = 0; i < SERIAL_QUEUE_BYTES; i++) {
        assert_true(byte_queue_put(&queue, (uint8_t)(i % 251)));
    }
    assert_false(byte_queue_put(&queue, 0));
    for (int i = 0; i < SERIAL_QUEUE_BYTES; i++) {
        assert_int_equal(take(&queue), i % 251);
    }
    assert_int_equal(take(&queue), -1);
}

TEST(a_damaged_byte_becomes_noise_before_the_line_can_end)
{
    static serial_t serial;
    serial_receive(&serial, 'a', false);
    serial_receive(&serial, 'b', true);
    serial_receive(&serial, '\n', false);
    assert_int_equal(take(&serial.received), 'a');
    assert_int_equal(take(&serial.received), SERIAL_NOISE);
    assert_int_equal(take(&serial.received), '\n');
    assert_int_equal(serial.bytes_lost, 1);
}

TEST(an_overflow_leaves_noise_where_the_bytes_are_missing)
{
    static serial_t serial;
    for (int i = 0; i < SERIAL_QUEUE_BYTES + 3; i++) {
        serial_receive(&serial, 'x', false);
    }
    for (int i = 0; i < SERIAL_QUEUE_BYTES; i++) {
        assert_int_equal(take(&serial.received), 'x');
    }
    serial_receive(&serial, 'y', false);
    assert_int_equal(take(&serial.received), SERIAL_NOISE);
    assert_int_equal(take(&serial.received), 'y');
    assert_int_equal(serial.bytes_lost, 3);
}

TEST(a_gap_at_the_end_is_reported_once_with_no_byte_after_it)
{
    static serial_t serial;
    uint8_t byte;
    serial_receive(&serial, 'a', false);
    serial_receive(&serial, 'b', true);
    assert_true(serial_take(&serial, &byte) && byte == 'a');
    assert_true(serial_take(&serial, &byte) && byte == SERIAL_NOISE);
    assert_false(serial_take(&serial, &byte));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queue_fills_and_empties_in_order_across_the_wrap),
        cmocka_unit_test(a_damaged_byte_becomes_noise_before_the_line_can_end),
        cmocka_unit_test(an_overflow_leaves_noise_where_the_bytes_are_missing),
        cmocka_unit_test(a_gap_at_the_end_is_reported_once_with_no_byte_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

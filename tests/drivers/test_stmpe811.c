/* The touch chip's driver, on a fake bus. */
#include <string.h>

#include "drivers/parts/stmpe811.h"
#include "tests/support/test.h"

enum { CLOCKS = 0x04, CONTROL = 0x40, FIFO_CONTROL = 0x4B, FIFO_SIZE = 0x4C, DATA = 0xD7 };

static uint8_t registers[256];
static int transfers_left;
static bool stuck;

static bool transfer(void *context, uint8_t address, const uint8_t *out, size_t out_size,
                     uint8_t *in, size_t in_size)
{
    (void)context;
    if (address != 0x41 || transfers_left-- <= 0) {
        return false;
    }
    if (out_size == 1) {
        memcpy(in, &registers[out[0]], in_size);
        return true;
    }
    registers[out[0]] = out[1];
    if (out[0] == FIFO_CONTROL && out[1] == 1) {
        registers[FIFO_SIZE] = 0;
    }
    return true;
}

static bool recover(void *context)
{
    (void)context;
    return !stuck;
}

static void pause_ms(uint32_t duration_ms)
{
    (void)duration_ms;
}

static const i2c_bus_t bus = {NULL, transfer, recover, pause_ms};

static void plug_in(void)
{
    memset(registers, 0, sizeof registers);
    registers[0] = 0x08;
    registers[1] = 0x11;
    transfers_left = 1000;
    stuck = false;
}

static void press(void)
{
    static const uint8_t reading[] = {0x12, 0x3A, 0xBC, 0x40};
    memcpy(&registers[DATA], reading, sizeof reading);
    registers[CONTROL] |= 0x80;
    registers[FIFO_SIZE] = 3;
}

static touch_sample_t read_sample(void)
{
    touch_sample_t sample;
    assert_true(stmpe811_read(&bus, &sample));
    return sample;
}

TEST(a_press_is_read_once_and_what_was_left_at_lift_off_is_dropped)
{
    plug_in();
    assert_int_equal(stmpe811_start(&bus), STMPE811_READY);
    assert_int_equal(registers[CLOCKS], 0x08);
    assert_int_equal(registers[CONTROL], 0x01);
    assert_int_equal(read_sample().state, TOUCH_LIFTED);

    press();
    const touch_sample_t sample = read_sample();
    assert_int_equal(sample.state, TOUCH_MEASURED);
    assert_int_equal(sample.x, 0x123);
    assert_int_equal(sample.y, 0xABC);
    assert_int_equal(read_sample().state, TOUCH_UNMEASURED);

    press();
    registers[CONTROL] = 0x01;
    assert_int_equal(read_sample().state, TOUCH_LIFTED);
    assert_int_equal(registers[FIFO_SIZE], 0);
    assert_int_equal(registers[FIFO_CONTROL], 0);
}

TEST(a_stuck_bus_and_another_chip_are_told_apart)
{
    plug_in();
    stuck = true;
    assert_int_equal(stmpe811_start(&bus), STMPE811_BUS_STUCK);
    plug_in();
    registers[1] = 0x51;
    assert_int_equal(stmpe811_start(&bus), STMPE811_MISSING);
}

TEST(a_failure_of_any_transfer_is_reported)
{
    touch_sample_t sample;
    for (int working = 0; working < 16; working++) {
        plug_in();
        transfers_left = working;
        assert_int_equal(stmpe811_start(&bus), STMPE811_MISSING);
    }
    for (int working = 0; working < 5; working++) {
        press();
        transfers_left = working;
        assert_false(stmpe811_read(&bus, &sample));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_is_read_once_and_what_was_left_at_lift_off_is_dropped),
        cmocka_unit_test(a_stuck_bus_and_another_chip_are_told_apart),
        cmocka_unit_test(a_failure_of_any_transfer_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

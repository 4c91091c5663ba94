/* The touch controllers and the codec, against a chip that is a file of registers. */
#include <string.h>

#include "drivers/parts/cs42l51.h"
#include "drivers/parts/touch_chip.h"
#include "tests/support/test.h"

enum { NEVER = -1, CODEC_ADDRESS = 0x4A };

static struct {
    uint8_t address;
    size_t index_bytes;
    int transfers_until_failure;
    int writes;
    uint8_t written[32][2]; /* the low byte of the index, and the value */
    uint8_t registers[0x10000];
} chip;

static bool transfer(__attribute__((unused)) void *context, uint8_t address, const uint8_t *out,
                     size_t out_size, uint8_t *in, size_t in_size)
{
    if (address != chip.address || chip.transfers_until_failure-- == 0) {
        return false;
    }
    const size_t index = chip.index_bytes == 2 ? (size_t)out[0] << 8 | out[1] : out[0];
    assert_int_equal(out_size, chip.index_bytes + (in_size == 0));
    if (in_size > 0) {
        memcpy(in, &chip.registers[index], in_size);
    } else {
        chip.registers[index] = out[out_size - 1];
        memcpy(chip.written[chip.writes++], &out[out_size - 2], 2);
    }
    return true;
}

static const i2c_bus_t bus = {.transfer = transfer};

static void fit(uint8_t address, size_t index_bytes)
{
    memset(&chip, 0, sizeof chip);
    chip.address = address;
    chip.index_bytes = index_bytes;
    chip.transfers_until_failure = NEVER;
}

#define SET(index, ...)                                                                            \
    memcpy(&chip.registers[index], (uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

static touch_point_t poll_from(const touch_chip_t *driver, touch_point_t point)
{
    touch_point_t fingers[TOUCH_FINGERS] = {point};
    assert_true(driver->poll(&bus, chip.address, fingers));
    return fingers[0];
}

static const touch_point_t lifted = {0}, held = {.down = true, .x = 7, .y = 9};

TEST(ft5336_is_found_whatever_its_identity)
{
    fit(FT5336_ADDRESS, 1);
    assert_true(ft5336.answers(&bus, FT5336_ADDRESS));
    assert_false(gt911.answers(&bus, GT911_ADDRESS));
    fit(GT911_ADDRESS, 2);
    assert_false(ft5336.answers(&bus, FT5336_ADDRESS));
}

TEST(ft5336_keeps_event_and_finger_number_out_of_the_position)
{
    fit(FT5336_ADDRESS, 1);
    SET(0x02, 0x02, 0x81, 0x0F, 0x11, 0xDF);
    const touch_point_t point = poll_from(&ft5336, lifted);
    assert_true(point.down);
    assert_int_equal(point.x, 271);
    assert_int_equal(point.y, 479);
    assert_int_equal(chip.writes, 0);
}

TEST(ft5336_knows_each_way_of_saying_no_finger)
{
    const uint8_t count_and_event[][2] = {{0, 0x80}, {0xFF, 0x80}, {6, 0x80}, {1, 0x40}, {1, 0xFF}};
    for (size_t i = 0; i < sizeof count_and_event / sizeof *count_and_event; i++) {
        fit(FT5336_ADDRESS, 1);
        SET(0x02, count_and_event[i][0], count_and_event[i][1]);
        assert_false(poll_from(&ft5336, held).down);
    }
}

TEST(gt911_is_found_by_its_name)
{
    fit(GT911_OTHER_ADDRESS, 2);
    assert_false(gt911.answers(&bus, GT911_OTHER_ADDRESS));
    SET(0x8140, '9', '1', '1');
    assert_true(gt911.answers(&bus, GT911_OTHER_ADDRESS));
}

TEST(gt911_holds_a_finger_until_a_report_says_otherwise)
{
    fit(GT911_ADDRESS, 2);
    SET(0x814E, 0x81, 0x00, 0xDF, 0x01, 0x0F, 0x01);
    touch_point_t point = poll_from(&gt911, lifted);
    assert_int_equal(chip.registers[0x814E], 0);
    point = poll_from(&gt911, point);
    assert_true(point.down);
    assert_int_equal(point.x, 479);
    assert_int_equal(point.y, 271);
    assert_int_equal(chip.writes, 1);

    SET(0x814E, 0x80);
    assert_false(poll_from(&gt911, point).down);
    assert_int_equal(chip.registers[0x814E], 0);
}

static void check_failures_change_nothing(const touch_chip_t *driver, int transfers)
{
    for (int good = 0; good < transfers; good++) {
        touch_point_t fingers[TOUCH_FINGERS] = {held};
        chip.transfers_until_failure = good;
        assert_false(driver->poll(&bus, chip.address, fingers));
        assert_true(fingers[0].down && fingers[0].x == held.x && fingers[0].y == held.y);
    }
}

TEST(a_bus_failure_does_not_move_the_finger)
{
    fit(FT5336_ADDRESS, 1);
    SET(0x02, 1);
    check_failures_change_nothing(&ft5336, 2);
    fit(GT911_ADDRESS, 2);
    SET(0x814E, 0x81);
    check_failures_change_nothing(&gt911, 3);
}

TEST(the_codec_is_set_up_in_standby_and_ends_up_playing)
{
    fit(CODEC_ADDRESS, 1);
    SET(0x01, 0xD9);
    assert_true(cs42l51_start(&bus, 30));
    assert_memory_equal(chip.written[0], ((uint8_t[]){0x02, 0x01}), 2);
    assert_memory_equal(chip.written[chip.writes - 2], ((uint8_t[]){0x02, 0x1F}), 2);
    assert_memory_equal(&chip.registers[0x02], ((uint8_t[]){0x1E, 0xAE, 0x0C}), 3);
    assert_memory_equal(&chip.registers[0x08], ((uint8_t[]){0xC0, 0x42}), 2);
    assert_memory_equal(&chip.registers[0x0E], ((uint8_t[]){0x80, 0x80, 0x00, 0x00}), 4);
    assert_memory_equal(&chip.registers[0x16], ((uint8_t[]){0xC4, 0xC4, 0x00}), 3);
}

TEST(another_chip_or_a_failed_write_stops_the_codec_set_up)
{
    fit(CODEC_ADDRESS, 1);
    SET(0x01, 0xE3);
    assert_false(cs42l51_start(&bus, 30));
    assert_int_equal(chip.writes, 0);

    SET(0x01, 0xD8);
    chip.transfers_until_failure = 4;
    assert_false(cs42l51_start(&bus, 30));
    assert_int_equal(chip.writes, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ft5336_is_found_whatever_its_identity),
        cmocka_unit_test(ft5336_keeps_event_and_finger_number_out_of_the_position),
        cmocka_unit_test(ft5336_knows_each_way_of_saying_no_finger),
        cmocka_unit_test(gt911_is_found_by_its_name),
        cmocka_unit_test(gt911_holds_a_finger_until_a_report_says_otherwise),
        cmocka_unit_test(a_bus_failure_does_not_move_the_finger),
        cmocka_unit_test(the_codec_is_set_up_in_standby_and_ends_up_playing),
        cmocka_unit_test(another_chip_or_a_failed_write_stops_the_codec_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

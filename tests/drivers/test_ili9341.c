/* What the panel's driver puts on the wire. */
#include "drivers/parts/ili9341.h"
#include "kit/base/text.h"
#include "tests/support/test.h"

static char wire[2048];
static text_buffer_t buffer;
static text_sink_t log_sink;
static bool bus_works;
static uint16_t strips[2][DISPLAY_STRIP_PIXELS];
static ili9341_t panel;

static bool command(void *context, uint8_t code, const uint8_t *arguments, size_t count)
{
    (void)context;
    text_print(&log_sink, "[%02X", code);
    for (size_t i = 0; i < count; i++) {
        text_print(&log_sink, " %02X", arguments[i]);
    }
    text_print(&log_sink, "]");
    return bus_works;
}

static bool send_pixels(void *context, const uint16_t *pixels, size_t count)
{
    (void)context;
    (void)pixels;
    text_print(&log_sink, "%dpx ", (int)count);
    return bus_works;
}

static bool finish(void *context)
{
    (void)context;
    text_print(&log_sink, "end");
    return bus_works;
}

static void pause_ms(uint32_t duration_ms)
{
    text_print(&log_sink, "%dms", (int)duration_ms);
}

static const panel_bus_t bus = {NULL, command, send_pixels, finish, pause_ms};

static void listen(bool works)
{
    log_sink = text_buffer_open(&buffer, wire, sizeof wire);
    bus_works = works;
}

static void start(void)
{
    listen(true);
    assert_true(ili9341_start_serial(&panel, &bus, strips));
}

TEST(the_serial_set_up_waits_and_leaves_the_panel_dark)
{
    start();
    assert_true(text_contains(wire, "[01]120ms"));
    assert_true(text_contains(wire, "[36 E8][3A 55]"));
    assert_true(text_contains(wire, "[11]120ms"));
    assert_false(text_contains(wire, "[29]"));
}

TEST(a_window_spans_strips_and_only_the_first_frame_lights_the_panel)
{
    start();
    listen(true);
    panel.display.open_window(&panel, 250, 3, 70, 5);
    panel.display.write_rows(&panel, strips[0], 4);
    panel.display.write_rows(&panel, strips[1], 1);
    panel.display.end_frame(&panel);
    panel.display.end_frame(&panel);
    assert_string_equal(wire, "[2A 00 FA 01 3F][2B 00 03 00 07][2C]280px 70px end[29]end");
}

TEST(turning_flips_both_axes)
{
    start();
    listen(true);
    panel.display.set_turned(&panel, true);
    panel.display.set_turned(&panel, false);
    assert_string_equal(wire, "[36 28][36 E8]");
}

TEST(scrolling_runs_the_other_way_when_turned)
{
    start();
    listen(true);
    panel.display.set_first_column(&panel, 0);
    panel.display.set_first_column(&panel, 4);
    panel.display.set_turned(&panel, true);
    assert_string_equal(wire,
                        "[33 00 00 01 40 00 00][37 01 3C][36 28][33 00 00 01 40 00 00][37 00 04]");
}

TEST(the_rgb_set_up_hands_over_to_the_rgb_pins)
{
    listen(true);
    assert_true(ili9341_start_rgb(&bus));
    assert_true(text_contains(wire, "[B0 C2]"));
    assert_true(text_contains(wire, "[F6 01 00 06][2C]200ms"));
    assert_true(text_contains(wire, "[11]200ms[29][2C]"));
}

TEST(a_dead_bus_is_reported)
{
    start();
    listen(false);
    panel.display.write_rows(&panel, strips[0], 1);
    assert_int_equal(panel.timeouts, 1);
    assert_false(ili9341_start_serial(&panel, &bus, strips));
    assert_false(ili9341_start_rgb(&bus));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_serial_set_up_waits_and_leaves_the_panel_dark),
        cmocka_unit_test(a_window_spans_strips_and_only_the_first_frame_lights_the_panel),
        cmocka_unit_test(turning_flips_both_axes),
        cmocka_unit_test(scrolling_runs_the_other_way_when_turned),
        cmocka_unit_test(the_rgb_set_up_hands_over_to_the_rgb_pins),
        cmocka_unit_test(a_dead_bus_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

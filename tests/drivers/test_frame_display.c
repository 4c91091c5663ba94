/* The double buffer against a fake that copies and swaps as late as it is allowed to. */
#include <string.h>

#include "drivers/common/frame_display.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "tests/support/test.h"

enum { WIDTH = 37, HEIGHT = 22, PIXELS = WIDTH * HEIGHT, FRAMES = 300 };

static uint16_t frames[2][PIXELS], strips[2][DISPLAY_STRIP_PIXELS];
static uint16_t picture[HEIGHT][WIDTH];
static const uint16_t *on_panel, *to_show;
static uint16_t as_shown[PIXELS];
static int next_strip;

static struct {
    uint16_t *to;
    const uint16_t *from;
    int to_pitch, from_pitch, width, height;
} copying;

static void show(const uint16_t *frame)
{
    assert_null(copying.to);
    to_show = frame;
    memcpy(as_shown, frame, sizeof as_shown);
}

static bool wait_shown(void)
{
    on_panel = to_show;
    return true;
}

static void copy(uint16_t *to, int to_pitch, const uint16_t *from, int from_pitch, int width,
                 int height)
{
    assert_null(copying.to);
    assert_false(to >= on_panel && to < on_panel + PIXELS);
    copying.to = to;
    copying.from = from;
    copying.to_pitch = to_pitch;
    copying.from_pitch = from_pitch;
    copying.width = width;
    copying.height = height;
}

static bool wait_copied(void)
{
    for (int y = 0; copying.to && y < copying.height; y++) {
        memcpy(copying.to + y * copying.to_pitch, copying.from + y * copying.from_pitch,
               (size_t)copying.width * sizeof(uint16_t));
    }
    copying.to = NULL;
    return true;
}

static void paint_window(const display_t *display, random_t *random, int x, int y, int width,
                         int height)
{
    display->open_window(display->context, x, y, width, height);
    for (int done = 0, rows; done < height; done += rows) {
        uint16_t *strip = display->strips[next_strip ^= 1];
        rows = random_between(random, 1, height - done);
        for (int i = 0; i < rows * width; i++) {
            strip[i] = (uint16_t)random_next(random);
            picture[y + done + i / width][x + i % width] = strip[i];
        }
        display->write_rows(display->context, strip, rows);
    }
}

static void expect_picture(bool portrait, bool turned)
{
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int across = turned ? WIDTH - 1 - x : x, down = turned ? HEIGHT - 1 - y : y;
            const int at = portrait ? across * HEIGHT + HEIGHT - 1 - down : down * WIDTH + across;
            assert_int_equal(to_show[at], picture[y][x]);
        }
    }
}

static void play(bool portrait)
{
    static const frame_hardware_t hardware = {show, wait_shown, copy, wait_copied};
    frame_display_t screen;
    const display_t *display = frame_display_init(
        &screen,
        &(frame_display_config_t){
            &hardware, {frames[0], frames[1]}, {strips[0], strips[1]}, WIDTH, HEIGHT, portrait});
    random_t random = random_seeded(1);
    show(frames[0]);
    wait_shown();

    bool turned = true;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 50 == 0) {
            turned = !turned;
            display->set_turned(display->context, turned);
            paint_window(display, &random, 0, 0, WIDTH, HEIGHT);
        }
        for (int left = random_between(&random, 1, 2 * FRAME_CHANGES_MAX); left > 0; left--) {
            const int x = random_between(&random, 0, WIDTH - 1);
            const int y = random_between(&random, 0, HEIGHT - 1);
            paint_window(display, &random, x, y, random_between(&random, 1, int_min(6, WIDTH - x)),
                         random_between(&random, 1, int_min(6, HEIGHT - y)));
        }
        assert_memory_equal(on_panel, as_shown, sizeof as_shown); /* nothing tore */
        display->end_frame(display->context);
        expect_picture(portrait, turned);
    }
}

TEST(a_landscape_panel_shows_every_frame_whole_either_way_up)
{
    play(false);
}

TEST(a_portrait_panel_shows_every_frame_whole_either_way_up)
{
    play(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landscape_panel_shows_every_frame_whole_either_way_up),
        cmocka_unit_test(a_portrait_panel_shows_every_frame_whole_either_way_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Calibrating a resistive panel: two crosses to measure, and a third to verify. */
#include "console/state.h"

enum {
    INSET_PX = 28,
    CROSS_RADIUS = 12,
    SAMPLES_MIN = 2, /* fewer is a brush, not a touch */
    SAMPLES_MAX = 60,
    /* Lets a touch in pixels, from a mouse, stand in for a reading. */
    RAW_PER_PIXEL = 8,
};

/* The third lies off the diagonal, where swapped axes would put it somewhere else. */
static point_t cross_at(rect_t screen, int index)
{
    const point_t crosses[CALIBRATION_POINTS] = {
        {INSET_PX, INSET_PX},
        {screen.width - 1 - INSET_PX, screen.height - 1 - INSET_PX},
        {screen.width - 1 - 2 * INSET_PX, 2 * INSET_PX},
    };
    return crosses[index];
}

static void finish(console_t *console)
{
    const rect_t screen = console->io.board->screen;
    const axes_t turn = axes_turned((axes_t){0}, console->settings.turned);
    point_t pixels[CALIBRATION_POINTS];

    for (int i = 0; i < CALIBRATION_POINTS; i++) {
        pixels[i] = axes_correct_touch(turn, screen, cross_at(screen, i));
    }
    if (!calibration_measure(screen, pixels, console->state.calibration.raws,
                             &console->calibration)) {
        audio_play(&console->mixer, &ui_sound_refuse);
        screen_show(console, &calibration_screen);
        console->state.calibration.failed = true;
        return;
    }
    /* The measurement has found the axes, so any correction of them would now be wrong. */
    console->settings.touch = (axes_t){0};
    if (console->state.calibration.from_panel) {
        settings_store_calibration(&console->log, &console->calibration);
    }
    settings_store(&console->log, &console->settings);
    screen_show(console, &launcher_screen);
    ui_toast_show(&console->screens.toast, "Touch is calibrated");
}

static void take_sample(console_t *console)
{
    const input_record_t *record = &console->record;
    const int scale = record->touch == RECORD_TOUCH_RAW ? 1 : RAW_PER_PIXEL;

    console->state.calibration.from_panel = record->touch == RECORD_TOUCH_RAW;
    console->state.calibration.sum.x += int_clamp(record->touch_x * scale, 0, CALIBRATION_RAW_MAX);
    console->state.calibration.sum.y += int_clamp(record->touch_y * scale, 0, CALIBRATION_RAW_MAX);
    console->state.calibration.samples++;
}

static void take_point(console_t *console)
{
    const int samples = console->state.calibration.samples;
    const point_t sum = console->state.calibration.sum;

    console->state.calibration.samples = 0;
    console->state.calibration.sum = (point_t){0, 0};
    if (samples < SAMPLES_MIN) {
        return;
    }
    audio_play(&console->mixer, &ui_sound_choose);
    console->state.calibration.raws[console->state.calibration.point++] =
        (point_t){sum.x / samples, sum.y / samples};
    if (console->state.calibration.point == CALIBRATION_POINTS) {
        finish(console);
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    (void)chosen;
    if (io->input.touch.down && !io->input.is_early &&
        console->state.calibration.samples < SAMPLES_MAX) {
        take_sample(console);
    } else if (io->input.touch.ended) {
        take_point(console);
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const rect_t screen = gfx_screen(gfx);
    const int middle = rect_middle_x(screen);
    const int top = rect_middle_y(screen) - 34;
    const point_t cross = cross_at(screen, console->state.calibration.point);
    const color_t color = console->io.input.touch.down ? UI_GOOD : UI_ACCENT;
    char step[32];

    ui_draw_page(gfx, NULL);
    gfx_text(gfx, &font_heading, middle, top, ALIGN_CENTRE, UI_TEXT, "Calibrate touch");
    gfx_text(gfx, &font_body, middle, top + 30, ALIGN_CENTRE, UI_TEXT_DIM,
             text_format(step, sizeof step, "Touch cross %d of %d",
                         console->state.calibration.point + 1, CALIBRATION_POINTS));
    if (console->state.calibration.failed) {
        gfx_text(gfx, &font_body, middle, top + 52, ALIGN_CENTRE, UI_BAD,
                 "Those did not agree. Try again.");
    }
    gfx_text(gfx, &font_small, middle, screen.height - 24, ALIGN_CENTRE, UI_TEXT_DIM,
             "The blue button skips this");

    const rect_t mark = rect_inset(rect_at(cross.x, cross.y, 1, 1), -CROSS_RADIUS);
    gfx_ring(gfx, cross.x, cross.y, CROSS_RADIUS - 3, 2, color);
    gfx_rect(gfx, rect_at(mark.x, cross.y, mark.width, 1), UI_TEXT);
    gfx_rect(gfx, rect_at(cross.x, mark.y, 1, mark.height), UI_TEXT);
    gfx_control(gfx, "Cross", mark, false);
}

const ui_screen_t calibration_screen = {.update = update, .draw = draw, .back = &launcher_screen};

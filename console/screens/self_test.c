/* The self-test: the board's own checks, then those that need a person, then a report. Each result
 * also goes to the serial port. */
#include "console/screens/self_test.h"

#include <string.h>

#include "kit/input/guard.h"

enum { NO, YES, SKIP, LEAVE, OTHER_OUTPUT };
enum { STEP_TICKS = 15 * TICKS_PER_SECOND, TARGETS = 4, TARGET_SIZE = 44, ROW_HEIGHT = 15 };
enum { EXITS_WIDTH = 112 };
enum { STEP_PANEL, STEP_STICK, STEP_TOUCH, STEP_BUTTONS, STEP_SOUND, STEP_REPORT };

static const struct {
    const char *part, *prompt;
    bool is_question;
} steps[] = {
    [STEP_PANEL] = {"Panel", "Red, green, blue and white, each fading?", true},
    [STEP_STICK] = {"Stick", "Push the stick all four ways.", false},
    [STEP_TOUCH] = {"Touch", "Touch all four squares.", false},
    [STEP_BUTTONS] = {"Buttons", "Press each button on the board.", false},
    [STEP_SOUND] = {"Sound", "Do you hear a rising tone?", true},
};

static const char *const verdict_names[] = {[SELF_TEST_PASSED] = "passed",
                                            [SELF_TEST_FAILED] = "FAILED",
                                            [SELF_TEST_ABSENT] = "absent",
                                            [SELF_TEST_SKIPPED] = "skipped"};

static const tone_t rising_tones[] = {{WAVE_SINE, 300, 1200, 700, 200, 200}};
static const sound_t rising = SOUND_OF_TONES(rising_tones);

static int count_rows(const console_t *console, self_test_verdict_t verdict)
{
    int count = 0;

    for (int i = 0; i < console->state.self_test.row_count; i++) {
        count += console->state.self_test.rows[i].result.verdict == verdict;
    }
    return count;
}

int self_test_failures(const console_t *console)
{
    return count_rows(console, SELF_TEST_FAILED);
}

/* As "168 MHz, 40 cycles", without a number that is zero. */
static const char *describe(const self_test_result_t *result, char *out, size_t capacity)
{
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, out, capacity);

    if (result->value != 0) {
        text_print(&sink, "%u ", (unsigned)result->value);
    }
    text_print(&sink, "%s", result->detail);
    if (result->cycles != 0) {
        text_print(&sink, ", %u cycles", (unsigned)result->cycles);
    }
    return out;
}

static void add_row(console_t *console, const char *part, self_test_result_t result)
{
    char detail[96];

    text_print(&console->io.serial, "%s: %s: %s\n", part, verdict_names[result.verdict],
               describe(&result, detail, sizeof detail));
    if (console->state.self_test.row_count < SELF_TEST_ROWS_MAX) {
        console->state.self_test.rows[console->state.self_test.row_count++] =
            (self_test_row_t){part, result};
    }
}

static void add_step_controls(console_t *console, int step)
{
    const board_t *board = console->io.board;
    ui_menu_t *menu = &console->screens.menu;

    if (steps[step].is_question) {
        guard_new_screen(&console->io.input, GUARD_DIALOG);
        ui_add_button(menu, YES, "Yes", screen_cell(console, 4, 2, 1))->primary = true;
        ui_add_button(menu, NO, "No", screen_cell(console, 4, 2, 0));
    }
    if (console->io.plays_as_1_0) {
        return;
    }
    rect_t exits = screen_corner(console);
    exits.x = (int16_t)(rect_right(exits) - EXITS_WIDTH);
    exits.width = EXITS_WIDTH;
    ui_add_button(menu, SKIP, "Skip", rect_cell(exits, 2, 1, UI_GAP, 1));
    ui_add_button(menu, LEAVE, "Leave", rect_cell(exits, 2, 1, UI_GAP, 0));
    if (step == STEP_SOUND && board->sound_outputs[0] != NULL) {
        char *label = console->state.self_test.other_output;
        text_format(label, sizeof console->state.self_test.other_output, "Try %s",
                    board->sound_outputs[!console->sound_output]);
        ui_add_button(menu, OTHER_OUTPUT, label, screen_cell(console, 2, 3, 1));
    }
}

static void begin_step(console_t *console, int step)
{
    const board_t *board = console->io.board;

    step += step == STEP_STICK && !board->has_stick;
    step += step == STEP_TOUCH && !board->has_touch;
    console->state.self_test.step = step;
    console->state.self_test.ticks_left = STEP_TICKS;
    console->state.self_test.seen = 0;
    ui_menu_open(&console->screens.menu, &console->io);
    if (step == STEP_REPORT) {
        ui_add_link(&console->screens.menu, "Done", screen_corner(console), &settings_screen)
            ->primary = true;
    } else {
        add_step_controls(console, step);
    }
}

static void end_step(console_t *console, self_test_verdict_t verdict, const char *detail)
{
    const int step = console->state.self_test.step;

    add_row(console, steps[step].part, (self_test_result_t){.verdict = verdict, .detail = detail});
    begin_step(console, step + 1);
}

/* Writes a record of its own to the flash, reads it back and removes it. */
static self_test_result_t check_saving(console_t *console)
{
    enum { KEY = UINT8_MAX, VERSION = 1 };
    const saves_t saves = {.log = &console->log, .owner = SAVE_LOG_CONSOLE_OWNER};
    const uint8_t written[] = {0x00, 0x55, 0xAA, 0xFF};
    uint8_t read[sizeof written];
    saves_record_t record;
    const bool kept = saves_write(&saves, KEY, VERSION, written, sizeof written) &&
                      saves_read(&saves, KEY, read, sizeof read, &record) &&
                      memcmp(read, written, sizeof read) == 0 && saves_remove(&saves, KEY, VERSION);

    return (self_test_result_t){.verdict = kept ? SELF_TEST_PASSED : SELF_TEST_FAILED,
                                .detail = kept ? "written and read back" : "a record was not kept"};
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;

    (void)io;
    for (int i = 0; i < console->config.self_test_count; i++) {
        const self_test_t *check = &console->config.self_tests[i];
        add_row(console, check->part, check->perform(check->context));
    }
    add_row(console, "Saving", check_saving(console));
    begin_step(console, STEP_PANEL);
}

static rect_t target_rect(const console_t *console, int index)
{
    const rect_t body = ui_page_body(console->io.board->screen);

    return rect_at(index % 2 ? rect_right(body) - TARGET_SIZE : body.x,
                   index / 2 ? rect_bottom(body) - TARGET_SIZE : screen_cell(console, 1, 1, 0).y,
                   TARGET_SIZE, TARGET_SIZE);
}

/* The bits that a step waits for: button_t bits, or one for each target. */
static unsigned awaited(const console_t *console)
{
    switch (console->state.self_test.step) {
    case STEP_STICK:
        return BUTTON_DIRECTIONS;
    case STEP_TOUCH:
        return (1u << TARGETS) - 1;
    default:
        return BUTTON_MENU | (console->io.board->has_stick ? BUTTON_A | BUTTON_B : 0);
    }
}

static unsigned sensed(const console_t *console)
{
    const input_t *input = &console->io.input;

    if (console->state.self_test.step != STEP_TOUCH) {
        return input->held;
    }
    for (int i = 0; i < TARGETS && input->touch.down; i++) {
        if (rect_contains(target_rect(console, i), input->touch.x, input->touch.y)) {
            return 1u << i;
        }
    }
    return 0;
}

static void update_question(console_t *console, int chosen)
{
    if (chosen == OTHER_OUTPUT) {
        audio_stop(&console->mixer, &rising);
        screen_switch_sound_output(console);
        begin_step(console, STEP_SOUND);
    } else if (chosen != UI_NOTHING) {
        end_step(console, chosen == YES ? SELF_TEST_PASSED : SELF_TEST_FAILED,
                 chosen == YES ? "you said yes" : "you said no");
    } else if (console->state.self_test.step == STEP_SOUND &&
               console->state.self_test.ticks_left % TICKS_PER_SECOND == TICKS_PER_SECOND - 1) {
        audio_play(&console->mixer, &rising);
    }
}

static void await(console_t *console, unsigned seen)
{
    console->state.self_test.seen |= seen & awaited(console);
    if (console->state.self_test.seen == awaited(console)) {
        guard_expect_screen(&console->io.input);
        end_step(console, SELF_TEST_PASSED, "all answered");
    }
}

/* While the buttons are tested, the first press of each is its test, and only later ones act. */
static unsigned buttons_on_test(const console_t *console, int chosen)
{
    const input_t *input = &console->io.input;
    /* The menu has swallowed a press of A that chose something. */
    const unsigned pressed = chosen >= 0 && !input->by_touch ? BUTTON_A : input->pressed;

    return console->state.self_test.step == STEP_BUTTONS
               ? pressed & awaited(console) & ~console->state.self_test.seen
               : 0;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;
    const int step = console->state.self_test.step;

    if (step == STEP_REPORT) {
        return chosen == UI_BACK ? &settings_screen : NULL;
    }
    if (--console->state.self_test.ticks_left == 0) {
        end_step(console, SELF_TEST_FAILED, "no answer in time");
    } else if (buttons_on_test(console, chosen) != 0) {
        await(console, buttons_on_test(console, chosen));
    } else if (chosen == LEAVE ||
               (chosen == UI_BACK && (steps[step].is_question || !io->plays_as_1_0))) {
        return &settings_screen;
    } else if (chosen == SKIP) {
        end_step(console, SELF_TEST_SKIPPED, "you skipped it");
    } else if (steps[step].is_question) {
        update_question(console, chosen);
    } else {
        await(console, sensed(console));
    }
    return NULL;
}

static void draw_pattern(const console_t *console, gfx_t *gfx)
{
    static const color_t colors[] = {COLOR(0xFF0000), COLOR(0x00FF00), COLOR(0x0000FF),
                                     COLOR(0xFFFFFF)};
    rect_t area = screen_cell(console, 1, 1, 0);

    area.height = (int16_t)(rect_bottom(screen_cell(console, 3, 1, 0)) - area.y);
    for (int i = 0; i < COUNT_OF(colors); i++) {
        gfx_gradient(gfx, rect_cell(area, COUNT_OF(colors), 1, 0, i), colors[i], COLOR(0x000000));
    }
    /* A picture that is shifted or cut loses a side of this. */
    gfx_outline(gfx, gfx_screen(gfx), 0, 1, COLOR(0xFFFFFF));
}

static void draw_awaited(const console_t *console, gfx_t *gfx)
{
    static const char *const button_names[] = {"A", "B", "MENU", "Up", "Down", "Left", "Right"};
    static const char *const target_names[] = {"1", "2", "3", "4"};
    const bool targets = console->state.self_test.step == STEP_TOUCH;
    const unsigned wanted = awaited(console);
    int column = 0;

    for (int bit = 0; wanted >> bit != 0; bit++) {
        if (wanted >> bit & 1) {
            const bool seen = console->state.self_test.seen >> bit & 1;
            const char *name = (targets ? target_names : button_names)[bit];
            const rect_t rect = targets
                                    ? target_rect(console, bit)
                                    : screen_cell(console, 2, __builtin_popcount(wanted), column++);
            /* A lamp must not look like something to tap. */
            if (seen || targets || console->io.plays_as_1_0) {
                gfx_round_rect(gfx, rect, UI_RADIUS, seen ? UI_GOOD : UI_CONTROL);
            } else {
                gfx_outline(gfx, rect, UI_RADIUS, 1, UI_EDGE);
            }
            gfx_label(gfx, &font_bold, rect, ALIGN_CENTRE, seen ? UI_NIGHT : UI_TEXT, name);
            if (targets) {
                gfx_control(gfx, name, rect, false);
            }
        }
    }
}

static void draw_report(const console_t *console, gfx_t *gfx)
{
    enum { VERDICT_X = 68, DETAIL_X = 116 };
    static const color_t verdict_colors[] = {[SELF_TEST_PASSED] = UI_GOOD,
                                             [SELF_TEST_FAILED] = UI_BAD,
                                             [SELF_TEST_ABSENT] = UI_TEXT_DIM,
                                             [SELF_TEST_SKIPPED] = UI_ACCENT};
    const rect_t body = ui_page_body(gfx_screen(gfx));
    const int pitch =
        int_min(ROW_HEIGHT, (body.height - UI_GAP) / console->state.self_test.row_count);
    char detail[96];

    for (int i = 0; i < console->state.self_test.row_count; i++) {
        const self_test_row_t *row = &console->state.self_test.rows[i];
        const int y = body.y + UI_GAP + i * pitch;
        gfx_text(gfx, &font_small, body.x, y, ALIGN_LEFT, UI_TEXT, row->part);
        gfx_text(gfx, &font_small, body.x + VERDICT_X, y, ALIGN_LEFT,
                 verdict_colors[row->result.verdict], verdict_names[row->result.verdict]);
        if (row->result.verdict != SELF_TEST_SKIPPED) {
            gfx_label(gfx, &font_small,
                      rect_at(body.x + DETAIL_X, y, body.width - DETAIL_X, font_small.line_height),
                      ALIGN_LEFT, UI_TEXT_DIM, describe(&row->result, detail, sizeof detail));
        }
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const int step = console->state.self_test.step;
    char heading[32];

    if (step == STEP_REPORT) {
        const char *unfailed =
            count_rows(console, SELF_TEST_SKIPPED) == 0 ? "Self-test passed" : "Self-test ended";
        ui_draw_page(gfx, self_test_failures(console) == 0 ? unfailed : "Self-test failed");
        draw_report(console, gfx);
    } else {
        ui_draw_page(gfx, text_format(heading, sizeof heading, "Self-test: %s", steps[step].part));
        gfx_label(gfx, &font_body, screen_cell(console, 0, 1, 0), ALIGN_CENTRE, UI_TEXT,
                  steps[step].prompt);
        if (step == STEP_PANEL) {
            draw_pattern(console, gfx);
        } else if (!steps[step].is_question) {
            draw_awaited(console, gfx);
        }
        if (step == STEP_BUTTONS && !console->io.plays_as_1_0) {
            gfx_label(gfx, &font_small, screen_cell(console, 3, 1, 0), ALIGN_CENTRE, UI_TEXT_DIM,
                      console->io.board->has_stick ? "Once it is green, A chooses and B leaves."
                                                   : "MENU is the blue button beside the screen.");
        }
    }
}

const ui_screen_t self_test_screen = {.enter = enter, .update = update, .draw = draw};

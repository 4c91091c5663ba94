/* A module written in C, in the console: its input, its pace, its disk and its picture. */
#include <string.h>

#include "tests/support/rig.h"
#include "wasm4/game.h"
#include "wasm4/machine/imports.h"

enum { PAD = 1 << WASM4_GAMEPADS, MOUSE = 1 << WASM4_MOUSE_X, DATA = 0x2000 };

/* What the module is to do, and what it has seen. */
static struct {
    uint32_t reads, disk_bytes;
    uint8_t flags;
    int dot_y;
    uint32_t first_disk_word;
    wasm4_input_t input, clicked;
    int presses;
} probe;

static void start_probe(uint8_t *memory)
{
    wasm4_diskr(memory, DATA, WASM4_DISK_BYTES);
    probe.first_disk_word = wasm4_word_at(memory + DATA);
}

static void update_probe(uint8_t *memory)
{
    const uint32_t place = wasm4_word_at(memory + WASM4_MOUSE_X);
    const wasm4_input_t input = {(int16_t)place, (int16_t)(place >> 16),
                                 memory[WASM4_MOUSE_BUTTONS], memory[WASM4_GAMEPADS]};

    wasm4_machine_of(memory)->addresses_read = probe.reads;
    probe.presses += (input.gamepad & ~probe.input.gamepad) != 0;
    probe.clicked = input.mouse_buttons != 0 ? input : probe.clicked;
    probe.input = input;
    memory[WASM4_SYSTEM_FLAGS] = probe.flags;
    wasm4_rect(memory, 0, probe.dot_y, 1, 1);
    if (probe.disk_bytes > 0) {
        wasm4_set_word(memory + DATA, wasm4_word_at(memory + DATA) + 1);
        wasm4_diskw(memory, DATA, probe.disk_bytes);
    }
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    static const wasm4_module_t module = {start_probe, update_probe};

    (void)how;
    wasm4_start(state, io, &module);
}

static const game_t game = {.id = "probe", .title = "Probe", .start = start, WASM4_GAME};

static rig_t *open_on(const board_t *board, uint32_t reads)
{
    memset(&probe, 0, sizeof probe);
    probe.reads = reads;
    rig_t *rig = rig_open(board, &game, 1);
    rig_play(rig, "wait 2");
    return rig;
}

static wasm4_state_t *state_of(rig_t *rig)
{
    return (wasm4_state_t *)rig->machine.arena;
}

static int gamepad_after(rig_t *rig, input_record_t record)
{
    rig_tick(rig, record);
    return probe.input.gamepad;
}

static input_record_t finger_on(rect_t rect, int x, int y)
{
    return (input_record_t){.touch = RECORD_TOUCH_PIXELS,
                            .touch_x = (int16_t)(rect_middle_x(rect) + x),
                            .touch_y = (int16_t)(rect_middle_y(rect) + y)};
}

TEST(the_stick_is_the_gamepad_in_the_same_tick)
{
    rig_t *rig = open_on(&board_f407, PAD);

    assert_int_equal(
        gamepad_after(rig, (input_record_t){.a = true, .stick_x = -100, .stick_y = 100}),
        WASM4_BUTTON_X | WASM4_BUTTON_LEFT | WASM4_BUTTON_DOWN);
    assert_int_equal(probe.input.mouse_x, INT16_MAX);
    rig_close(rig);

    rig = open_on(&board_desktop, PAD); /* where B is the key X */
    assert_int_equal(gamepad_after(rig, (input_record_t){.b = true}), WASM4_BUTTON_X);
    rig_close(rig);
}

TEST(the_stick_points_where_a_game_wants_the_mouse)
{
    rig_t *rig = open_on(&board_f407, MOUSE);

    rig_play(rig, "press right\npress b");
    assert_in_range(probe.clicked.mouse_x, 81, 82);
    assert_int_equal(probe.clicked.mouse_buttons, WASM4_MOUSE_RIGHT);
    rig_play(rig, "stick -100 100\nwait 60\npress a");
    assert_int_equal(probe.clicked.mouse_x, 0);
    assert_int_equal(probe.clicked.mouse_y, WASM4_SIDE - 1);
    assert_int_equal(probe.clicked.mouse_buttons, WASM4_MOUSE_LEFT);
    assert_int_equal(probe.presses, 0);
    rig_close(rig);
}

TEST(the_options_give_a_pointer_and_a_larger_picture_and_are_kept)
{
    rig_t *rig = open_on(&board_f407, PAD | MOUSE);

    assert_true(rig_shows(rig, "for a pointer"));
    rig_play(rig, "hold a\nhold b\nexpect \"1:1\"\nrelease a\nrelease b\nchoose \"Picture\"\n"
                  "choose \"Controls\"\nchoose \"Controls\"\nchoose \"Play\"");
    rig_power_on(rig);
    rig_play(rig, "wait 2\npress a");
    assert_int_equal(probe.clicked.mouse_buttons, WASM4_MOUSE_LEFT);
    assert_int_equal(state_of(rig)->controls.layout.picture.height, 240);
    rig_close(rig);
}

TEST(the_pad_lies_beside_the_picture_at_both_sizes)
{
    for (int i = 0; i < 4; i++) {
        const board_t *board = i < 2 ? &board_f429 : &board_h7b3;
        const wasm4_layout_t at = wasm4_lay_out(board, i % 2);
        const rect_t parts[] = {at.picture,      at.cross,    at.options,
                                at.mouse_button, at.button_x, at.button_z};

        assert_int_equal(at.picture.height, i % 2 ? board->screen.height : WASM4_SIDE);
        for (int part = 0; part < COUNT_OF(parts); part++) {
            assert_true(rect_contains(board->screen, parts[part].x, parts[part].y));
            assert_true(rect_contains(board->screen, rect_right(parts[part]) - 1,
                                      rect_bottom(parts[part]) - 1));
            assert_true(parts[part].height >= UI_BUTTON_HEIGHT);
            for (int other = 0; other < int_min(part, 4); other++) {
                assert_false(rect_overlaps(parts[part], parts[other]));
            }
        }
    }
}

TEST(one_finger_can_hold_a_button_and_a_direction)
{
    rig_t *rig = open_on(&board_f429, PAD);
    const wasm4_layout_t at = state_of(rig)->controls.layout;

    assert_int_equal(gamepad_after(rig, finger_on(at.cross, 25, -5)), WASM4_BUTTON_RIGHT);
    assert_int_equal(gamepad_after(rig, finger_on(at.cross, -20, -20)),
                     WASM4_BUTTON_LEFT | WASM4_BUTTON_UP);
    assert_int_equal(gamepad_after(rig, (input_record_t){0}), 0);
    assert_int_equal(gamepad_after(rig, finger_on(at.button_x, 0, 0)), WASM4_BUTTON_X);
    assert_int_equal(gamepad_after(rig, finger_on(at.button_x, -40, 0)),
                     WASM4_BUTTON_X | WASM4_BUTTON_LEFT);
    assert_int_equal(probe.clicked.mouse_buttons, 0);
    rig_close(rig);
}

TEST(two_fingers_work_the_pad_until_the_game_hides_it)
{
    rig_t *rig = open_on(&board_h7b3, PAD);
    const wasm4_layout_t at = state_of(rig)->controls.layout;
    input_record_t both = finger_on(at.cross, 0, 30);

    both.second_touch = true;
    both.second_x = (int16_t)rect_middle_x(at.button_z);
    both.second_y = (int16_t)rect_middle_y(at.button_z);
    assert_int_equal(gamepad_after(rig, both), WASM4_BUTTON_DOWN | WASM4_BUTTON_Z);
    probe.flags = WASM4_HIDE_GAMEPAD_OVERLAY;
    rig_tick(rig, both);
    assert_int_equal(gamepad_after(rig, both), 0);
    assert_false(rig_shows(rig, "Z"));
    rig_close(rig);
}

TEST(a_finger_on_the_picture_is_the_mouse)
{
    rig_t *rig = open_on(&board_h7b3, MOUSE);

    rig_tick(rig, finger_on(state_of(rig)->controls.layout.picture, -136, 135));
    assert_int_equal(probe.input.mouse_buttons, 0);
    assert_int_equal(probe.input.mouse_y, WASM4_SIDE - 1);
    rig_play(rig, "wait 3");
    assert_int_equal(probe.clicked.mouse_buttons, WASM4_MOUSE_LEFT);
    assert_int_equal(probe.clicked.mouse_x, 0);
    rig_play(rig, "choose \"Left click\"\ntap 240 136");
    assert_int_equal(probe.clicked.mouse_buttons, WASM4_MOUSE_RIGHT);
    assert_int_equal(probe.clicked.mouse_x, WASM4_SIDE / 2);
    rig_close(rig);
}

TEST(a_slow_game_loses_no_press_and_can_be_paused)
{
    rig_t *rig = open_on(&board_f407, PAD);

    /* As on a board where a frame takes 24 ticks. */
    rig_play(rig, "slices 0\nrepeat 10\npress a\npress left\npress b\nthink 1\nend");
    assert_in_range(state_of(rig)->machine.frames, 10, 24);
    assert_in_range(probe.presses, 5, 12);
    rig_play(rig, "press menu\nexpect \"Paused\"\nchoose \"Resume\"\nslices 1\nwait 60");
    assert_int_equal(probe.presses, 30);

    /* As where the panel takes three ticks over a picture. */
    const uint32_t frames = state_of(rig)->machine.frames;
    rig_play(rig, "slices 0\nrepeat 20\nthink 1\nwait 3\nend");
    assert_int_equal(state_of(rig)->machine.frames - frames, 60);
    rig_close(rig);
}

TEST(only_changed_rows_are_sent_and_the_picture_can_be_preserved)
{
    rig_t *rig = open_on(&board_f407, PAD);
    const uint8_t *pixels = state_of(rig)->machine.memory + WASM4_FRAMEBUFFER;

    rig->most_panel_bytes = 0;
    probe.dot_y = 100;
    probe.flags = WASM4_PRESERVE_FRAMEBUFFER;
    rig_play(rig, "wait 5");
    assert_int_equal(rig->most_panel_bytes, 2 * (2 * WASM4_SIDE + 11));
    probe.dot_y = 50;
    rig_play(rig, "wait 5");
    assert_true(pixels[0] == 0 && pixels[50 * WASM4_ROW_BYTES] != 0 &&
                pixels[100 * WASM4_ROW_BYTES] != 0);
    rig_close(rig);
}

TEST(a_write_outlasts_a_power_cut_at_once)
{
    rig_t *rig = open_on(&board_f407, PAD);

    probe.disk_bytes = 4;
    rig_play(rig, "wait 3");
    rig_power_on(rig);
    rig_play(rig, "wait 1");
    assert_int_equal(probe.first_disk_word, 3);
    rig_close(rig);
}

TEST(a_write_in_every_frame_neither_wears_the_flash_out_nor_fills_it)
{
    enum { HOURS = 3, FRAMES = HOURS * 3600 * TICKS_PER_SECOND };
    rig_t *rig = open_on(&board_f407, PAD);
    wasm4_machine_t *machine = &state_of(rig)->machine;
    game_io_t *io = &rig->machine.console.io;
    uint32_t saves = 0;

    for (uint32_t frame = 1; frame <= FRAMES; frame++) {
        const uint32_t debt = machine->disk.debt_frames;

        wasm4_set_word(machine->memory + DATA, frame);
        wasm4_diskw(machine->memory, DATA, 2 * WASM4_DISK_BYTES);
        wasm4_disk_end_frame(&machine->disk, &io->saves);
        if (machine->disk.debt_frames > debt) {
            assert_false(machine->disk.has_changed);
            saves++;
        }
    }
    assert_in_range(saves, HOURS * 45, HOURS * 55);
    rig_play(rig, "press menu");
    rig_power_on(rig);
    rig_play(rig, "wait 1");
    assert_int_equal(probe.first_disk_word, FRAMES);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_is_the_gamepad_in_the_same_tick),
        cmocka_unit_test(the_stick_points_where_a_game_wants_the_mouse),
        cmocka_unit_test(the_options_give_a_pointer_and_a_larger_picture_and_are_kept),
        cmocka_unit_test(the_pad_lies_beside_the_picture_at_both_sizes),
        cmocka_unit_test(one_finger_can_hold_a_button_and_a_direction),
        cmocka_unit_test(two_fingers_work_the_pad_until_the_game_hides_it),
        cmocka_unit_test(a_finger_on_the_picture_is_the_mouse),
        cmocka_unit_test(a_slow_game_loses_no_press_and_can_be_paused),
        cmocka_unit_test(only_changed_rows_are_sent_and_the_picture_can_be_preserved),
        cmocka_unit_test(a_write_outlasts_a_power_cut_at_once),
        cmocka_unit_test(a_write_in_every_frame_neither_wears_the_flash_out_nor_fills_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The desktop's controls and its pace. */
#include "ports/desktop/console/controls.h"
#include "ports/virtual/pacer.h"
#include "tests/support/test.h"

static void key(controls_t *controls, Uint32 type, SDL_Scancode code)
{
    controls_handle(controls, &(SDL_Event){.key = {.type = type, .keysym = {.scancode = code}}});
}

static void click(controls_t *controls, bool down, int x, int y)
{
    const SDL_MouseButtonEvent button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                         .button = SDL_BUTTON_LEFT,
                                         .state = down,
                                         .x = x,
                                         .y = y};
    controls_handle(controls, &(SDL_Event){.button = button});
}

TEST(keys_do_not_stick_when_the_focus_is_lost)
{
    controls_t controls = {.screen = {0, 0, 320, 240}};

    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_X);
    click(&controls, true, 5, 5);
    input_record_t record = controls_take_record(&controls);
    assert_true(record.stick_x == -100 && record.b && record.touch == RECORD_TOUCH_PIXELS);
    controls_handle(&controls, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                       .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    record = controls_take_record(&controls);
    assert_true(record.stick_x == 0 && !record.b && record.touch == RECORD_TOUCH_NONE);
}

TEST(a_press_shorter_than_a_tick_counts_once)
{
    controls_t controls = {.screen = {0, 0, 320, 240}};

    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    key(&controls, SDL_KEYUP, SDL_SCANCODE_SPACE);
    click(&controls, true, 7, 9);
    click(&controls, false, 7, 9);
    const input_record_t record = controls_take_record(&controls);
    assert_true(record.a && record.touch == RECORD_TOUCH_PIXELS && record.touch_y == 9);
    assert_false(controls_take_record(&controls).a);
}

TEST(a_click_beside_the_picture_is_no_touch)
{
    controls_t controls = {.screen = {0, 0, 320, 240}};

    click(&controls, true, -4, 9);
    assert_int_equal(controls_take_record(&controls).touch, RECORD_TOUCH_NONE);
}

TEST(a_controller_steers_and_lets_go_when_unplugged)
{
    controls_t controls = {.screen = {0, 0, 320, 240}};

    controls_handle(&controls, &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                                      .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                                      .value = -16384}});
    controls_handle(&controls, &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                                        .button = SDL_CONTROLLER_BUTTON_START}});
    input_record_t record = controls_take_record(&controls);
    assert_true(record.stick_y == -50 && record.menu);
    controls_handle(&controls, &(SDL_Event){.type = SDL_CONTROLLERDEVICEREMOVED});
    record = controls_take_record(&controls);
    assert_true(record.stick_y == 0 && !record.menu);
}

TEST(speed_does_not_depend_on_the_refresh_rate)
{
    static const uint64_t rates_hz[] = {24, 30, 59, 60, 75, 144, 240};

    for (size_t i = 0; i < sizeof rates_hz / sizeof rates_hz[0]; i++) {
        pacer_t pacer = pacer_start(5000);
        int ticks = 0;
        for (uint64_t frame = 1; frame <= 10 * rates_hz[i]; frame++) {
            ticks += pacer_take_ticks(&pacer, 5000 + frame * 1000000 / rates_hz[i]);
        }
        assert_int_equal(ticks, 600);
    }
}

TEST(a_long_sleep_is_not_made_up)
{
    pacer_t pacer = pacer_start(0);

    assert_int_equal(pacer_take_ticks(&pacer, 3600000000u), PACER_CATCH_UP_TICKS_MAX);
    assert_int_equal(pacer_take_ticks(&pacer, pacer_next_tick_us(&pacer) - 1), 0);
    assert_int_equal(pacer_take_ticks(&pacer, pacer_next_tick_us(&pacer)), 1);
}

static void type(controls_t *controls, SDL_Scancode code, char letter, bool repeat)
{
    const SDL_Keysym keysym = {.scancode = code, .sym = SDL_tolower(letter)};

    controls_handle(controls,
                    &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = keysym}});
    controls_handle(controls, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
}

TEST(while_text_is_wanted_letters_are_not_buttons)
{
    const SDL_Keysym shift = {.scancode = SDL_SCANCODE_LSHIFT, .sym = SDLK_LSHIFT};
    controls_t controls = {.screen = {0, 0, 320, 240}};

    type(&controls, SDL_SCANCODE_Z, 'z', false);
    input_record_t record = controls_take_record(&controls);
    assert_true(record.a && record.typed == '\0');
    controls.wants_text = true;
    type(&controls, SDL_SCANCODE_Z, 'z', true);
    key(&controls, SDL_KEYUP, SDL_SCANCODE_Z);
    controls_handle(&controls, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = shift}});
    type(&controls, SDL_SCANCODE_X, 'X', false);
    type(&controls, SDL_SCANCODE_P, 'P', false);
    type(&controls, SDL_SCANCODE_W, 'W', false);
    for (int i = 0; i < 4; i++) {
        record = controls_take_record(&controls);
        assert_int_equal(record.typed, "XPW"[i]);
        assert_false(record.a || record.b || record.menu || record.stick_y != 0);
    }
    type(&controls, SDL_SCANCODE_RETURN, '\r', false);
    assert_true(controls_take_record(&controls).a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_do_not_stick_when_the_focus_is_lost),
        cmocka_unit_test(a_press_shorter_than_a_tick_counts_once),
        cmocka_unit_test(a_click_beside_the_picture_is_no_touch),
        cmocka_unit_test(a_controller_steers_and_lets_go_when_unplugged),
        cmocka_unit_test(speed_does_not_depend_on_the_refresh_rate),
        cmocka_unit_test(a_long_sleep_is_not_made_up),
        cmocka_unit_test(while_text_is_wanted_letters_are_not_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

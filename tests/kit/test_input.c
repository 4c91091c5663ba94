#include "kit/input/filter.h"
#include "tests/support/test.h"

typedef struct {
    input_filter_t filter;
    input_t input;
} hands_t;

static input_t step(hands_t *hands, input_record_t record)
{
    input_filter_step(&hands->filter, &record, &hands->input);
    return hands->input;
}

static int presses_of(const char *contact)
{
    hands_t hands = {0};
    int presses = 0;

    for (; *contact != '\0'; contact++) {
        presses += step(&hands, (input_record_t){.a = *contact == '#'}).pressed == BUTTON_A;
    }
    return presses;
}

static input_record_t finger(int x, int y)
{
    return (input_record_t){.touch = RECORD_TOUCH_PIXELS, .touch_x = x, .touch_y = y};
}

TEST(a_bouncing_contact_gives_one_press)
{
    assert_int_equal(presses_of("..#.#..#######.#..#......"), 1);
    assert_int_equal(presses_of("..##...##..."), 2);
    assert_int_equal(presses_of("#"), 1);
}

TEST(a_resting_stick_reads_zero)
{
    hands_t hands = {0};

    assert_int_equal(step(&hands, (input_record_t){.stick_x = 10, .stick_y = -12}).stick_x, 0);
    assert_int_equal(step(&hands, (input_record_t){.stick_x = 10, .stick_y = -40}).stick_x, 10);
}

TEST(a_stick_that_trembles_at_the_threshold_gives_one_press)
{
    hands_t hands = {0};
    int presses = 0;

    for (int tick = 0; tick < 15; tick++) {
        presses += step(&hands, (input_record_t){.stick_x = tick % 2 ? 45 : 55}).pressed != 0;
    }
    assert_int_equal(presses, 1);
}

TEST(directions_repeat_and_buttons_do_not)
{
    hands_t hands = {0};
    int downs = 0, fires = 0;

    for (int tick = 0; tick <= INPUT_REPEAT_DELAY_TICKS + 3 * INPUT_REPEAT_TICKS; tick++) {
        const input_t input = step(&hands, (input_record_t){.a = true, .stick_y = 100});
        downs += !!(input.repeated & BUTTON_DOWN);
        fires += !!(input.repeated & BUTTON_A);
    }
    assert_int_equal(downs, 5);
    assert_int_equal(fires, 1);
}

TEST(what_is_swallowed_stays_dead_until_let_go)
{
    hands_t hands = {0};
    input_record_t all = finger(5, 5);

    all.a = true;
    all.stick_y = -100;
    step(&hands, all);
    input_swallow(&hands.input);
    for (int tick = 0; tick < 70; tick++) {
        const input_t input = step(&hands, tick < 60 ? all : (input_record_t){0});
        assert_int_equal(input.held | input.pressed | input.repeated, 0);
        assert_false(input.touch.down || input.touch.ended);
    }
    assert_int_equal(step(&hands, all).pressed, BUTTON_A | BUTTON_UP);
    assert_true(hands.input.touch.began);
}

TEST(a_touch_remembers_where_it_began_and_ended)
{
    hands_t hands = {0};

    step(&hands, finger(10, 20));
    step(&hands, finger(30, 40));
    const touch_t touch = step(&hands, (input_record_t){0}).touch;
    assert_true(touch.ended && !touch.down && hands.input.by_touch);
    assert_true(touch.start_x == 10 && touch.start_y == 20 && touch.x == 30 && touch.y == 40);
    assert_false(step(&hands, (input_record_t){.b = true}).by_touch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncing_contact_gives_one_press),
        cmocka_unit_test(a_resting_stick_reads_zero),
        cmocka_unit_test(a_stick_that_trembles_at_the_threshold_gives_one_press),
        cmocka_unit_test(directions_repeat_and_buttons_do_not),
        cmocka_unit_test(what_is_swallowed_stays_dead_until_let_go),
        cmocka_unit_test(a_touch_remembers_where_it_began_and_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

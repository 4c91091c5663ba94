#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "kit/base/pack.h"
#include "kit/base/random.h"
#include "kit/base/text.h"
#include "tests/support/test.h"

#define ASSERT_LIKE_PRINTF(...)                                                                    \
    do {                                                                                           \
        char ours[80], theirs[80];                                                                 \
        snprintf(theirs, sizeof theirs, __VA_ARGS__);                                              \
        assert_string_equal(text_format(ours, sizeof ours, __VA_ARGS__), theirs);                  \
    } while (0)

TEST(formats_agree_with_printf)
{
    ASSERT_LIKE_PRINTF("%d %d %u", INT_MIN, INT_MAX, UINT_MAX);
    ASSERT_LIKE_PRINTF("%05d|%5d|%02d:%02d", -42, -42, 3, 159);
    ASSERT_LIKE_PRINTF("%08x %X 100%%", 0xBEEFu, 0xABCu);
    ASSERT_LIKE_PRINTF("%c%6s|%.*s|%.*s", 'x', "abc", 2, "abc", 9, "abc");
}

TEST(numbers_may_have_the_lengths_that_the_boards_use)
{
    ASSERT_LIKE_PRINTF("%ld %lu %08lx %li", (long)INT32_MIN, (unsigned long)UINT32_MAX, 0xABul,
                       -1L);
    ASSERT_LIKE_PRINTF("%lld %zu %hd %hhu %i", -5LL, sizeof(int32_t), (short)-3, (uint8_t)200, -7);
}

TEST(long_text_is_cut_and_terminated)
{
    char small[5];
    assert_string_equal(text_format(small, sizeof small, "%s%d", "abc", 123), "abc1");
}

TEST(matching_ignores_case)
{
    assert_true(text_equal("Game Over", "gAME oVER"));
    assert_false(text_equal("Game", "Game Over"));
    assert_false(text_equal("Game Over", "Game"));
    assert_true(text_contains("The Game Over there", "game over"));
    assert_false(text_contains("Game Ove", "game over"));
}

TEST(numbers_are_whole_and_in_range)
{
    static const char *const bad[] = {"", "-", "1.5", "12x", " 1", "101", "99999999999999999999"};
    int64_t value = 0;

    assert_true(text_to_number("-100", -100, 100, &value));
    assert_int_equal(value, -100);
    assert_true(text_to_number("+07", -100, 100, &value));
    assert_int_equal(value, 7);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(text_to_number(bad[i], -100, 100, &value));
    }
}

TEST(crc_has_the_standard_check_value)
{
    assert_int_equal(crc32_add(crc32_add(0, "1234", 4), "56789", 5), 0xCBF43926u);
}

TEST(sines_and_directions_are_accurate)
{
    for (int angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle++) {
        const double radians = angle * 2 * acos(-1) / ANGLE_TURN;
        assert_true(fabs(angle_sin(angle) - sin(radians) * SINE_ONE) < 0.0003 * SINE_ONE);
        const int back = angle_of(angle_cos(angle), angle_sin(angle));
        assert_in_range(int_wrap(back - angle + 1, ANGLE_TURN), 0, 2);
    }
    assert_int_equal(angle_of(0, -5), 3 * ANGLE_TURN / 4);
    assert_int_equal(angle_of(-5, 0), ANGLE_TURN / 2);
}

TEST(square_roots_round_down)
{
    assert_int_equal(int_sqrt(99), 9);
    assert_int_equal(int_sqrt(100), 10);
    assert_int_equal(int_sqrt(UINT32_MAX), 65535);
}

TEST(easing_never_goes_back_and_rests_at_its_ends)
{
    for (ease_t curve = EASE_LINEAR; curve <= EASE_IN_OUT; curve++) {
        assert_int_equal(ease(curve, 10, 500, -3, 20), 10);
        assert_int_equal(ease(curve, 10, 500, 25, 20), 500);
        for (int step = 1; step <= 20; step++) {
            assert_true(ease(curve, 10, 500, step, 20) >= ease(curve, 10, 500, step - 1, 20));
        }
    }
    assert_true(ease(EASE_IN, 0, 100, 5, 10) < 30 && ease(EASE_OUT, 0, 100, 5, 10) > 70);
}

/* Recordings depend on these very numbers. */
TEST(a_seed_gives_lasting_numbers)
{
    random_t random = random_seeded(42);

    assert_int_equal(random_next(&random), 3270867926u);
    assert_int_equal(random_next(&random), 1795671209u);
}

TEST(ranges_are_even)
{
    random_t random = random_seeded(1);
    int counts[7] = {0};

    for (int i = 0; i < 70000; i++) {
        counts[random_between(&random, -3, 3) + 3]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
}

TEST(packing_remembers_any_failure)
{
    uint8_t bytes[5];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, 0x01020304, 4);
    pack_number(&pack, 9, 1);
    assert_memory_equal(bytes, "\x04\x03\x02\x01\x09", 5);
    assert_false(pack.failed);
    pack_number(&pack, 1, 1);
    assert_true(pack.failed);

    unpack_t unpack = {.bytes = bytes, .size = sizeof bytes};
    assert_int_equal(unpack_number(&unpack, 4, UINT32_MAX), 0x01020304);
    assert_false(unpack_finished(&unpack));
    assert_int_equal(unpack_number(&unpack, 1, 8), 0);
    assert_false(unpack_finished(&unpack));
}

TEST(every_flag_width_and_precision_agrees_with_printf)
{
    ASSERT_LIKE_PRINTF("%-5d|%-5s|%-3c|%+d|% d|%+05d|%-+5d|", -42, "ab", 'x', 7, 7, 7, 7);
    ASSERT_LIKE_PRINTF("%*d|%*d|%-*s|%.2s|%8.3d|%.0d|%.*s", 4, 1, -4, 1, 3, "a", "abc", -5, 0, -1,
                       "ab");
    ASSERT_LIKE_PRINTF("%#x %#X %#06x %#x %o %#o %hhx %hhd", 10u, 10u, 10u, 0u, 8u, 8u,
                       (signed char)-1, (uint8_t)200);
    ASSERT_LIKE_PRINTF("%jd %td", (intmax_t)-9, (ptrdiff_t)-3);
}

TEST(fractions_agree_with_printf)
{
    random_t random = random_seeded(1);

    ASSERT_LIKE_PRINTF("%f %.0f %.0f %#.0f %.2f %.1f", -0.0, 0.5, 1.5, 2.5, 0.125, 1e-300);
    ASSERT_LIKE_PRINTF("%08.2f|%-8.1f|%+.1f|%8.3lf", -3.14159, 9.96, 2147483647.96, 0.9996);
    for (int i = 0; i < 100000; i++) {
        const float number = ldexpf((float)(int32_t)random_next(&random), -1 - i % 60);
        ASSERT_LIKE_PRINTF("%.*f", i / 60 % 10, (double)number);
    }
}

TEST(a_format_that_is_not_known_is_a_question_mark)
{
    char text[32];
    assert_string_equal(text_format(text, sizeof text, "%g %p %Lf %f %f %d", 1.5, (void *)text,
                                    2.0L, 3e9, (double)NAN, 4),
                        "? ? ? ? ? 4");
}

TEST(utf8_is_written_read_and_cut_between_characters)
{
    const uint32_t codes[] = {'a', 0xE9, 0x4E01, 0x1F600};
    char text[16] = "", *end = text;
    const char *at = text;

    for (size_t i = 0; i < 4; i++) {
        end = text_write_utf8(end, codes[i]);
        assert_int_equal(text_read_utf8(&at), codes[i]);
    }
    assert_string_equal(text, "aé丁😀");
    assert_int_equal(text_whole_bytes(text, 5), 3);
    assert_int_equal(text_read_utf8(&(const char *){"\xED\xA0\x80"}), TEXT_REPLACEMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_agree_with_printf),
        cmocka_unit_test(fractions_agree_with_printf),
        cmocka_unit_test(numbers_may_have_the_lengths_that_the_boards_use),
        cmocka_unit_test(long_text_is_cut_and_terminated),
        cmocka_unit_test(matching_ignores_case),
        cmocka_unit_test(numbers_are_whole_and_in_range),
        cmocka_unit_test(crc_has_the_standard_check_value),
        cmocka_unit_test(sines_and_directions_are_accurate),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(easing_never_goes_back_and_rests_at_its_ends),
        cmocka_unit_test(a_seed_gives_lasting_numbers),
        cmocka_unit_test(ranges_are_even),
        cmocka_unit_test(packing_remembers_any_failure),
        cmocka_unit_test(every_flag_width_and_precision_agrees_with_printf),
        cmocka_unit_test(a_format_that_is_not_known_is_a_question_mark),
        cmocka_unit_test(utf8_is_written_read_and_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

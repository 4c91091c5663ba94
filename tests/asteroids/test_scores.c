/* The high-score table and its saved bytes. */
#include <string.h>

#include "games/asteroids/scores.h"
#include "tests/support/test.h"

/* The example in docs/internals/asteroids.md. Every later version must read it. */
static const uint8_t record[] = {'J', 'O', '-', 2,   'A', 'D', 'A',  0x95, 0x01,
                                 0,   0,   'J', 'O', '-', 120, 0x00, 0,    0};

TEST(the_five_best_are_kept_and_the_earlier_wins_a_tie)
{
    static const int played[][2] = {{50, 0}, {70, 0}, {50, 2}, {10, 3}, {60, 1}, {10, -1}, {55, 2}};
    static const int kept[] = {70, 60, 55, 50, 50};
    scores_t scores = {0};

    assert_int_equal(asteroids_scores_add(&scores, 0), SCORES_UNRANKED);
    assert_int_equal(asteroids_scores_add(&scores, -4), SCORES_UNRANKED);
    for (int i = 0; i < COUNT_OF(played); i++) {
        assert_int_equal(asteroids_scores_add(&scores, played[i][0]), played[i][1]);
    }
    assert_int_equal(scores.count, SCORES_MAX);
    for (int i = 0; i < SCORES_MAX; i++) {
        assert_int_equal(scores.entries[i].score, kept[i]);
    }
}

TEST(the_documented_record_reads_and_writes_back)
{
    uint8_t bytes[SCORES_RECORD_BYTES_MAX];
    scores_t scores;

    assert_true(asteroids_scores_unpack(&scores, record, sizeof record));
    assert_int_equal(scores.count, 2);
    assert_string_equal(scores.entries[0].initials.letters, "ADA");
    assert_int_equal(scores.entries[0].score, 405);
    assert_int_equal(asteroids_scores_pack(&scores, bytes), sizeof record);
    assert_memory_equal(bytes, record, sizeof record);

    assert_string_equal(scores.entries[asteroids_scores_add(&scores, 200)].initials.letters, "JO-");
}

TEST(impossible_records_are_refused)
{
    static const struct {
        int at;
        uint8_t value;
    } damage[] = {{0, 'a'}, {1, 0},   {3, 1},  {3, 3},  {3, 6},
                  {4, '@'}, {9, 127}, {14, 0}, {15, 2}, {17, 0xFF}};
    scores_t scores = {.count = 4};

    for (int i = 0; i < COUNT_OF(damage); i++) {
        uint8_t bytes[sizeof record];

        memcpy(bytes, record, sizeof record);
        bytes[damage[i].at] = damage[i].value;
        assert_false(asteroids_scores_unpack(&scores, bytes, sizeof bytes));
    }
    for (size_t size = 0; size < sizeof record; size++) {
        assert_false(asteroids_scores_unpack(&scores, record, size));
    }
    assert_int_equal(scores.count, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_best_are_kept_and_the_earlier_wins_a_tie),
        cmocka_unit_test(the_documented_record_reads_and_writes_back),
        cmocka_unit_test(impossible_records_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

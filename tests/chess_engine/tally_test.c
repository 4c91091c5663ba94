#include "tests/support/test.h"
#include "tools/chess/tally.h"

static tally_t tally_of(int won_pairs, int drawn_pairs, int lost_pairs)
{
    tally_t tally = {0};
    for (int i = 0; i < won_pairs + drawn_pairs + lost_pairs; i++) {
        const int result = i < won_pairs                 ? TALLY_WIN
                           : i < won_pairs + drawn_pairs ? TALLY_DRAW
                                                         : TALLY_LOSS;
        tally_add_pair(&tally, result, result);
    }
    return tally;
}

TEST(the_error_bar_is_that_of_a_coin_when_pairs_are_won_or_lost)
{
    const tally_t tally = tally_of(5000, 0, 5000);
    assert_float_equal(tally_score(&tally), 0.5, 1e-6);
    assert_float_equal(tally_margin(&tally), 0.0098, 1e-5);
    assert_float_equal(tally_elo(0.75), 190.85, 0.01);
}

TEST(the_sequential_test_decides_only_on_enough_games)
{
    const tally_t lucky_start = tally_of(3, 0, 0);
    const tally_t stronger = tally_of(400, 300, 300);
    const tally_t equal = tally_of(3000, 3000, 3000);
    assert_true(tally_evidence(&lucky_start, 10) < TALLY_SPRT_BOUND);
    assert_true(tally_evidence(&stronger, 10) > TALLY_SPRT_BOUND);
    assert_true(tally_evidence(&equal, 10) < -TALLY_SPRT_BOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_bar_is_that_of_a_coin_when_pairs_are_won_or_lost),
        cmocka_unit_test(the_sequential_test_decides_only_on_enough_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

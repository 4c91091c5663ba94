/* Chess by ear: what a screen reader is given. */
#include <string.h>

#include "tests/chess/staging.h"

static void assert_announced_last(const rig_t *rig, const char *lines)
{
    const size_t length = strlen(rig->announced);

    assert_true(length >= strlen(lines));
    assert_string_equal(rig->announced + length - strlen(lines), lines);
}

TEST(squares_say_what_stands_on_them_whichever_way_the_board_is_turned)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "e4 d5 Bb5+"));

    for (int turn = 0; turn < 2; turn++) {
        assert_string_equal(rig_description(rig, "e4"), "white pawn");
        assert_string_equal(rig_description(rig, "e8"), "black king, in check");
        assert_string_equal(rig_description(rig, "c6"), "empty");
        rig_play(rig, "choose \"b8\"");
        assert_announced_last(rig, "The knight on b8 can go to c6, d7\n");
        assert_string_equal(rig_description(rig, "b8"), "black knight, picked up");
        assert_string_equal(rig_description(rig, "c6"), "empty, legal move");
        stage_move(rig, "a8a6");
        assert_announced_last(rig, "The rook on a8 cannot move\nNot a legal move\n");
        rig_play(rig, "choose \"Turn board\"");
    }
    rig_close(rig);
}

TEST(every_kind_of_move_is_announced_and_so_is_the_end)
{
    static const char *const moves[][2] = {
        {"e1g1", "White castles kingside\n"},
        {"d7d5", "Black pawn d7 to d5\n"},
        {"e5d6", "White pawn e5 to d6, takes pawn en passant\n"},
        {"e8c8", "Black castles queenside\n"},
        {"d6d7", "White pawn d6 to d7, check\n"},
        {"d8d7", "Black rook d8 takes pawn on d7\n"},
    };
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, "r3k3/2pp4/P7/4P3/8/8/8/4K2R w Kq", ""));

    for (int i = 0; i < COUNT_OF(moves); i++) {
        stage_move(rig, moves[i][0]);
        assert_announced_last(rig, moves[i][1]);
    }
    stage_move(rig, "a6a7 d7d8 f1f2 d8d7 f2b2 c7c6 g1g2 d7c7 g2g1 c7d7 a7a8");
    rig_play(rig, "choose \"Rook\"");
    assert_announced_last(rig, "White pawn a7 to a8, promotes to rook, check\n");

    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));
    stage_move(rig, "d8h4");
    assert_announced_last(rig, "Black queen d8 to h4, check\nCheckmate. Black wins\n");
    rig_play(rig, "choose \"View board\"");
    assert_string_equal(rig_description(rig, "h4"), "black queen");
    rig_close(rig);
}

TEST(the_computers_move_a_hint_and_the_clock_are_announced)
{
    chess_match_t *match = staged((chess_terms_t){CHESS_BLACK, .level = 3, .minutes = 1},
                                  "k7/8/8/8/8/8/7r/1R4K1 b", "Rh1+");

    match->clock_ticks[CHESS_WHITE] = 14 * TICKS_PER_SECOND;
    rig_t *rig = stage(&board_h7b3, match);
    rig_play(rig, "choose \"Hint\"\nexpect \"Try\"");
    assert_announced_last(rig, "Hint: White king g1 takes rook on h1\n");
    stage_move(rig, "g1h1");
    rig_play(rig, "expect \"Your move\"");
    assert_announced_last(rig, "Black king a8 to a7\n");
    rig_play(rig, "wait 600\nexpect \"Out of time\"");
    assert_announced_last(rig, "10 seconds left\nOut of time, but Black cannot mate. Draw\n");
    rig_close(rig);
}

TEST(an_earlier_position_can_be_heard_and_explored)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "e4 e5 Nf3"));

    rig_play(rig, "choose \"Previous move\"");
    assert_announced_last(rig, "Move 1: Black pawn e7 to e5\n");
    assert_string_equal(rig_description(rig, "g1"), "white knight");
    rig_play(rig, "choose \"Next move\"\nchoose \"Take back\"");
    assert_announced_last(rig, "Taken back\nMove 1: Black pawn e7 to e5\n");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_say_what_stands_on_them_whichever_way_the_board_is_turned),
        cmocka_unit_test(every_kind_of_move_is_announced_and_so_is_the_end),
        cmocka_unit_test(the_computers_move_a_hint_and_the_clock_are_announced),
        cmocka_unit_test(an_earlier_position_can_be_heard_and_explored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

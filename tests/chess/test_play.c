/* The playing screen, by touch and by stick. */
#include <string.h>

#include "tests/chess/staging.h"

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

static rig_t *two_players(const board_t *board, const char *fen, const char *moves)
{
    return stage(board, staged(TWO_PLAYERS, fen, moves));
}

static int plies(rig_t *rig)
{
    return stage_game(rig)->match.ply_count;
}

TEST(the_mate_script_plays_on_every_board_and_the_game_can_go_on_from_its_result)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &chess_game, 5);

        rig_play_file(rig, "tests/chess/scripts/mate.txt");
        rig_play(rig, "choose \"View board\"\nchoose \"Take back\"\nexpect \"White's turn\"");
        stage_move(rig, "h5f7");
        rig_play(rig, "choose \"Play again\"\nexpect \"White's turn\"");
        assert_string_equal(stage_fen(rig), CHESS_START_FEN);
        rig_close(rig);
    }
}

TEST(the_busiest_script_plays_on_every_board)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &chess_game, 5);

        rig_play_file(rig, "tests/chess/scripts/busiest.txt");
        assert_int_equal(plies(rig), 14);
        rig_close(rig);
    }
}

TEST(a_piece_is_dragged_and_a_bad_drop_moves_nothing)
{
    rig_t *rig = two_players(&board_h7b3, CHESS_START_FEN, "");
    const char *drag =
        "touch 153 221\nwait 4\ntouch 153 200\nwait 4\ntouch %d %d\nwait 4\nlift\nwait 4";

    rig_play(rig, drag, 153, 119); /* e5 */
    rig_play(rig, drag, 420, 212); /* off the board, on a button */
    assert_int_equal(plies(rig), 0);
    assert_false(rig_shows(rig, "Thinking"));
    rig_play(rig, drag, 153, 153);
    assert_true(rig_shows(rig, "e4"));

    /* A finger that rolls over the edge of its square has only tapped. */
    rig_play(rig, "touch 153 66\nwait 4\ntouch 153 70\nwait 4\nlift\nwait 4");
    assert_int_equal(plies(rig), 1);
    rig_play(rig, "choose \"e5\"\nexpect \"White's turn\"");
    rig_close(rig);
}

TEST(a_selection_can_be_changed_or_put_back)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = two_players(boards[i], CHESS_START_FEN, "");

        stage_move(rig, "e2e2 e4e4 e7e5");
        assert_int_equal(plies(rig), 0);
        stage_move(rig, "e2d2 d4d4");
        assert_string_equal(stage_game(rig)->scene.sheet.moves[0], "d4");
        rig_close(rig);
    }
}

TEST(castling_and_en_passant_are_played_and_castling_out_of_check_is_not)
{
    rig_t *rig = two_players(&board_f429, "r3k2r/3p4/8/4P3/8/8/8/R3K2R w KQkq", "");

    stage_move(rig, "e1g1 d7d5 e5d6 e8c8");
    assert_string_equal(stage_fen(rig), "2kr3r/8/3P4/8/8/8/8/R4RK1 w - - 1 3");
    rig_play(rig, "wait 20");
    for (int square = 0; square < CHESS_SQUARES; square++) {
        const chess_t *game = stage_game(rig);
        assert_int_equal(game->scene.board.cells[chess_board_cell(&game->scene.board, square)],
                         game->match.now.position.board[square]);
    }

    stage_on(rig, staged(TWO_PLAYERS, "k3r3/8/8/8/8/8/8/4K2R w K", ""));
    stage_move(rig, "e1g1 h1h2");
    assert_int_equal(plies(rig), 0);
    assert_true(rig_shows(rig, "Mind your king"));
    rig_close(rig);
}

TEST(a_pawn_becomes_the_piece_that_is_chosen)
{
    static const char *const choices[][2] = {
        {"Queen", "b8=Q"}, {"Rook", "b8=R"}, {"Bishop", "b8=B"}, {"Knight", "b8=N"}};

    for (int i = 0; i < COUNT_OF(choices); i++) {
        rig_t *rig = two_players(boards[i % 3], "8/1P6/7p/7k/8/8/8/K7 w", "");

        stage_move(rig, "b7b8");
        rig_play(rig, "expect \"Promote to\"\n%s",
                 boards[i % 3]->has_stick ? "press b" : "tap 5 230");
        assert_int_equal(plies(rig), 0);
        stage_move(rig, "b7b8");
        rig_play(rig, "choose \"%s\"\nexpect \"%s\"", choices[i][0], choices[i][1]);
        rig_close(rig);
    }
}

TEST(a_double_press_does_not_choose_the_promotion)
{
    rig_t *rig = two_players(&board_f407, "8/1P6/7p/7k/8/8/8/K7 w", "");

    stage_move(rig, "b7b8");
    rig_play(rig, "press a\nexpect \"Promote to\"\npress right\npress a\nexpect \"b8=R\"");
    rig_close(rig);
}

TEST(the_longest_moves_stay_inside_the_list)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig =
            two_players(boards[i], "r3k3/1P6/8/8/8/8/1p5P/R3K3 w", "bxa8=Q+ Kf7 h3 bxa1=Q+");
        const rect_t list = stage_game(rig)->scene.layout->moves;
        const int width = boards[i]->screen.width;

        rig_play(rig, "expect \"bxa1=Q+\"\nwait 30");
        for (int y = list.y; y < rect_bottom(list); y++) {
            assert_int_equal(rig->machine.screen.pixels[y * width + width - 1], UI_NIGHT);
        }
        rig_close(rig);
    }
}

TEST(check_is_announced_and_the_message_fades)
{
    rig_t *rig = two_players(&board_h7b3, CHESS_START_FEN, "e4 f5");

    stage_move(rig, "d1h5");
    rig_play(rig, "expect \"Check!\"\nwait 120");
    assert_false(rig_shows(rig, "Check!"));
    assert_int_equal(stage_game(rig)->scene.board.checked, chess_square(4, 7));
    rig_close(rig);
}

TEST(stepping_through_changes_nothing_until_the_player_plays_on_from_there)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = two_players(boards[i], CHESS_START_FEN, "e4 e5 Nf3");

        rig_play(rig,
                 "choose \"Previous move\"\nchoose \"Previous move\"\nexpect \"Looking back\"");
        assert_int_equal(stage_game(rig)->scene.ply, 1);
        rig_play(rig, "choose \"Next move\"\nchoose \"Take back\"\nchoose \"Cancel\"");
        assert_int_equal(plies(rig), 3);
        rig_play(rig, "choose \"Take back\"\nchoose \"Take back\"\nexpect \"White's turn\"");
        assert_int_equal(plies(rig), 2);
        rig_close(rig);
    }
}

TEST(holding_a_stepping_tool_races_through_a_long_game)
{
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");

    staged_lengthen(match, 100);
    rig_t *rig = stage(&board_f407, match);
    rig_play(rig, "choose \"Previous move\"\nhold a\nwait 320");
    assert_int_equal(stage_game(rig)->scene.ply, 0);
    rig_close(rig);

    rig = stage(&board_f429, match);
    rig_play(rig, "touch 262 158\nwait 320\nlift\nwait 4");
    assert_int_equal(stage_game(rig)->scene.ply, 0);
    rig_play(rig, "touch 300 158\nwait 320\nlift\nwait 4");
    assert_int_equal(stage_game(rig)->scene.ply, 100);
    rig_close(rig);
}

TEST(pressing_on_past_the_last_move_takes_nothing_back)
{
    rig_t *rig = two_players(&board_f407, CHESS_START_FEN, "e4 e5");

    rig_play(rig, "choose \"Previous move\"\nchoose \"Next move\"\npress a\npress a");
    assert_int_equal(plies(rig), 2);
    rig_close(rig);
}

TEST(a_turned_board_keeps_its_squares_names)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = two_players(boards[i], CHESS_START_FEN, "");

        rig_play(rig, "choose \"Turn board\"");
        stage_move(rig, "g1f3");
        assert_true(rig_shows(rig, "Nf3"));
        assert_int_equal(chess_board_square_at(&stage_game(rig)->scene.board, 1, 1), 7);
        rig_close(rig);
    }
}

TEST(two_players_resign_or_agree_a_draw_after_a_question)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = two_players(boards[i], CHESS_START_FEN, "e4");

        rig_play(rig, "choose \"Options\"\nchoose \"Offer draw\"\nexpect \"Black offers\"\n"
                      "choose \"Decline\"\nexpect \"Draw declined\"\n"
                      "choose \"Options\"\nchoose \"Resign\"\nchoose \"Cancel\"\n"
                      "choose \"Resign\"\nchoose \"Resign\"\nexpect \"White wins Black resigned\"\n"
                      "choose \"Play again\"\nchoose \"Options\"\nchoose \"Offer draw\"\n"
                      "choose \"Accept\"\nexpect \"Draw agreed\"");
        rig_close(rig);
    }
}

TEST(a_double_press_on_resign_does_not_pass_over_the_result)
{
    rig_t *rig = two_players(&board_f407, CHESS_START_FEN, "e4");

    rig_play(rig, "choose \"Options\"\nchoose \"Resign\"\nchoose \"Resign\"\npress a\nwait 60");
    assert_true(rig_shows(rig, "Black resigned"));
    rig_close(rig);
}

TEST(the_flag_falls_even_while_a_promotion_is_being_chosen)
{
    chess_match_t *match = staged((chess_terms_t){MATCH_NOBODY, .level = 1, .minutes = 1},
                                  "8/1P6/7p/7k/8/8/8/K7 b", "Kh4");

    match->clock_ticks[CHESS_WHITE] = 100;
    rig_t *rig = stage(&board_f429, match);
    stage_move(rig, "b7b8");
    rig_play(rig, "expect \"Promote to\"\nexpect \"Black wins White ran out of time\"");
    rig_close(rig);
}

TEST(the_terms_are_chosen_and_remembered)
{
    rig_t *rig = rig_open(&board_f407, &chess_game, 1);

    rig_play(rig, "choose \"One player\"\nchoose \"Play as\"\nchoose \"Level\"\npress left\n"
                  "choose \"Clock\"\nchoose \"Clock\"\nchoose \"Start\"\nexpect \"03:00\"");
    const chess_terms_t terms = {CHESS_WHITE, .level = 2, .minutes = 3, .increment_s = 2};
    assert_memory_equal(&stage_game(rig)->match.terms, &terms, sizeof terms);
    assert_true(stage_game(rig)->scene.board.turned);
    rig_play(rig, "expect \"Your move\"");

    rig_power_on(rig);
    rig_play(rig, "choose \"One player\"\nexpect \"Black\"\nexpect \"3 min + 2 s\"");
    rig_close(rig);
}

TEST(restart_asks_before_it_drops_moves)
{
    const char *fen = "k7/7p/8/8/8/8/8/KR6 w - - 0 1";
    rig_t *rig = two_players(&board_f407, fen, "Rb2");

    rig_play(rig, "press menu\nchoose \"Restart\"\nchoose \"Cancel\"");
    assert_int_equal(plies(rig), 1);
    rig_play(rig, "press menu\nchoose \"Restart\"\nchoose \"Replace\"");
    assert_string_equal(stage_fen(rig), fen);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_mate_script_plays_on_every_board_and_the_game_can_go_on_from_its_result),
        cmocka_unit_test(the_busiest_script_plays_on_every_board),
        cmocka_unit_test(a_piece_is_dragged_and_a_bad_drop_moves_nothing),
        cmocka_unit_test(a_selection_can_be_changed_or_put_back),
        cmocka_unit_test(castling_and_en_passant_are_played_and_castling_out_of_check_is_not),
        cmocka_unit_test(a_pawn_becomes_the_piece_that_is_chosen),
        cmocka_unit_test(a_double_press_does_not_choose_the_promotion),
        cmocka_unit_test(the_longest_moves_stay_inside_the_list),
        cmocka_unit_test(check_is_announced_and_the_message_fades),
        cmocka_unit_test(stepping_through_changes_nothing_until_the_player_plays_on_from_there),
        cmocka_unit_test(holding_a_stepping_tool_races_through_a_long_game),
        cmocka_unit_test(pressing_on_past_the_last_move_takes_nothing_back),
        cmocka_unit_test(a_turned_board_keeps_its_squares_names),
        cmocka_unit_test(two_players_resign_or_agree_a_draw_after_a_question),
        cmocka_unit_test(a_double_press_on_resign_does_not_pass_over_the_result),
        cmocka_unit_test(the_flag_falls_even_while_a_promotion_is_being_chosen),
        cmocka_unit_test(the_terms_are_chosen_and_remembered),
        cmocka_unit_test(restart_asks_before_it_drops_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

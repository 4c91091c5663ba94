/* Looking back through a game, and trying moves in it. */
#include <string.h>

#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "games/chess/scene.h"
#include "games/chess/screens/errands.h"
#include "tests/chess/staging.h"

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};
static const char najdorf[] = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 Be7";

static int shown_ply(rig_t *rig)
{
    return stage_game(rig)->scene.ply;
}

static rig_t *long_game(const board_t *board, int ply_count)
{
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");

    staged_lengthen(match, ply_count);
    return stage(board, match);
}

TEST(the_first_and_the_last_move_are_one_press_away)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, najdorf));

        rig_play(rig, "choose \"Previous move\"\nchoose \"First move\"");
        assert_int_equal(shown_ply(rig), 0);
        assert_string_equal(rig_description(rig, "g1"), "white knight");
        rig_play(rig, "choose \"Last move\"\nexpect \"White's turn\"");
        assert_int_equal(shown_ply(rig), 16);
        rig_close(rig);
    }
}

TEST(any_move_can_be_chosen_from_the_long_list)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, najdorf));

        rig_play(rig, "choose \"Moves\"\nchoose \"5. Nc3\"\nwait 20");
        assert_int_equal(shown_ply(rig), 9);
        assert_string_equal(rig_description(rig, "a7"), "black pawn");
        rig_play(rig, "%s\nexpect \"Looking back\"", boards[i]->has_stick ? "" : "choose \"Back\"");
        rig_close(rig);
    }
}

TEST(a_tap_on_the_short_list_leaves_it_still_and_a_drag_only_scrolls_it)
{
    rig_t *rig = stage(&board_h7b3, staged(TWO_PLAYERS, CHESS_START_FEN, najdorf));

    rig_play(rig, "tap 340 81\ntap 340 81");
    assert_int_equal(shown_ply(rig), 7);
    rig_play(rig, "touch 340 81\nwait 4\ntouch 340 140\nwait 4\nlift\nwait 4");
    assert_int_equal(shown_ply(rig), 7);
    rig_play(rig, "choose \"1... c5\"");
    assert_int_equal(shown_ply(rig), 2);
    rig_close(rig);
}

TEST(the_stick_walks_the_list_and_stops_at_its_ends)
{
    rig_t *rig = long_game(&board_f407, 100);

    rig_play(rig, "choose \"Moves\"\npress up\npress up\npress down\npress left");
    assert_int_equal(shown_ply(rig), 90);
    rig_play(rig, "hold left\nwait 200\nrelease left\nwait 4\npress down");
    assert_int_equal(shown_ply(rig), 1);
    rig_play(rig, "press b\nexpect \"Looking back\"\npress b\nexpect \"White's turn\"");
    rig_close(rig);
}

TEST(a_game_that_black_begins_is_listed_from_blacks_column)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig =
            stage(boards[i], staged(TWO_PLAYERS, "k7/p7/8/8/8/8/P7/K7 b - - 0 40", "a5 a4 Kb7"));

        rig_play(rig, "choose \"Moves\"\nchoose \"40... a5\"");
        assert_int_equal(shown_ply(rig), 1);
        rig_close(rig);
    }
}

TEST(an_earlier_position_has_a_hint_and_an_evaluation_that_a_live_game_keeps_secret)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4 a6"));

        rig_play(rig, "choose \"Previous move\"\nchoose \"Hint\"\nexpect \"Try Qh4#\"");
        assert_false(rig_shows(rig, "-M1"));
        rig_play(rig, "choose \"Options\"\nchoose \"Save\"\nchoose \"Slot 1\"\nexpect \"-M1\"");
        assert_non_null(strstr(rig->announced, "Evaluation -M1\n"));
        rig_close(rig);
    }
}

TEST(trying_moves_touches_neither_the_game_nor_its_stored_form)
{
    static uint8_t flash[FLASH_SAVE_BYTES];
    static chess_match_t before;
    const chess_terms_t terms = {CHESS_BLACK, .level = 1, .minutes = 3, .increment_s = 2};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(terms, CHESS_START_FEN, "f3 e5 a3 a6"));
        const chess_t *game = stage_game(rig);

        memcpy(flash, rig->machine.flash_bytes, sizeof flash);
        rig_play(rig, "choose \"Previous move\"\nchoose \"Previous move\"");
        stage_move(rig, "g2g4");
        before = game->match;
        rig_play(rig, "expect \"Trying moves\"\nexpect \"-M1\"");
        stage_move(rig, "d8h4");
        rig_play(rig, "expect \"Black wins\"\nwait 120\nchoose \"Take back\"");
        stage_move(rig, "d8e7");
        rig_play(rig, "choose \"First move\"");
        stage_move(rig, "e2e4");
        rig_play(rig, "expect \"King's Pawn\"");
        assert_memory_equal(&game->match, &before, sizeof before);
        assert_memory_equal(rig->machine.flash_bytes, flash, sizeof flash);

        rig_play(rig, "choose \"Back to game\"\nexpect \"Looking back\"\nchoose \"Next move\"");
        assert_string_equal(rig_description(rig, "f3"), "white pawn");
        stage_move(rig, "d7d5");
        rig_play(rig, "press menu\nwait 10");
        stage_power_cycle(rig);
        rig_play(rig, "choose \"Continue\"\nexpect \"Your move\"");
        assert_memory_equal(game->match.moves, before.moves, 4 * sizeof(chess_move_t));
        assert_int_equal(game->match.ply_count, 4);
        rig_close(rig);
    }
}

TEST(the_move_that_was_played_only_steps_on_and_a_promotion_can_be_tried)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, "8/1P6/7p/7k/8/8/8/K7 w", "Ka2 Kg4 Ka3"));

    rig_play(rig, "choose \"Previous move\"\nchoose \"Previous move\"");
    stage_move(rig, "h5g4");
    rig_play(rig, "expect \"Looking back\"");
    stage_move(rig, "b7b8");
    rig_play(rig, "choose \"Rook\"\nexpect \"b8=R\"\nexpect \"Trying moves\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 3);
    rig_close(rig);
}

TEST(moves_can_be_tried_after_the_flag_has_fallen_but_not_past_the_limit)
{
    chess_match_t *match =
        staged((chess_terms_t){MATCH_NOBODY, .level = 1, .minutes = 1}, CHESS_START_FEN, "e4");

    match->clock_ticks[CHESS_BLACK] = 10;
    rig_t *rig = stage(&board_h7b3, match);
    rig_play(rig, "choose \"View board\"");
    stage_move(rig, "c7c5");
    rig_play(rig, "expect \"Sicilian\"\nchoose \"Back to game\"\nexpect \"White wins\"");
    rig_close(rig);

    rig = long_game(&board_h7b3, MATCH_PLIES_MAX - 1);
    rig_play(rig, "choose \"Options\"\nchoose \"Analyse\"");
    for (int i = 0; i < 2; i++) {
        chess_move_t moves[CHESS_MAX_MOVES];
        char text[CHESS_MOVE_TEXT_SIZE];

        assert_true(chess_legal_moves(&stage_game(rig)->scene.shown.position, moves) > 0);
        chess_move_write(moves[0], text);
        rig_play(rig, "choose \"%.2s\"\nchoose \"%.2s\"", text, text + 2);
    }
    rig_play(rig, "expect \"No more moves fit\"\nchoose \"Back to game\"\nexpect \"Analysis\"");
    rig_close(rig);
}

TEST(a_lone_position_is_analysed_saved_and_played_and_only_playing_replaces_the_game)
{
    const char *fen = "k7/p7/8/8/8/8/P7/K6R b - - 0 1";
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "d4"));
    chess_t *game = stage_game(rig);
    game_io_t *io = &rig->machine.console.io;
    chess_position_t position;

    assert_int_equal(chess_fen_parse(&position, fen, NULL), CHESS_POSITION_OK);
    ui_screens_show(&game->screens, game, io,
                    chess_analyse_from(game, io, &position, true, &chess_play_screen));
    stage_move(rig, "a7a5");
    rig_play(
        rig,
        "choose \"Hint\"\nexpect \"Try\"\nchoose \"Take back\"\nchoose \"Back\"\nexpect \"d4\"");
    assert_false(game->scene.board.turned);

    ui_screens_show(&game->screens, game, io,
                    chess_save_from(game, io, &position, &chess_play_screen));
    rig_play(rig, "choose \"Slot 2\"\nexpect \"Saved in slot 2\"");
    ui_screens_show(&game->screens, game, io,
                    chess_play_from(game, io, &position, &chess_play_screen));
    rig_play(rig, "choose \"Start\"\nchoose \"Cancel\"\nchoose \"Two players\"\nchoose "
                  "\"Start\"\nchoose \"Replace\"");
    assert_string_equal(stage_fen(rig), fen);
    stage_move(rig, "a7a5");
    rig_play(rig, "choose \"Options\"\nchoose \"Load\"\nchoose \"Slot 2\"\nchoose \"Replace\"");
    assert_string_equal(stage_fen(rig), fen);
    rig_close(rig);
}

TEST(an_opening_is_named_from_the_move_that_makes_it_and_by_any_order_of_moves)
{
    static const char *const openings[][2] = {
        {"", ""},
        {"a3 e5", ""},
        {"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3", "Sicilian"},
        {najdorf, "Sicilian, Najdorf"},
        {"Nf3 Nc6 e4 e5 Bb5 Nf6", "Ruy Lopez, Berlin"},
        {"c4 e6 d4 d5 Nc3 Nf6 cxd5", "Queen's Gambit, Exchange"},
        {"d4 Nf6 c4 g6 Nc3 d5", "Grünfeld"},
        {"d4 Nf6 c4 e6 Nc3 Bb4 e3", "Nimzo-Indian, Rubinstein"},
    };
    const rect_t place = chess_layout(board_f407.screen, false)->words;
    char name[BOOK_NAME_BYTES];

    for (int i = 0; i < COUNT_OF(openings); i++) {
        const chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, openings[i][0]);

        chess_book_name(chess_match_start(match), match->moves, match->ply_count, name);
        assert_string_equal(name, openings[i][1]);
        assert_in_range(font_paragraph_height(&font_small, place.width, name), 0, place.height);
    }
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, najdorf));

        rig_play(rig, "choose \"Previous move\"\nexpect \"Sicilian, Najdorf\"");
        rig_close(rig);
    }
}

TEST(the_computer_joins_at_the_position_shown_whichever_way_the_options_are_left)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "e4 e5 Nf3"));

    rig_play(rig, "choose \"Previous move\"\nchoose \"Options\"\nchoose \"Computer\"\n"
                  "choose \"Save\"\nchoose \"Back\"\nchoose \"From here\"\nexpect \"Thinking\"");
    assert_true(stage_game(rig)->scene.board.turned);
    assert_int_equal(stage_game(rig)->match.ply_count, 2);
    rig_close(rig);
}

TEST(the_position_in_which_a_player_resigned_has_an_evaluation)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));

        rig_play(rig, "choose \"Options\"\nchoose \"Resign\"\nchoose \"Resign\"\n"
                      "choose \"View board\"\nexpect \"-M1\"");
        assert_int_equal(shown_ply(rig), 3);
        rig_close(rig);
    }
}

TEST(the_options_show_the_rating_of_the_level_while_the_computer_plays)
{
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, CHESS_START_FEN, "e4"));

    rig_play(rig, "choose \"Options\"\nexpect \"Level\"");
    assert_false(rig_shows(rig, "roughly"));
    rig_play(rig, "choose \"Computer\"\nexpect \"roughly %d\"", chess_level_rating(3));
    rig_play(rig, "press down\npress right\nexpect \"roughly %d\"", chess_level_rating(4));
    rig_close(rig);
}

TEST(by_the_rules_of_1_0_any_square_returns_to_the_present)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &chess_game, 1);

        rig_play_file(rig, "tests/chess/scripts/looking_back_in_1_0.txt");
        assert_int_equal(stage_game(rig)->match.ply_count, 2);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_and_the_last_move_are_one_press_away),
        cmocka_unit_test(any_move_can_be_chosen_from_the_long_list),
        cmocka_unit_test(a_tap_on_the_short_list_leaves_it_still_and_a_drag_only_scrolls_it),
        cmocka_unit_test(the_stick_walks_the_list_and_stops_at_its_ends),
        cmocka_unit_test(a_game_that_black_begins_is_listed_from_blacks_column),
        cmocka_unit_test(
            an_earlier_position_has_a_hint_and_an_evaluation_that_a_live_game_keeps_secret),
        cmocka_unit_test(trying_moves_touches_neither_the_game_nor_its_stored_form),
        cmocka_unit_test(the_move_that_was_played_only_steps_on_and_a_promotion_can_be_tried),
        cmocka_unit_test(moves_can_be_tried_after_the_flag_has_fallen_but_not_past_the_limit),
        cmocka_unit_test(
            a_lone_position_is_analysed_saved_and_played_and_only_playing_replaces_the_game),
        cmocka_unit_test(an_opening_is_named_from_the_move_that_makes_it_and_by_any_order_of_moves),
        cmocka_unit_test(
            the_computer_joins_at_the_position_shown_whichever_way_the_options_are_left),
        cmocka_unit_test(the_position_in_which_a_player_resigned_has_an_evaluation),
        cmocka_unit_test(the_options_show_the_rating_of_the_level_while_the_computer_plays),
        cmocka_unit_test(by_the_rules_of_1_0_any_square_returns_to_the_present),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

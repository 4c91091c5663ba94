/* The screens of a review. tests/chess_review has the reviewer's own tests. */
#include <stdio.h>
#include <string.h>

#include "console/play.h"
#include "games/chess/scene.h"
#include "games/chess/study.h"
#include "host/storage/desktop_card.h"
#include "tests/chess/staging.h"
#include "tests/soak/monkey.h"
#include "tests/storage/scratch.h"

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

/* Black gives the queen away with its second move, and White misses that. */
static const char gift[] = "e4 e5 Nf3 Qh4 a3 Qd8";
static const char begin[] = "choose \"Options\"\nchoose \"Review\"";

static rig_t *reviewed(const board_t *board, const char *fen, const char *moves)
{
    rig_t *rig = stage(board, staged(TWO_PLAYERS, fen, moves));

    rig_play(rig, "%s\nexpect \"First mark\"", begin);
    return rig;
}

static int progress(rig_t *rig)
{
    return chess_review_progress(stage_game(rig)->computer.review);
}

TEST(the_review_script_plays_on_every_board)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &chess_game, 5);

        rig_play_file(rig, "tests/chess/scripts/review.txt");
        assert_int_equal(stage_game(rig)->scene.ply, 1);
        assert_int_equal(stage_game(rig)->match.ply_count, 7);
        rig_close(rig);
    }
}

TEST(marks_are_counted_visited_in_turn_drawn_and_spoken)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = reviewed(boards[i], CHESS_START_FEN, gift);
        const chess_t *game = stage_game(rig);
        const chess_review_t *review = game->computer.review;

        rig_play(rig, "expect \"Accuracy %d%% %d%%\"\nexpect \"Blunders 1 %d\"",
                 chess_review_accuracy(review, CHESS_WHITE),
                 chess_review_accuracy(review, CHESS_BLACK),
                 chess_review_count(review, CHESS_BLACK, MARK_BLUNDER));
        rig_play(rig, "choose \"First mark\"\nexpect \"2... Qh4??\"\nchoose \"Next mark\"\nexpect "
                      "\"Better: Nxh4\"\nwait 30");
        assert_non_null(strstr(rig->announced, "Move 3: White pawn a2 to a3\nBlunder"));
        assert_non_null(strstr(rig->announced, "Better: White knight f3 takes queen on h4\n"));

        /* The knight's arrow bends on h3, which is empty and light. */
        const rect_t bend = chess_board_square_rect(&game->scene.board, chess_square(7, 2));
        const uint16_t *pixel =
            &rig->machine.screen
                 .pixels[rect_middle_y(bend) * boards[i]->screen.width + rect_middle_x(bend)];
        assert_int_not_equal(*pixel, chess_square_color(false));
        rig_play(rig, "choose \"Previous mark\"\nexpect \"2... Qh4??\"\nwait 30");
        assert_int_equal(*pixel, chess_square_color(false));
        rig_play(rig, "choose \"Previous mark\"");
        assert_in_range(game->scene.ply, 5, 6);
        rig_close(rig);
    }
}

TEST(a_second_try_is_judged_and_leaves_the_game_as_it_was)
{
    rig_t *rig = reviewed(&board_f407, CHESS_START_FEN, gift);

    rig_play(
        rig,
        "choose \"First mark\"\nchoose \"Next mark\"\nchoose \"Try again\"\nexpect \"for White\"");
    assert_int_equal(stage_game(rig)->scene.arrow, CHESS_NO_MOVE);
    stage_move(rig, "a2a3");
    rig_play(rig, "expect \"Blunder\"\nchoose \"Try again\"\nchoose \"Hint\"\nexpect \"Try Nxh4\"");
    stage_move(rig, "f3h4");
    rig_play(rig, "expect \"That is the best move!\"");
    stage_move(rig, "a7a6");
    rig_play(rig,
             "expect \"Trying moves\"\npress b\nexpect \"3. a3??\"\npress b\nexpect \"Accuracy\"\n"
             "press b\nexpect \"White's turn\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 6);
    rig_close(rig);
}

TEST(the_graph_leads_to_a_move_by_finger_and_by_stick)
{
    rig_t *rig = reviewed(&board_h7b3, CHESS_START_FEN, gift);

    rig_play(rig, "choose \"Graph\"\nexpect \"2. Nf3\"\nwait 30\ntap 410 20\nexpect \"Qh4??\"");
    rig_close(rig);
    rig = reviewed(&board_f407, CHESS_START_FEN, gift);
    rig_play(rig, "press up\npress left\npress left\npress a\nexpect \"Better\"");
    rig_close(rig);
}

TEST(stopping_browsing_and_pausing_change_nothing_in_the_result)
{
    static chess_review_t undisturbed;
    rig_t *rig = reviewed(&board_h7b3, CHESS_START_FEN, gift);

    undisturbed = *stage_game(rig)->computer.review;
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, gift));
    rig_play(rig, "%s\nchoose \"Stop\"\ntap 420 245\nexpect \"Stopped at\"", begin);
    const int stopped_at = progress(rig);
    rig_play(rig, "wait 60");
    assert_int_equal(progress(rig), stopped_at);
    assert_false(console_think(&rig->machine.console));

    rig_play(rig, "choose \"Resume\"\nchoose \"Board\"\nchoose \"First move\"\nchoose "
                  "\"Hint\"\nexpect \"Try \"");
    stage_move(rig, "d2d4");
    assert_in_range(progress(rig), stopped_at, CHESS_REVIEW_PROGRESS_DONE - 1);
    rig_play(rig, "press menu\nchoose \"Resume\"\nchoose \"Back to game\"\nchoose \"Back\"\nexpect "
                  "\"First mark\"");
    assert_memory_equal(stage_game(rig)->computer.review->entries, undisturbed.entries,
                        sizeof undisturbed.entries);
    rig_close(rig);
}

TEST(a_review_ends_with_a_change_to_its_game_and_a_power_cut_loses_only_the_review)
{
    rig_t *rig = reviewed(&board_h7b3, CHESS_START_FEN, gift);

    rig_play(rig, "choose \"Back\"\nexpect \"Qh4??\"");
    stage_move(rig, "f3e5");
    assert_false(rig_shows(rig, "??"));
    rig_play(rig, "choose \"Options\"\nchoose \"Resign\"\nchoose \"Resign\"\nchoose "
                  "\"Review\"\nexpect \"Reviewing\"");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Chess\"\nchoose \"Load\"\nchoose \"Last game\"\nchoose "
                  "\"Review\"\nexpect \"First mark\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 7);
    rig_close(rig);
}

TEST(the_marks_are_saved_to_a_folder_and_another_program_reads_them)
{
    scratch_run("rm -rf card && mkdir card");
    rig_t *rig = rig_new(&board_h7b3, &chess_game, 1);
    files_t *card = desktop_card_open("card");

    rig->machine.config.card = card;
    rig->setup.card_present = true;
    rig_power_on(rig);
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, gift));
    rig_play(rig,
             "%s\nchoose \"Save\"\nchoose \"PGN to card\"\nexpect \"Saved as "
             "GAME0001.PGN\"\nexpect \"Accuracy\"",
             begin);
    scratch_run("PATH=$PATH:/usr/games pgn-extract -s -w 999 card/GAME0001.PGN | grep -q 'Qh4 .4 { "
                ".%%eval'");
    rig_close(rig);
    desktop_card_close(card);
}

TEST(games_of_no_move_of_one_and_from_blacks_turn_are_handled)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, ""));

    assert_false(rig_try(rig, begin));
    rig_close(rig);
    rig = reviewed(&board_f429, CHESS_START_FEN, "e4");
    rig_play(rig, "choose \"First mark\"\nchoose \"Next mark\"\nexpect \"No marks\"");
    rig_close(rig);
    rig = reviewed(&board_f429, "r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 30", "Ra7");
    rig_play(rig, "choose \"First mark\"\nexpect \"30... Ra7?\"\nexpect \"misses mate in "
                  "1\"\nchoose \"Try again\"");
    stage_move(rig, "a8a1");
    rig_play(rig, "expect \"That is the best move!\"");
    rig_close(rig);
}

/* To review it would take too long, so its scores are made to swing at every move. */
TEST(the_longest_game_with_a_mark_on_every_move_fits_a_frame_under_the_pause_menu)
{
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");

    staged_lengthen(match, MATCH_PLIES_MAX - 1);
    for (int i = 1; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], match);

        rig_play(rig, "%s\nchoose \"Stop\"", begin);
        chess_review_t *review = stage_game(rig)->computer.review;
        review->first_known = 0;
        for (int ply = 0; ply <= match->ply_count; ply++) {
            review->entries[ply] = (chess_review_entry_t){
                .score = 500, .best = match->moves[int_min(ply, match->ply_count - 1)]};
        }
        rig_play(rig,
                 "expect \"Blunders 600 599\"\npress menu\nchoose \"Resume\"\nchoose \"Board\"\n"
                 "choose \"Next mark\"\nchoose \"b8\"\npress menu\nchoose \"Resume\"\nexpect "
                 "\"Blunder\"");
        rig_close(rig);
    }
}

/* The soak seldom gets this far into a game, so here its monkey is put down in a review. */
TEST(random_hands_in_a_review_break_nothing_and_leave_the_game_alone)
{
    enum { ROUNDS = 5, TICKS = 700 };
    int ticks_trying = 0;

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = reviewed(boards[i], CHESS_START_FEN, gift);
        chess_t *game = stage_game(rig);
        static uint8_t arena[BOARD_ARENA_BYTES_MAX];
        monkey_t monkey = {
            .machine = &rig->machine, .setup = rig->setup, .random = random_seeded((uint64_t)i)};

        rig_play(rig, "choose \"First mark\"\nchoose \"Try again\"");
        text_format(monkey.setup.game_id, sizeof monkey.setup.game_id, "%s", chess_game.id);
        memcpy(arena, game, sizeof arena);
        for (int round = 0; round < ROUNDS; round++) {
            memcpy(game, arena, sizeof arena);
            for (int tick = 0; tick < TICKS && rig->machine.console.game != NULL &&
                               game->screens.current != &chess_play_screen;
                 tick++) {
                assert_int_equal(game->match.ply_count, 6);
                ticks_trying += game->scene.ply > chess_scene_played_plies(game);
                assert_null(monkey_tick(&monkey));
            }
        }
        rig_close(rig);
    }
    assert_true(ticks_trying > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_review_script_plays_on_every_board),
        cmocka_unit_test(marks_are_counted_visited_in_turn_drawn_and_spoken),
        cmocka_unit_test(a_second_try_is_judged_and_leaves_the_game_as_it_was),
        cmocka_unit_test(the_graph_leads_to_a_move_by_finger_and_by_stick),
        cmocka_unit_test(stopping_browsing_and_pausing_change_nothing_in_the_result),
        cmocka_unit_test(
            a_review_ends_with_a_change_to_its_game_and_a_power_cut_loses_only_the_review),
        cmocka_unit_test(the_marks_are_saved_to_a_folder_and_another_program_reads_them),
        cmocka_unit_test(games_of_no_move_of_one_and_from_blacks_turn_are_handled),
        cmocka_unit_test(
            the_longest_game_with_a_mark_on_every_move_fits_a_frame_under_the_pause_menu),
        cmocka_unit_test(random_hands_in_a_review_break_nothing_and_leave_the_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

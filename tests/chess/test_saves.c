/* Continue, and the slots. */
#include <string.h>

#include "games/chess/scene.h"
#include "tests/chess/staging.h"

static const char save_in_slot[] = "choose \"Options\"\nchoose \"Save\"\nchoose \"Slot %d\"";
static const char load_slot[] = "choose \"Options\"\nchoose \"Load\"\nchoose \"Slot %d\"";

static int plies(rig_t *rig)
{
    return stage_game(rig)->match.ply_count;
}

TEST(every_move_survives_a_power_cut_until_the_game_is_over)
{
    rig_t *rig = rig_open(&board_f429, &chess_game, 1);
    const saves_t saves = stage_saves(rig);

    rig_play(rig, "choose \"Two players\"\nchoose \"Start\"");
    stage_move(rig, "f2f3 e7e5 a2a3");
    rig_play(rig, "choose \"Take back\"");
    stage_move(rig, "g2g4");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Continue\"\nexpect \"g4\"");
    stage_move(rig, "d8h4");
    assert_int_equal(stage_game(rig)->match.ending, MATCH_CHECKMATE);
    assert_false(saves_exists(&saves, GAME_KEY_PROGRESS) || saves_exists(&saves, SHELF_KEY_TAIL));
    rig_close(rig);
}

TEST(a_slot_keeps_the_whole_game_and_no_automatic_save_touches_it)
{
    const chess_terms_t terms = {CHESS_BLACK, .level = 7, .minutes = 10, .increment_s = 5};
    rig_t *rig = stage(&board_f407, staged(terms, CHESS_START_FEN, "e4 e5 Ke2 Ke7"));
    const chess_match_t *match = &stage_game(rig)->match;

    rig_play(rig, "wait 600\nchoose \"Turn board\"\nchoose \"Options\"");
    const uint32_t white_ticks = match->clock_ticks[CHESS_WHITE];
    rig_play(rig,
             "choose \"Save\"\nchoose \"Slot 3\"\nexpect \"Saved in slot 3\"\n"
             "choose \"Options\"\nchoose \"New game\"\nchoose \"Two players\"\nchoose \"Start\"");
    stage_move(rig, "d2d4");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Continue\"");
    rig_play(rig, load_slot, 3);
    rig_play(rig, "expect \"White against level 7\"\nchoose \"Cancel\"");
    assert_int_equal(plies(rig), 1);
    rig_play(rig, "choose \"Slot 3\"\nchoose \"Replace\"");

    assert_string_equal(stage_fen(rig),
                        "rnbq1bnr/ppppkppp/8/4p3/4P3/8/PPPPKPPP/RNBQ1BNR w - - 2 3");
    assert_int_equal(match->now.position.king[CHESS_WHITE], chess_square(4, 1));
    assert_memory_equal(&match->terms, &terms, sizeof terms);
    assert_in_range(match->clock_ticks[CHESS_WHITE], white_ticks - 10, white_ticks);
    assert_int_equal(match->clock_ticks[CHESS_BLACK], 610 * TICKS_PER_SECOND);
    assert_true(stage_game(rig)->scene.board.turned);
    rig_close(rig);
}

static const char mated[] = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";

TEST(a_finished_game_can_be_opened_and_saved_after_another_is_started)
{
    static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));

        rig_play(rig, "slices %d\nchoose \"d8\"\nchoose \"h4\"\nchoose \"Play again\"", i);
        stage_move(rig, "d2d4");
        stage_power_cycle(rig);
        rig_play(rig, "choose \"Continue\"\nchoose \"Options\"\nchoose \"Load\"\n"
                      "choose \"Last game\"\nchoose \"Replace\"\nexpect \"Black wins\"");
        assert_string_equal(stage_fen(rig), mated);
        rig_play(rig, save_in_slot, 2);
        rig_play(rig, "choose \"Options\"\nchoose \"Load\"\nexpect \"Black wins, 2 moves\"");
        rig_close(rig);
    }
}

TEST(neither_an_empty_game_nor_a_saved_one_takes_the_place_of_the_last_game)
{
    const char *resign = "choose \"Options\"\nchoose \"Resign\"\nchoose \"Resign\"";
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "e4"));

    rig_play(rig, "%s\nchoose \"Save\"\nchoose \"Slot 1\"\nexpect \"Saved\"", resign);
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));
    stage_move(rig, "d8h4");
    rig_play(rig, "choose \"Play again\"\n%s\nchoose \"View board\"", resign);
    rig_play(rig, load_slot, 1);
    rig_play(rig, "choose \"Options\"\nchoose \"Load\"\nchoose \"Last game\"");
    assert_string_equal(stage_fen(rig), mated);
    rig_close(rig);
}

TEST(a_finished_game_that_could_not_be_kept_goes_only_after_a_question)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));

    rig->machine.console.log.read_only = true;
    stage_move(rig, "d8h4");
    rig_play(rig, "choose \"Play again\"\nexpect \"The finished game has not been saved\"");
    assert_string_equal(stage_fen(rig), mated);
    rig_close(rig);
}

TEST(a_double_click_on_a_used_slot_leaves_the_question_open)
{
    for (int gap = 0; gap <= 16; gap += 4) {
        rig_t *rig = stage(&board_desktop, staged(TWO_PLAYERS, CHESS_START_FEN, "e4"));
        const ui_dialog_t *dialog = &stage_game(rig)->screens.dialog;

        rig_play(rig, save_in_slot, 3);
        stage_move(rig, "e7e5");
        for (int loads = 0; loads < 2; loads++) {
            rig_play(rig, "choose \"%s\"\nwait 40\ntap 300 165\nwait %d\ntap 300 165",
                     loads ? "Load" : "Save", gap);
            assert_true(dialog->is_open);
            assert_true(rect_contains(dialog->buttons.controls[1].rect, 300, 165));
            rig_play(rig,
                     "choose \"Cancel\"\nwait 40\npress a\nwait 40\npress b\nwait 40\n"
                     "press a\nwait %d\npress a",
                     gap);
            assert_true(dialog->is_open);
            rig_play(rig, "choose \"Cancel\"\nchoose \"Back\"");
        }
        rig_close(rig);
    }
}

TEST(a_slot_is_overwritten_only_after_a_question)
{
    rig_t *rig = stage(&board_h7b3, staged(TWO_PLAYERS, CHESS_START_FEN, "e4"));

    rig_play(rig, save_in_slot, 1);
    stage_move(rig, "e7e5 g1f3");
    rig_play(rig, save_in_slot, 1);
    rig_play(rig,
             "choose \"Cancel\"\nchoose \"Back\"\nchoose \"Save\"\nexpect \"In play, 1 move\"\n"
             "choose \"Slot 1\"\nchoose \"Overwrite\"\nchoose \"Load\"\nexpect \"2 moves\"");
    rig_close(rig);
}

TEST(damaged_and_newer_records_are_refused_and_left_alone)
{
    static uint8_t bytes[STORED_BYTES_MAX];
    const chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "e4");
    const size_t size = chess_stored_pack(match, 0, bytes);
    rig_t *rig = stage(&board_f429, match);
    const saves_t saves = stage_saves(rig);

    assert_true(saves_write(&saves, SHELF_KEY_FIRST_SLOT + 1, STORED_VERSION + 1, bytes, size));
    bytes[size - 1] ^= 8;
    assert_true(saves_write(&saves, SHELF_KEY_FIRST_SLOT, STORED_VERSION, bytes, size));
    rig_play(rig, load_slot, 1);
    rig_play(rig, "expect \"is damaged\"\nchoose \"OK\"\nchoose \"Slot 2\"\n"
                  "expect \"newer version of Discade saved\"\nchoose \"OK\"\nchoose \"Back\"");
    rig_play(rig, save_in_slot, 2);
    rig_play(rig, "expect \"Not saved\"");
    assert_int_equal(plies(rig), 1);

    assert_true(saves_write(&saves, GAME_KEY_PROGRESS, STORED_VERSION, bytes, size));
    stage_power_cycle(rig);
    rig_play(rig,
             "choose \"Continue\"\nexpect \"is damaged\"\nchoose \"OK\"\nchoose \"Two players\"\n"
             "choose \"Start\"\nexpect \"White's turn\"");
    rig_close(rig);
}

TEST(a_failed_save_is_shown_and_the_game_counts_as_unsaved)
{
    rig_t *rig = stage(&board_f429, staged(TWO_PLAYERS, CHESS_START_FEN, "e4"));

    rig->machine.console.log.read_only = true;
    stage_move(rig, "e7e5");
    assert_true(rig_shows(rig, "Saving failed"));
    rig_play(rig, save_in_slot, 1);
    assert_true(rig_shows(rig, "Not saved"));
    assert_false(stage_game(rig)->is_kept);
    rig_close(rig);
}

TEST(the_f407_saves_every_move_of_long_games_with_no_pause)
{
    enum { GAMES = 3, PLIES = 1000 };
    static chess_shelf_t shelf;
    static chess_match_t recovered;
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, CHESS_START_FEN, ""));
    console_t *console = &rig->machine.console;
    chess_t *game = stage_game(rig);
    uint8_t flags;

    rig->machine.flash.flash.erase_stalls = true;
    for (int i = 0; i < GAMES; i++) {
        while (plies(rig) < PLIES) {
            chess_scene_play(game, &console->io, staged_idle_move(&game->match), true);
            machine_think(&rig->machine, 1);
            assert_false(save_log_take_failure(&console->log));
            if (plies(rig) % 31 == 0) {
                assert_int_equal(
                    chess_shelf_get_progress(&shelf, &console->io.saves, &recovered, &flags),
                    SHELF_OK);
                assert_int_equal(recovered.ply_count, plies(rig));
            }
        }
        rig_play(rig,
                 "choose \"Options\"\nchoose \"Resign\"\nchoose \"Resign\"\nchoose \"Play again\"");
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_survives_a_power_cut_until_the_game_is_over),
        cmocka_unit_test(a_slot_keeps_the_whole_game_and_no_automatic_save_touches_it),
        cmocka_unit_test(a_finished_game_can_be_opened_and_saved_after_another_is_started),
        cmocka_unit_test(neither_an_empty_game_nor_a_saved_one_takes_the_place_of_the_last_game),
        cmocka_unit_test(a_finished_game_that_could_not_be_kept_goes_only_after_a_question),
        cmocka_unit_test(a_double_click_on_a_used_slot_leaves_the_question_open),
        cmocka_unit_test(a_slot_is_overwritten_only_after_a_question),
        cmocka_unit_test(damaged_and_newer_records_are_refused_and_left_alone),
        cmocka_unit_test(a_failed_save_is_shown_and_the_game_counts_as_unsaved),
        cmocka_unit_test(the_f407_saves_every_move_of_long_games_with_no_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

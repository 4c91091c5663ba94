/* The computer, as a player meets it, and on the serial port. */
#include <string.h>

#include "console/shell.h"
#include "games/chess/rules/moves.h"
#include "games/chess/scene.h"
#include "tests/chess/staging.h"

static const char out_of_book[] = "a4 h5 Ra3 Rh6 Nh3";

static const char *reply_to(const char *fen, int level)
{
    static char san[CHESS_SAN_SIZE];
    rig_t *rig = stage(&board_f407, staged(AGAINST(CHESS_WHITE, level), fen, ""));

    for (int i = 0; i < 600 && stage_game(rig)->match.ply_count == 0; i++) {
        rig_tick(rig, (input_record_t){0});
    }
    memcpy(san, stage_game(rig)->scene.sheet.moves[0], sizeof san);
    rig_close(rig);
    return san;
}

TEST(it_values_a_rook_above_a_bishop)
{
    assert_string_equal(reply_to("6k1/5ppp/2r1b3/8/3N4/8/5PPP/3R2K1 w", 8), "Nxc6");
}

TEST(it_does_not_take_stalemate_for_a_win)
{
    /* Taking the knight would leave Black without a move. */
    const char *reply = reply_to("k7/8/1n6/8/8/8/8/1Q4K1 w", 8);

    assert_true(reply[0] == 'Q' || reply[0] == 'K');
    assert_string_not_equal(reply, "Qxb6");
}

static uint64_t nodes_at(int level)
{
    rig_t *rig =
        stage(&board_f407, staged(AGAINST(CHESS_BLACK, level), CHESS_START_FEN, out_of_book));

    rig_play(rig, "expect \"Your move\"");
    const uint64_t nodes = chess_engine_report(stage_game(rig)->computer.engine)->nodes;
    rig_close(rig);
    return nodes;
}

TEST(the_level_reaches_the_engine)
{
    assert_true(nodes_at(1) < nodes_at(6));
    assert_true(nodes_at(6) < nodes_at(10));
}

TEST(the_clock_ticks_and_the_tools_answer_while_it_thinks)
{
    rig_t *rig = stage(&board_h7b3, staged(AGAINST(CHESS_BLACK, 10), CHESS_START_FEN, out_of_book));
    const chess_t *game = stage_game(rig);

    rig_play(rig, "expect \"00:01\"\nchoose \"Turn board\"\nexpect \"Thinking\"");
    assert_true(game->scene.board.turned && console_led(&rig->machine.console));
    rig_play(rig, "choose \"Take back\"\nexpect \"Your move\"\nwait 300");
    assert_int_equal(game->match.ply_count, 4);
    assert_false(console_led(&rig->machine.console));

    stage_move(rig, "b1c3");
    rig_play(rig, "expect \"Your move\"\nchoose \"Take back\"");
    assert_int_equal(game->match.ply_count, 4);
    rig_close(rig);
}

/* Against random moves, made at once. An illegal move of the computer's would fail an assertion. */
static const chess_match_t *play_out(rig_t *rig, uint32_t slices)
{
    chess_t *game = stage_game(rig);
    const chess_match_t *match = &game->match;
    console_t *console = &rig->machine.console;

    while (!chess_match_is_over(match)) {
        chess_move_t moves[CHESS_MAX_MOVES];

        if (chess_scene_awaits_player(game)) {
            const int count = chess_legal_moves(&match->now.position, moves);
            chess_scene_play(game, &console->io,
                             moves[random_below(&console->io.random, (uint32_t)count)], true);
        }
        machine_think(&rig->machine, slices);
        console_update(console, &(input_record_t){0});
    }
    return match;
}

TEST(every_level_plays_whole_games_of_legal_moves)
{
    for (int level = CHESS_MIN_LEVEL; level < CHESS_MAX_LEVEL; level++) {
        const chess_colour_t side = level % 2;
        rig_t *rig = stage(&board_f407, staged(AGAINST(side, level), CHESS_START_FEN, ""));

        assert_int_not_equal(play_out(rig, SCRIPT_DEFAULT_SLICES)->tags.result,
                             chess_defeat_of(side));
        rig_close(rig);
    }
}

TEST(it_never_loses_on_time_however_little_it_may_think)
{
    static const uint32_t slices[] = {0, 1, SCRIPT_DEFAULT_SLICES};

    for (int i = 0; i < COUNT_OF(slices); i++) {
        chess_match_t *match =
            staged((chess_terms_t){CHESS_BLACK, .level = 10, .minutes = 1}, CHESS_START_FEN, "e4");

        match->clock_ticks[CHESS_BLACK] = 2 * TICKS_PER_SECOND;
        rig_t *rig = stage(&board_f407, match);
        assert_int_not_equal(play_out(rig, slices[i])->ending, MATCH_TIME);
        rig_close(rig);
    }
}

TEST(the_hint_and_the_bar_see_a_mate)
{
    rig_t *rig = stage(&board_h7b3, staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4"));

    rig_play(rig, "choose \"Hint\"\nexpect \"Try Qh4#\"");
    assert_false(rig_shows(rig, "-M1"));
    rig_play(rig, "choose \"Options\"\nchoose \"Evaluation bar\"\nchoose \"Back\"\nexpect \"-M1\"\n"
                  "wait 60");
    assert_int_equal(stage_game(rig)->scene.gauge_px, 0);
    rig_close(rig);
}

TEST(it_takes_a_draw_only_when_that_suits_it)
{
    const char *offer = "choose \"Options\"\nchoose \"Offer draw\"\nexpect \"%s\"";
    rig_t *rig = stage(&board_f429, staged(AGAINST(CHESS_BLACK, 3), CHESS_START_FEN, "e4"));

    rig_play(rig, offer, "Draw declined");
    rig_play(rig, "expect \"Your move\"");
    stage_on(rig, staged(AGAINST(CHESS_BLACK, 3), "k7/p7/8/8/8/8/8/K2Q4 w", ""));
    rig_play(rig, offer, "Draw agreed");
    rig_close(rig);
}

static rig_t *pondering(int level)
{
    rig_t *rig =
        stage(&board_f407, staged(AGAINST(CHESS_BLACK, level), CHESS_START_FEN, out_of_book));

    rig_play(rig, "expect \"Your move\"\nwait 300");
    return rig;
}

/* Makes the move that it expects or another, and returns how many ticks its answer takes. */
static int ticks_to_answer(rig_t *rig, bool as_expected)
{
    chess_t *game = stage_game(rig);
    chess_move_t moves[CHESS_MAX_MOVES];
    int ticks = 0;

    chess_legal_moves(&game->match.now.position, moves);
    chess_scene_play(
        game, &rig->machine.console.io,
        as_expected ? game->computer.expected : moves[moves[0] == game->computer.expected], true);
    for (; chess_match_awaits_computer(&game->match); ticks++) {
        rig_tick(rig, (input_record_t){0});
    }
    return ticks;
}

TEST(level_10_answers_sooner_a_move_that_it_has_thought_about_on_the_players_time)
{
    rig_t *rig = pondering(CHESS_MAX_LEVEL);

    assert_false(console_led(&rig->machine.console));
    assert_in_range(ticks_to_answer(rig, true), 1, 40);
    rig_play(rig, "choose \"Hint\"\nexpect \"Try\"\nwait 300");
    assert_in_range(ticks_to_answer(rig, true), 1, 40);
    rig_play(rig, "wait 300");
    assert_in_range(ticks_to_answer(rig, false), 60, 130);
    rig_close(rig);
}

TEST(only_level_10_ponders_and_it_rests_after_a_minute)
{
    rig_t *rig = pondering(CHESS_MAX_LEVEL - 1);

    assert_false(console_think(&rig->machine.console));
    rig_close(rig);
    rig = pondering(CHESS_MAX_LEVEL);
    assert_true(console_think(&rig->machine.console));
    rig->machine.verifying = false;
    rig_play(rig, "slices 1\nwait 3600");
    assert_false(console_think(&rig->machine.console));
    assert_in_range(ticks_to_answer(rig, true), 1, 40);
    rig_close(rig);
}

TEST(it_can_join_a_game_of_two)
{
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, CHESS_START_FEN, ""));

    rig_play(rig, "choose \"Options\"\nchoose \"Computer\"\nchoose \"Back\"\nexpect \"Your move\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 1);

    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, "e4 e5"));
    rig_play(rig, "choose \"Previous move\"\nchoose \"Options\"\nchoose \"Computer\"\n"
                  "choose \"Back\"\nchoose \"From the end\"\nexpect \"Your move\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 3);
    rig_close(rig);
}

static void type(rig_t *rig, shell_t *shell, const char *text)
{
    for (; *text != '\0'; text++) {
        while (!shell_ready(shell)) {
            rig_tick(rig, (input_record_t){0});
        }
        shell_receive(shell, *text);
    }
    rig_play(rig, "wait 30");
}

TEST(the_uci_command_plays_and_leaves_the_players_game_alone)
{
    static shell_t shell;
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, CHESS_START_FEN, "d4"));

    shell_init(&shell, &rig->machine.console, NULL, NULL);
    type(rig, &shell, "uci\nposition startpos moves f2f3 e7e5 g2g4\ngo movetime 100\n");
    assert_non_null(strstr(rig->serial, "uciok\n"));
    assert_non_null(strstr(rig->serial, "bestmove d8h4"));
    assert_true(rig_shows(rig, "d8h4"));
    type(rig, &shell, "quit\n");
    rig_play(rig, "choose \"Continue\"\nexpect \"d4\"\nchoose \"Hint\"\nexpect \"Try\"");
    assert_int_equal(stage_game(rig)->match.ply_count, 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_values_a_rook_above_a_bishop),
        cmocka_unit_test(it_does_not_take_stalemate_for_a_win),
        cmocka_unit_test(the_level_reaches_the_engine),
        cmocka_unit_test(the_clock_ticks_and_the_tools_answer_while_it_thinks),
        cmocka_unit_test(every_level_plays_whole_games_of_legal_moves),
        cmocka_unit_test(it_never_loses_on_time_however_little_it_may_think),
        cmocka_unit_test(the_hint_and_the_bar_see_a_mate),
        cmocka_unit_test(it_takes_a_draw_only_when_that_suits_it),
        cmocka_unit_test(
            level_10_answers_sooner_a_move_that_it_has_thought_about_on_the_players_time),
        cmocka_unit_test(only_level_10_ponders_and_it_rests_after_a_minute),
        cmocka_unit_test(it_can_join_a_game_of_two),
        cmocka_unit_test(the_uci_command_plays_and_leaves_the_players_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

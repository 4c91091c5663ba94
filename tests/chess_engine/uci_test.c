#include "games/chess/uci/uci.h"
#include "tests/chess_engine/positions.h"

#include <string.h>

enum { SLICES_PER_TURN = 5000 };

static _Alignas(8) char memory[72 * 1024];
static char backlog[256];
static char heard[16 * 1024];
static text_buffer_t heard_buffer;
static uint32_t now_ms;

static chess_uci_t *open_uci(uint32_t link_bytes_per_second)
{
    now_ms = UINT32_MAX - 10; /* the clock wraps during the test */
    return chess_uci_init(
        &(chess_uci_setup_t){.out = text_buffer_open(&heard_buffer, heard, sizeof heard),
                             .memory = memory,
                             .bytes = sizeof memory,
                             .backlog = backlog,
                             .backlog_bytes = sizeof backlog,
                             .link_bytes_per_second = link_bytes_per_second});
}

/* Sends the text, lets it work for a while at a slice a millisecond, and returns all that it said.
 */
static const char *say(chess_uci_t *uci, const char *text)
{
    text_buffer_open(&heard_buffer, heard, sizeof heard);
    for (; *text != '\0'; text++) {
        while (!chess_uci_ready(uci)) {
            assert_true(chess_uci_think(uci, now_ms++));
        }
        assert_true(chess_uci_receive(uci, *text));
    }
    for (int slice = 0; slice < SLICES_PER_TURN && chess_uci_think(uci, now_ms); slice++) {
        now_ms++;
    }
    return heard;
}

static void assert_says(chess_uci_t *uci, const char *text, const char *expected)
{
    if (strstr(say(uci, text), expected) == NULL) {
        fail_msg("after %s, expected %s in %s", text, expected, heard);
    }
}

static uint32_t time_taken(chess_uci_t *uci, const char *text)
{
    const uint32_t before_ms = now_ms;
    assert_says(uci, text, "bestmove ");
    return now_ms - before_ms;
}

TEST(it_greets_with_its_options_and_quits)
{
    chess_uci_t *uci = open_uci(0);
    assert_says(uci, " uci \r\n", "option name Level type spin default 10 min 1 max 10\n");
    assert_non_null(strstr(heard, "\nuciok\n"));
    assert_string_equal(say(uci, "\n\ndebug on\nucinewgame\nstop\nponderhit\nisready\nquit"),
                        "readyok\n");
    assert_false(chess_uci_receive(uci, '\n'));
}

TEST(a_bad_line_gets_one_message_and_changes_nothing)
{
    const char *const lines[] = {
        "hello there\n",
        "position\n",
        "position moves e2e4\n",
        "position startpos e2e4\n",
        "position startpos moves e2e4 e2e4 e7e5\n",
        "position fen 8/8/8/8/8/8/8/8 w - - 0 1 moves a1a2\n",
        "position fen " BUSY_FEN " " BUSY_FEN "\n",
        "setoption Level 3\n",
        "setoption name Colour value red\n",
        "setoption name Level value 11\n",
        "setoption name OwnBook value maybe\n",
        "setoption name Hash value 0\n",
        "setoption name Hash value 64\n",
        "setoption name Board value h7b3\n",
        "setoption name Board value pi\n",
        "123456789012345678901234567890123456789012345678901234567890123456789012345678901\n"};
    chess_uci_t *uci = open_uci(0);
    say(uci, "position fen " BUSY_FEN "\n");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_memory_equal(say(uci, lines[i]), "info string ", strlen("info string "));
        assert_string_equal(strchr(heard, '\n'), "\n");
        assert_string_equal(say(uci, "d\n"), "Fen: " BUSY_FEN "\n");
    }
    assert_says(uci, "position startpos\ngo nodes 25000\n", " nodes 25000 ");
}

TEST(a_position_line_may_be_of_any_length)
{
    chess_uci_t *uci = open_uci(0);
    say(uci, "position startpos moves");
    for (int i = 0; i < 500; i++) {
        say(uci, " g1f3 g8f6 f3g1 f6g8");
    }
    assert_says(uci, " b1c3\nd\n", "/2N5/PPPPPPPP/R1BQKBNR b KQkq - 2001 1001\n");
    assert_int_equal(chess_uci_position(uci)->side, CHESS_BLACK);
    assert_int_equal(chess_move_to(chess_uci_last_move(uci)), chess_square_parse("c3"));
    assert_says(uci, "go depth 2\n", "bestmove ");
}

TEST(mates_are_told_in_moves_from_either_side)
{
    chess_uci_t *uci = open_uci(0);
    assert_says(uci, "position fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -\ngo mate 2\n",
                " score mate 2 ");
    assert_non_null(strstr(heard, " pv e2e8 a8e8 e1e8\nbestmove e2e8\n"));
    assert_says(uci, "position fen r3R1k1/5ppp/8/8/8/8/5PPP/4R1K1 b\ngo depth 4\n",
                " score mate -1 ");
    assert_says(uci, "position fen R5k1/5ppp/8/8/8/8/8/6K1 b\ngo depth 4\n", "bestmove 0000\n");
}

TEST(an_infinite_search_answers_isready_and_waits_for_stop)
{
    chess_uci_t *uci = open_uci(0);
    assert_null(strstr(say(uci, "position fen 7k/8/6K1/8/8/8/8/R7 w\ngo infinite\n"), "bestmove"));
    assert_says(uci, "isready\n", "readyok\n");
    assert_string_equal(say(uci, "setoption name Level value 9\nisready\n"), "readyok\n");
    assert_says(uci, "stop\n", "bestmove a1a8\n");
    assert_string_equal(say(uci, "stop\n"), "");
}

TEST(pondering_starts_the_clock_at_ponderhit)
{
    chess_uci_t *uci = open_uci(0);
    assert_null(strstr(say(uci, "go ponder movetime 50\n"), "bestmove"));
    assert_in_range(time_taken(uci, "ponderhit\n"), 50, 52);
}

TEST(ponderhit_leaves_an_endless_search_endless)
{
    chess_uci_t *uci = open_uci(0);
    say(uci, "go ponder\nponderhit\n");
    chess_uci_end_input(uci);
    assert_says(uci, "", "bestmove ");
    uci = open_uci(0);
    say(uci, "position fen 7k/8/6K1/8/8/8/8/R7 w\n");
    assert_null(strstr(say(uci, "go ponder infinite\nponderhit\n"), "bestmove"));
    assert_says(uci, "stop\n", "bestmove a1a8\n");
}

TEST(a_new_program_is_not_held_up_by_the_search_of_the_last)
{
    chess_uci_t *uci = open_uci(0);
    const char *const left_running[] = {"go infinite\n", "go depth 60\n", "go depth 60\ngo\n",
                                        "go perft 9\n"};
    for (int i = 0; i < COUNT_OF(left_running); i++) {
        say(uci, left_running[i]);
        assert_null(strstr(say(uci, "uci\n"), "bestmove"));
        assert_string_equal(strstr(heard, "uciok"), "uciok\n");
        assert_says(uci, "ucinewgame\ngo depth 1 searchmoves a2a3\n", "bestmove a2a3\n");
    }
}

TEST(piped_searches_run_in_turn)
{
    chess_uci_t *uci = open_uci(0);
    assert_says(uci,
                "go depth 3 searchmoves a2a3 a2a3\nposition startpos moves e2e4\ngo searchmoves "
                "h7h6 depth 3\n",
                "bestmove a2a3\n");
    assert_non_null(strstr(heard, "bestmove h7h6\n"));
}

TEST(it_spends_its_own_clock)
{
    chess_uci_t *uci = open_uci(0);
    assert_in_range(time_taken(uci, "go movetime 100\n"), 100, 102);
    assert_in_range(time_taken(uci, "go wtime 6000 btime 900000\n"), 100, 800);
    assert_in_range(time_taken(uci, "go wtime 1000 btime 1 movestogo 1\n"), 200, 500);
    assert_in_range(time_taken(uci, "go wtime -20 btime 5000 winc 1000\n"), 1, 2);
    assert_in_range(time_taken(uci, "position startpos moves e2e4\ngo wtime 900000 btime 300\n"), 1,
                    30);
    assert_in_range(time_taken(open_uci(50), "go wtime 3000 btime 3000\n"), 1, 2);
}

TEST(a_short_perft_ends_before_isready_is_answered)
{
    chess_uci_t *uci = open_uci(0);
    assert_says(uci, "go perft 1\nisready\n", "\nNodes searched: 20\nreadyok\n");
    assert_says(uci, "go perft 4\nisready\n", "\nNodes searched: 197281\nreadyok\n");
    assert_non_null(strstr(heard, "e2e4: 13160\n"));
    assert_says(uci, "position fen R5k1/5ppp/8/8/8/8/8/6K1 b\ngo perft 5\n", "Nodes searched: 0\n");
}

TEST(options_take_effect)
{
    chess_uci_t *uci = open_uci(0);
    assert_string_equal(say(uci,
                            "setoption name Hash value 1\nsetoption name board value F407\n"
                            "setoption name Seed value 7\nsetoption name OwnBook value true\n"),
                        "");
    assert_says(uci, "go\n", "bestmove ");
    assert_true(chess_uci_report(uci)->from_book);
    assert_says(uci, "setoption name OwnBook value false\nsetoption name Level value 1\ngo\n",
                "bestmove ");
    assert_in_range(chess_uci_report(uci)->nodes, 1, 1000);
}

TEST(bench_counts_the_same_whatever_came_before)
{
    char first[32];
    chess_uci_t *uci = open_uci(0);
    assert_says(uci, "bench\n", " nps\n");
    text_format(first, sizeof first, "%.*s nodes ", (int)strcspn(heard, " "), heard);
    assert_says(uci, "setoption name Level value 2\ngo\nbench\n", first);
}

static int count_heard(const char *part)
{
    int count = 0;
    for (const char *at = heard; (at = strstr(at, part)) != NULL; at++) {
        count++;
    }
    return count;
}

TEST(every_go_gets_one_move_whatever_its_words)
{
    const char *const lines[] = {"go movetime -5\n",
                                 "go wtime 1000.0 btime 1000.0\n",
                                 "go wtime 500 btime 500 winc -1 binc 0.5 movestogo -3\n",
                                 "go btime 1000\n",
                                 "go depth\n",
                                 "go depth many\n",
                                 "go depth movetime 5\n",
                                 "go nodes -1\n",
                                 "go nodes 99999999999999999999999 depth 2\n",
                                 "go mate 0\n",
                                 "go fast\n",
                                 "go searchmoves a1a8 e2e4 depth 1\n",
                                 "\xEF\xBB\xBFgo depth 1\n"};
    chess_uci_t *uci = open_uci(0);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_in_range(time_taken(uci, lines[i]), 0, 1002);
        assert_int_equal(count_heard("bestmove "), 1);
        assert_int_equal(count_heard("bestmove 0000"), 0);
    }
    assert_says(uci, "go searchmoves a1a8\n", "illegal move: a1a8\nbestmove 0000\n");
    assert_says(uci, "go perft 99\n", "from 1 to 12\nbestmove 0000\n");
}

TEST(a_go_after_a_refused_position_has_no_move)
{
    chess_uci_t *uci = open_uci(0);
    assert_says(uci, "position startpos moves e2e5\ngo depth 1\n", "refused\nbestmove 0000\n");
    assert_says(uci, "ucinewgame\ngo infinite\n", "bestmove 0000\n");
    assert_says(uci, "position startpos\ngo depth 1 searchmoves a2a3\n", "bestmove a2a3\n");
}

TEST(stop_isready_and_quit_pass_whatever_waits)
{
    const struct {
        const char *lines;
        int moves;
    } cases[] = {{"go depth 40\nucinewgame\n", 1},
                 {"go depth 40\nposition startpos\ngo depth 40\nbench\ngo infinite\nd\n", 3},
                 {"go perft 9\n", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        chess_uci_t *uci = open_uci(0);
        say(uci, cases[i].lines);
        assert_says(uci, "isready\n", "readyok\n");
        say(uci, "stop\n");
        assert_int_equal(count_heard("bestmove "), cases[i].moves);
        assert_false(chess_uci_think(uci, now_ms));

        say(uci, cases[i].lines);
        say(uci, "quit");
        assert_true(chess_uci_ready(uci));
        assert_false(chess_uci_receive(uci, '\n'));
    }
}

TEST(a_bench_can_be_stopped)
{
    assert_string_equal(say(open_uci(0), "bench\nstop\n"),
                        "info string stopped before the count was done\n");
}

TEST(an_endless_search_gives_way_to_the_next)
{
    chess_uci_t *uci = open_uci(0);
    say(uci, "go infinite\nsetoption name Seed value 1\nucinewgame\ngo\ngo depth 1\n");
    assert_int_equal(count_heard("bestmove "), 3);
}

TEST(more_commands_than_the_backlog_holds_are_all_carried_out)
{
    char lines[2048];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, lines, sizeof lines);
    for (int i = 0; i < 30; i++) {
        text_print(&sink, "position startpos moves e2e4\r\ngo nodes 100\r\n");
    }
    say(open_uci(0), lines);
    assert_int_equal(count_heard("bestmove "), 30);
    assert_int_equal(count_heard("info string"), 0);
}

TEST(the_ponder_option_names_the_expected_reply)
{
    chess_uci_t *uci = open_uci(0);
    say(uci, "position fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\n");
    assert_says(uci, "go depth 5\n", "bestmove e2e8\n");
    assert_says(uci, "setoption name Ponder value true\ngo depth 5\n",
                "bestmove e2e8 ponder a8e8\n");
    assert_says(uci, "position fen 7k/8/6K1/8/8/8/8/R7 w\ngo depth 2\n", "bestmove a1a8\n");
}

TEST(long_pondering_under_a_clock_moves_at_once)
{
    chess_uci_t *uci = open_uci(0);
    assert_null(strstr(say(uci, "go ponder wtime 10000 btime 10000\n"), "bestmove"));
    assert_in_range(time_taken(uci, "ponderhit\n"), 0, 2);
}

TEST(multipv_tells_as_many_lines_as_there_are_moves)
{
    chess_uci_t *uci = open_uci(0);
    say(uci, "setoption name MultiPV value 3\nposition fen 7k/8/6K1/8/8/8/8/R7 w\n");
    assert_says(uci, "go depth 4\n", "info depth 4 multipv 1 score mate 1 ");
    assert_non_null(strstr(heard, "info depth 4 multipv 3 "));
    assert_null(strstr(heard, "multipv 4"));
    assert_says(uci, "go depth 4 searchmoves a1a2 a1a3\n", "info depth 4 multipv 2 ");
    assert_null(strstr(heard, "multipv 3"));
    assert_says(uci, "position fen 7k/8/6K1/8/8/8/8/5Q2 w\ngo mate 1\n", " multipv 3 ");
    assert_null(strstr(heard, "depth 0"));
    assert_says(uci, "setoption name MultiPV value 9\n", "MultiPV takes a number from 1 to 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_greets_with_its_options_and_quits),
        cmocka_unit_test(a_bad_line_gets_one_message_and_changes_nothing),
        cmocka_unit_test(a_position_line_may_be_of_any_length),
        cmocka_unit_test(mates_are_told_in_moves_from_either_side),
        cmocka_unit_test(an_infinite_search_answers_isready_and_waits_for_stop),
        cmocka_unit_test(pondering_starts_the_clock_at_ponderhit),
        cmocka_unit_test(ponderhit_leaves_an_endless_search_endless),
        cmocka_unit_test(a_new_program_is_not_held_up_by_the_search_of_the_last),
        cmocka_unit_test(piped_searches_run_in_turn),
        cmocka_unit_test(it_spends_its_own_clock),
        cmocka_unit_test(a_short_perft_ends_before_isready_is_answered),
        cmocka_unit_test(options_take_effect),
        cmocka_unit_test(bench_counts_the_same_whatever_came_before),
        cmocka_unit_test(every_go_gets_one_move_whatever_its_words),
        cmocka_unit_test(a_go_after_a_refused_position_has_no_move),
        cmocka_unit_test(stop_isready_and_quit_pass_whatever_waits),
        cmocka_unit_test(a_bench_can_be_stopped),
        cmocka_unit_test(an_endless_search_gives_way_to_the_next),
        cmocka_unit_test(more_commands_than_the_backlog_holds_are_all_carried_out),
        cmocka_unit_test(the_ponder_option_names_the_expected_reply),
        cmocka_unit_test(long_pondering_under_a_clock_moves_at_once),
        cmocka_unit_test(multipv_tells_as_many_lines_as_there_are_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "games/chess/engine/engine.h"
#include "games/chess/engine/levels.h"
#include "games/chess/engine/timing.h"
#include "tests/chess_engine/positions.h"

#include <string.h>

enum { F407_NODES_PER_MS = 30 }; /* below the true rate */

static _Alignas(8) char memory[70 * 1024];

static chess_engine_t *engine_at(const char *fen)
{
    const chess_position_t position = position_of(fen);
    chess_engine_t *engine = chess_engine_init(memory, sizeof memory);
    chess_engine_set_position(engine, &position);
    return engine;
}

static void play(chess_engine_t *engine, const char *move)
{
    chess_engine_play(engine, move_of(chess_engine_position(engine), move));
}

/* Time passes as it would on the slowest board. */
static chess_report_t search(chess_engine_t *engine, chess_limits_t limits)
{
    const chess_report_t *report = chess_engine_report(engine);
    chess_engine_start(engine, &limits);
    while (!chess_engine_think(engine, (uint32_t)(report->nodes / F407_NODES_PER_MS))) {
    }
    return *report;
}

static void assert_move(const chess_report_t *report, const char *expected)
{
    char text[CHESS_MOVE_TEXT_SIZE];
    assert_string_equal(chess_move_write(report->move, text), expected);
}

TEST(it_finds_a_mate_and_a_line_that_gives_it)
{
    const char *fen = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w";
    const chess_report_t report = search(engine_at(fen), (chess_limits_t){.depth = 6});
    assert_move(&report, "e2e8");
    assert_int_equal(chess_score_mate_in(report.score), 2);
    assert_int_equal(report.line_length, 3);
}

TEST(it_has_no_move_when_the_game_is_over)
{
    const chess_report_t mated =
        search(engine_at("R5k1/5ppp/8/8/8/8/8/6K1 b"), (chess_limits_t){0});
    const chess_report_t stalemated =
        search(engine_at("7k/5Q2/8/8/8/8/8/6K1 b"), (chess_limits_t){0});
    assert_int_equal(mated.move, CHESS_NO_MOVE);
    assert_int_equal(mated.score, -CHESS_MATE);
    assert_int_equal(stalemated.move, CHESS_NO_MOVE);
    assert_int_equal(stalemated.score, 0);
}

TEST(stalemate_is_a_draw_and_not_a_win)
{
    const chess_report_t report =
        search(engine_at("8/5P1k/5K2/8/8/8/8/8 w"), (chess_limits_t){.depth = 8});
    assert_move(&report, "f7f8r");
}

TEST(mate_on_the_hundredth_half_move_is_mate)
{
    const chess_limits_t limits = {.depth = 4};
    assert_int_equal(search(engine_at("7k/8/6K1/8/8/8/8/R7 w - - 99 80"), limits).score,
                     CHESS_MATE - 1);
    assert_int_equal(search(engine_at("7k/8/5K2/8/8/8/8/R7 w - - 99 80"), limits).score, 0);
}

TEST(the_losing_side_takes_a_third_repetition)
{
    const char *const moves[] = {"d1d2", "g8f6", "d2d1", "f6g8", "d1d2", "g8f6", "d2d1"};
    chess_engine_t *engine = engine_at("6nk/8/8/8/8/8/PPP5/1K1Q4 w");
    for (int i = 0; i < COUNT_OF(moves); i++) {
        play(engine, moves[i]);
    }
    const chess_report_t report = search(engine, (chess_limits_t){.depth = 5});
    assert_move(&report, "f6g8");
    assert_int_equal(report.score, 0);
}

TEST(a_node_limit_is_kept_exactly_and_the_move_is_legal)
{
    const chess_position_t position = position_of(BUSY_FEN);
    for (uint64_t nodes = 1; nodes < 20000; nodes = nodes * 3 / 2 + 1) {
        const chess_report_t report = search(engine_at(BUSY_FEN), (chess_limits_t){.nodes = nodes});
        assert_int_equal(report.nodes, nodes);
        assert_true(chess_is_legal(&position, report.move));
    }
}

TEST(a_search_is_the_same_whatever_the_memory_held)
{
    memset(memory, 0xa5, sizeof memory);
    const chess_report_t first = search(engine_at(BUSY_FEN), (chess_limits_t){.depth = 7});
    chess_engine_t *engine = engine_at(BUSY_FEN);
    search(engine, (chess_limits_t){.nodes = 777});
    chess_engine_new_game(engine);
    const chess_report_t second = search(engine, (chess_limits_t){.depth = 7});
    assert_int_equal(first.nodes, second.nodes);
    assert_int_equal(first.score, second.score);
}

TEST(it_survives_the_widest_and_the_deepest_searches)
{
    const char *const fens[] = {"rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w",
                                "k7/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/K7 w"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        chess_engine_t *engine = engine_at(fens[i]);
        const chess_report_t report = search(engine, (chess_limits_t){.nodes = 200000});
        assert_true(chess_is_legal(chess_engine_position(engine), report.move));
    }
}

TEST(every_level_plays_legal_lines_to_the_end_of_a_game)
{
    for (int level = CHESS_MIN_LEVEL; level <= CHESS_MAX_LEVEL; level++) {
        chess_engine_t *engine = engine_at(CHESS_START_FEN);
        for (uint32_t ply = 0; ply < 260; ply++) {
            const chess_report_t report =
                search(engine, (chess_limits_t){.level = level, .seed = ply, .nodes = 300});
            chess_position_t position = *chess_engine_position(engine);
            if (report.move == CHESS_NO_MOVE) {
                break;
            }
            for (int i = 0; i < report.line_length; i++) {
                assert_true(chess_is_legal(&position, report.line[i]));
                chess_play(&position, report.line[i]);
            }
            chess_engine_play(engine, report.move);
        }
    }
}

TEST(levels_below_the_top_answer_within_three_seconds)
{
    for (int level = CHESS_MIN_LEVEL; level < CHESS_MAX_LEVEL; level++) {
        const chess_report_t report = search(engine_at(BUSY_FEN), (chess_limits_t){.level = level});
        assert_in_range(report.nodes, 1, 3000 * F407_NODES_PER_MS);
    }
}

TEST(level_1_takes_an_offered_queen_but_misses_far_retreats_most)
{
    const level_t beginner = chess_level_numbered(CHESS_MIN_LEVEL);
    const chess_position_t position = position_of("4k3/8/8/4B3/8/8/1r6/4K3 w");
    const chess_move_t near = move_of(&position, "e5d6");
    const chess_move_t far_back = move_of(&position, "e5b2");
    int missed_near = 0;
    int missed_far = 0;
    int queens_taken = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        missed_near += chess_level_overlooks(&beginner, seed, &position, near, CHESS_NO_MOVE);
        missed_far += chess_level_overlooks(&beginner, seed, &position, far_back, CHESS_NO_MOVE);
        chess_engine_t *engine = engine_at("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w");
        queens_taken += search(engine, (chess_limits_t){.level = 1, .seed = seed}).move ==
                        move_of(chess_engine_position(engine), "f3h4");
    }
    assert_in_range(missed_near, 1, missed_far - 1);
    assert_in_range(queens_taken, 170, 200);
}

TEST(only_the_first_levels_grow_careless_and_only_when_ahead)
{
    for (int number = CHESS_MIN_LEVEL; number <= CHESS_MAX_LEVEL; number++) {
        const level_t level = chess_level_numbered(number);
        assert_int_equal(chess_level_when_ahead(level, -300).oversight, level.oversight);
        assert_int_equal(chess_level_when_ahead(level, 3000).oversight > level.oversight,
                         number <= 2);
    }
}

TEST(the_book_varies_the_opening_and_then_hands_over)
{
    bitboard_t first_targets = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        chess_engine_t *engine = engine_at(CHESS_START_FEN);
        const chess_limits_t limits = {.use_book = true, .seed = seed, .depth = 1};
        int plies = 0;
        first_targets |= bitboard_of(chess_move_to(search(engine, limits).move));
        for (chess_report_t report; (report = search(engine, limits)).from_book; plies++) {
            chess_engine_play(engine, report.move);
        }
        assert_in_range(plies, 6, 20);
    }
    assert_true(bitboard_count(first_targets) >= 4);
}

/* Each move is charged its whole limit, and a screen's worth of delay on top. */
static void assert_clock_lasts(uint32_t clock_ms, uint32_t increment_ms, int period)
{
    const uint32_t delay_ms = 60;
    chess_limits_t limits = {
        .clock_ms = clock_ms, .increment_ms = increment_ms, .moves_to_go = period};
    for (int move = 0; move < 500; move++) {
        const uint32_t limit_ms = chess_timing_plan(&limits).limit_ms;
        assert_true(limit_ms + delay_ms < limits.clock_ms);
        limits.clock_ms = limits.clock_ms - limit_ms + increment_ms;
        if (period > 0 && --limits.moves_to_go == 0) {
            limits.moves_to_go = period;
            limits.clock_ms += clock_ms;
        }
    }
}

TEST(the_clock_never_runs_out)
{
    assert_clock_lasts(60000, 0, 0);
    assert_clock_lasts(1000, 5000, 0);
    assert_clock_lasts(10000, 0, 40);
    assert_clock_lasts(1000, 0, 1);
    const chess_report_t report = search(engine_at(BUSY_FEN), (chess_limits_t){.clock_ms = 3000});
    assert_in_range(report.nodes / F407_NODES_PER_MS, 30, 500);
}

TEST(it_gives_up_a_queen_to_mate_though_far_behind)
{
    const char *smothered = "r3r2k/pp4pp/8/6N1/2Q5/q6P/5PPK/8 w";
    const chess_report_t report = search(engine_at(smothered), (chess_limits_t){.nodes = 30000});
    assert_move(&report, "g5f7");
    assert_int_equal(chess_score_mate_in(report.score), 4);
}

TEST(ranks_are_distinct_moves_in_order_of_score)
{
    chess_engine_t *engine = NULL;
    for (uint64_t nodes = 1; nodes < 30000; nodes = nodes * 5 / 4 + 1) {
        engine = engine_at(BUSY_FEN);
        assert_int_equal(search(engine, (chess_limits_t){.nodes = nodes, .ranks = 4}).nodes, nodes);
        for (int rank = 1; chess_engine_ranked(engine, rank) != NULL; rank++) {
            const chess_report_t *report = chess_engine_ranked(engine, rank);
            assert_true(chess_is_legal(chess_engine_position(engine), report->move));
            for (int above = 0; above < rank; above++) {
                assert_int_not_equal(report->move, chess_engine_ranked(engine, above)->move);
            }
        }
    }
    search(engine, (chess_limits_t){.depth = 6, .ranks = 4});
    for (int rank = 1; rank < 4; rank++) {
        assert_int_equal(chess_engine_ranked(engine, rank)->depth, 6);
        assert_true(chess_engine_ranked(engine, rank)->score <=
                    chess_engine_ranked(engine, rank - 1)->score);
    }
    assert_null(chess_engine_ranked(engine, 4));
}

TEST(leaving_a_move_out_does_not_spoil_later_searches)
{
    const char *fen = "6k1/8/8/3q4/8/8/P2R4/6K1 b";
    chess_engine_t *engine = engine_at(fen);
    play(engine, "g8h8");
    const chess_move_t capture = move_of(chess_engine_position(engine), "d2d5");
    const chess_report_t without =
        search(engine, (chess_limits_t){.depth = 8, .without_move = capture});
    assert_int_not_equal(without.move, capture);
    assert_true(without.score < 100);

    const chess_position_t before = position_of(fen);
    const chess_move_t blunder = move_of(&before, "g8h8");
    chess_engine_set_position(engine, &before);
    assert_true(
        search(engine, (chess_limits_t){.depth = 4, .only_moves = &blunder, .only_move_count = 1})
            .score < -300);
}

/* How long the move takes once the expected reply has come. */
static uint32_t wait_after_pondering(chess_limits_t limits, uint32_t pondered_ms)
{
    chess_engine_t *engine = engine_at(BUSY_FEN);
    uint32_t waited_ms = 0;
    limits.ponder = true;
    chess_engine_start(engine, &limits);
    for (uint32_t ms = 0; ms < pondered_ms; ms++) {
        assert_false(chess_engine_think(engine, ms));
    }
    chess_engine_ponder_hit(engine, pondered_ms);
    while (!chess_engine_think(engine, waited_ms)) {
        waited_ms++;
    }
    return waited_ms;
}

TEST(pondering_has_no_time_limit_and_shortens_the_wait)
{
    assert_int_equal(wait_after_pondering((chess_limits_t){.move_time_ms = 200}, 50), 150);
    assert_int_equal(wait_after_pondering((chess_limits_t){.move_time_ms = 200}, 500), 0);
    assert_int_equal(wait_after_pondering((chess_limits_t){.clock_ms = 3000}, 500), 0);
    assert_in_range(wait_after_pondering((chess_limits_t){.clock_ms = 3000}, 0), 30, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_mate_and_a_line_that_gives_it),
        cmocka_unit_test(it_has_no_move_when_the_game_is_over),
        cmocka_unit_test(stalemate_is_a_draw_and_not_a_win),
        cmocka_unit_test(mate_on_the_hundredth_half_move_is_mate),
        cmocka_unit_test(the_losing_side_takes_a_third_repetition),
        cmocka_unit_test(a_node_limit_is_kept_exactly_and_the_move_is_legal),
        cmocka_unit_test(a_search_is_the_same_whatever_the_memory_held),
        cmocka_unit_test(it_survives_the_widest_and_the_deepest_searches),
        cmocka_unit_test(every_level_plays_legal_lines_to_the_end_of_a_game),
        cmocka_unit_test(levels_below_the_top_answer_within_three_seconds),
        cmocka_unit_test(level_1_takes_an_offered_queen_but_misses_far_retreats_most),
        cmocka_unit_test(only_the_first_levels_grow_careless_and_only_when_ahead),
        cmocka_unit_test(the_book_varies_the_opening_and_then_hands_over),
        cmocka_unit_test(the_clock_never_runs_out),
        cmocka_unit_test(it_gives_up_a_queen_to_mate_though_far_behind),
        cmocka_unit_test(ranks_are_distinct_moves_in_order_of_score),
        cmocka_unit_test(leaving_a_move_out_does_not_spoil_later_searches),
        cmocka_unit_test(pondering_has_no_time_limit_and_shortens_the_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

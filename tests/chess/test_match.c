/* The rules that end a game, the clocks, and the stored form. */
#include <string.h>

#include "games/chess/match/words.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "tests/chess/staging.h"

static const chess_terms_t blitz = {MATCH_NOBODY, .level = 1, .minutes = 1, .increment_s = 2};

static void assert_ended(const chess_match_t *match, const char *result, const char *reason)
{
    char text[CHESS_WORDS_BYTES];

    assert_string_equal(chess_pgn_result_text(match->tags.result), result);
    assert_string_equal(chess_words_reason(match, text), reason);
}

static void tick(chess_match_t *match, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        chess_match_tick(match);
    }
}

TEST(the_moves_end_a_game_by_every_rule)
{
    assert_ended(staged(TWO_PLAYERS, CHESS_START_FEN, "f3 e5 g4 Qh4"), "0-1", "Checkmate");
    assert_ended(staged(TWO_PLAYERS, "k7/8/8/1Q6/8/8/8/7K w", "Qb6"), "1/2-1/2", "Stalemate");
    assert_ended(staged(TWO_PLAYERS, "k7/8/8/8/8/8/r7/KN6 w", "Kxa2"), "1/2-1/2",
                 "Insufficient material");
    assert_ended(staged(TWO_PLAYERS, "k7/8/8/8/8/8/8/KR6 w - - 98 80", "Rb2"), "*", "");
    assert_ended(staged(TWO_PLAYERS, "k7/8/8/8/8/8/8/KR6 w - - 98 80", "Rb2 Ka7"), "1/2-1/2",
                 "Fifty-move rule");
    assert_ended(staged(TWO_PLAYERS, CHESS_START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), "*", "");
    assert_ended(staged(TWO_PLAYERS, CHESS_START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), "1/2-1/2",
                 "Threefold repetition");
}

TEST(mate_on_the_hundredth_half_move_is_mate)
{
    assert_ended(staged(TWO_PLAYERS, "k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8"), "1-0", "Checkmate");
}

TEST(an_en_passant_square_that_nobody_can_use_does_not_hide_a_repetition)
{
    const char *shuffle = "e4 Ka5 Kg1 Ka4 Kh1 Ka5 Kg1 Ka4 Kh1";

    /* Taking on e3 would open the fourth rank to the rook. */
    assert_int_equal(staged(TWO_PLAYERS, "8/8/8/8/k2p3R/8/4P3/7K w", shuffle)->ending,
                     MATCH_REPETITION);
    assert_int_equal(staged(TWO_PLAYERS, "8/8/8/8/k2p4/7R/4P3/7K w", shuffle)->ending,
                     MATCH_UNFINISHED);
}

TEST(a_lost_right_to_castle_makes_another_position)
{
    assert_int_equal(
        staged(TWO_PLAYERS, "k7/8/8/8/8/8/8/4K2R w K", "Rh2 Ka7 Rh1 Ka8 Rh2 Ka7 Rh1 Ka8")->ending,
        MATCH_UNFINISHED);
}

TEST(a_pinned_knight_does_not_make_its_twin_ambiguous)
{
    const chess_match_t *match = staged(TWO_PLAYERS, "4k3/8/8/8/1b6/2N5/8/4K1N1 w", "Ne2");
    chess_sheet_t sheet;

    chess_sheet_fill(&sheet, chess_layout(board_h7b3.screen, false), match, 0);
    assert_string_equal(sheet.moves[0], "Ne2");
}

TEST(running_out_of_time_loses_only_to_a_side_that_could_mate)
{
    static const struct {
        const char *fen, *result;
    } cases[] = {
        {"k7/8/8/8/8/8/8/KQ6 b", "1/2-1/2"},   {"k7/7p/8/8/8/8/8/KQ6 b", "0-1"},
        {"k6n/8/8/8/8/8/8/KQ6 b", "1/2-1/2"},  {"k6n/8/8/8/8/8/8/KR6 b", "0-1"},
        {"k6b/8/8/8/8/8/K7/1R6 b", "1/2-1/2"}, {"k6b/8/8/8/8/8/K6P/8 b", "0-1"},
        {"k6b/8/8/8/8/8/K7/1B6 b", "0-1"},     {"k5nn/8/8/8/8/8/8/KQ6 b", "0-1"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        chess_match_t *match = staged(blitz, cases[i].fen, "Ka7");

        tick(match, 60 * TICKS_PER_SECOND - 1);
        assert_false(chess_match_is_over(match));
        tick(match, 1);
        assert_ended(match, cases[i].result,
                     strcmp(cases[i].result, "0-1") == 0 ? "White ran out of time"
                                                         : "Out of time, but Black cannot mate");
    }
}

static const char *clock_of(const chess_match_t *match, chess_colour_t side)
{
    static char text[CHESS_WORDS_BYTES];

    return chess_words_clock(match, side, text);
}

TEST(clocks_count_up_or_down_with_an_increment)
{
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");

    tick(match, 62 * TICKS_PER_SECOND - 1);
    assert_string_equal(clock_of(match, CHESS_WHITE), "01:01");
    assert_string_equal(clock_of(match, CHESS_BLACK), "00:00");
    match->clock_ticks[CHESS_WHITE] = MATCH_CLOCK_TICKS_MAX;
    tick(match, 100);
    assert_string_equal(clock_of(match, CHESS_WHITE), "99h59");

    match = staged(blitz, CHESS_START_FEN, "");
    tick(match, 500);
    staged_play(match, "e4");
    tick(match, 60 * TICKS_PER_SECOND - 1);
    assert_string_equal(clock_of(match, CHESS_WHITE), "01:02");
    assert_string_equal(clock_of(match, CHESS_BLACK), "0:00.1");
}

TEST(taking_back_restores_captures_and_takes_the_increment_away)
{
    chess_match_t *match = staged(blitz, CHESS_START_FEN, "e4 d5 exd5");

    assert_int_equal(match->now.captured[CHESS_BLACK][CHESS_PAWN], 1);
    chess_match_take_back(match, 2);
    assert_int_equal(match->now.captured[CHESS_BLACK][CHESS_PAWN], 0);
    assert_string_equal(clock_of(match, CHESS_WHITE), "01:02");
}

TEST(every_moment_of_the_longest_game_can_be_recalled_and_stored)
{
    static uint8_t bytes[STORED_BYTES_MAX];
    static chess_match_t copy;
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");
    chess_position_t position = *chess_match_start(match);
    uint8_t flags;

    staged_lengthen(match, MATCH_PLIES_MAX);
    assert_ended(match, "1/2-1/2", "The limit of 600 moves");
    for (int i = 0; !match->tags.is_cut; i++) {
        char name[8];
        chess_tags_set_own(&match->tags, text_format(name, sizeof name, "T%d", i), "value");
    }
    assert_true(chess_stored_unpack(bytes, chess_stored_pack(match, 1, bytes), &copy, &flags));
    assert_in_range(copy.tags.size, PGN_TAGS_BYTES - 12, PGN_TAGS_BYTES);
    assert_memory_equal(copy.tags.text, match->tags.text, match->tags.size);
    for (int ply = 0; ply < MATCH_PLIES_MAX; ply++) {
        chess_moment_t moment;

        chess_play(&position, match->moves[ply]);
        chess_match_recall(&copy, ply + 1, &moment);
        assert_true(moment.position.key == position.key);
    }
}

/* The first version, byte for byte: every later one must open it. */
static const uint8_t first_version[] = {
    1,    7,    3,    2,    0x10, 0x27, 0,   0,   0x28, 0x23, 0, 0, 1, 0, 0, 2, 0, /* the head */
    0,    0,    0,    0,    0,    2,    'A', 'l', 0, /* FEN and names */
    0x0C, 0x07, 0x34, 0x09,                          /* e4 e5 */
};

TEST(the_first_stored_version_opens)
{
    static chess_match_t match;
    uint8_t bytes[STORED_BYTES_MAX], flags;
    char fen[CHESS_FEN_SIZE];

    assert_true(chess_stored_unpack(first_version, sizeof first_version, &match, &flags));
    assert_string_equal(chess_fen_write(&match.now.position, fen),
                        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_int_equal(match.terms.level, 7);
    assert_int_equal(match.clock_ticks[CHESS_BLACK], 9000);
    assert_string_equal(chess_tags_get(&match.tags, "White"), "Al");
    assert_int_equal(chess_stored_pack(&match, flags, bytes), sizeof first_version);
    assert_memory_equal(bytes, first_version, sizeof first_version);
}

TEST(an_impossible_stored_game_is_refused)
{
    static const struct {
        uint8_t at, value;
    } faults[] = {
        {0, 3}, /* no such colour */
        {1, 0}, /* or level */
        {1, 11},
        {2, 0},                /* an increment without a time control */
        {7, 0x7F},             /* a clock past its limit */
        {12, 4},               /* an unknown flag */
        {13, MATCH_CHECKMATE}, /* endings that did not happen */
        {13, MATCH_TIME},
        {13, MATCH_RESIGNATION},
        {14, PGN_WHITE_WON},
        {15, 3}, /* more moves than there are */
        {15, 1},
        {22, 48},   /* a name too long */
        {27, 0x09}, /* e2e5 */
    };
    static chess_match_t match;
    uint8_t bytes[sizeof first_version], flags;

    for (int i = 0; i < COUNT_OF(faults); i++) {
        memcpy(bytes, first_version, sizeof bytes);
        bytes[faults[i].at] = faults[i].value;
        assert_false(chess_stored_unpack(bytes, sizeof bytes, &match, &flags));
    }
    for (size_t size = 0; size < sizeof first_version; size++) {
        assert_false(chess_stored_unpack(first_version, size, &match, &flags));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_end_a_game_by_every_rule),
        cmocka_unit_test(mate_on_the_hundredth_half_move_is_mate),
        cmocka_unit_test(an_en_passant_square_that_nobody_can_use_does_not_hide_a_repetition),
        cmocka_unit_test(a_lost_right_to_castle_makes_another_position),
        cmocka_unit_test(a_pinned_knight_does_not_make_its_twin_ambiguous),
        cmocka_unit_test(running_out_of_time_loses_only_to_a_side_that_could_mate),
        cmocka_unit_test(clocks_count_up_or_down_with_an_increment),
        cmocka_unit_test(taking_back_restores_captures_and_takes_the_increment_away),
        cmocka_unit_test(every_moment_of_the_longest_game_can_be_recalled_and_stored),
        cmocka_unit_test(the_first_stored_version_opens),
        cmocka_unit_test(an_impossible_stored_game_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

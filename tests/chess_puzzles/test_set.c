/* The puzzles in flash, and what their themes mean. */
#include <string.h>

#include "chess_puzzles_assets.h"
#include "games/chess/notation/san.h"
#include "games/chess/puzzles/set.h"
#include "games/chess/rules/fen.h"
#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "tests/support/test.h"
#include "tools/chess_puzzles/line.h"
#include "tools/chess_puzzles/themes.h"

#define IS(theme) (1u << THEME_##theme)

/* `moves` begin with the mistake. */
static chess_puzzle_t puzzle_of(const char *fen, const char *moves)
{
    chess_puzzle_t puzzle = {0};

    assert_int_equal(chess_fen_parse(&puzzle.start, fen, NULL), CHESS_POSITION_OK);
    for (chess_position_t position = puzzle.start; *moves != '\0'; puzzle.ply_count++) {
        const size_t length = strcspn(moves, " ");
        char san[CHESS_SAN_SIZE] = "";

        memcpy(san, moves, length);
        assert_int_equal(chess_san_parse(&position, san, &puzzle.line[puzzle.ply_count]),
                         CHESS_SAN_OK);
        chess_play(&position, puzzle.line[puzzle.ply_count]);
        moves += length + (moves[length] == ' ');
    }
    return puzzle;
}

TEST(the_set_is_whole_small_and_varied)
{
    static uint64_t keys[SET_PUZZLES_MAX];
    const uint8_t *set = chess_set();
    int by_theme[THEMES] = {0}, by_moves[1 + PUZZLE_MOVES_MAX] = {0}, by_side[2] = {0};

    assert_in_range(chess_set_count(set), 1000, SET_PUZZLES_MAX);
    assert_in_range(sizeof chess_puzzles_set, 0, 30000);
    assert_int_equal(chess_set_name(set),
                     crc32_add(0, set + SET_CHANCES_AT, sizeof chess_puzzles_set - SET_CHANCES_AT));
    for (int i = 0; i < chess_set_count(set); i++) {
        chess_puzzle_t puzzle;

        chess_set_unpack(set, i, &puzzle);
        assert_int_equal(puzzle.themes, themes_of(&puzzle));
        assert_true(line_ends_in_mate(&puzzle) ||
                    line_lead(&puzzle, puzzle.ply_count) >= line_lead(&puzzle, 0) + 2);
        keys[i] = line_position(&puzzle, 1).key;
        for (int other = 0; other < i; other++) {
            assert_true(keys[other] != keys[i]);
        }
        for (int theme = 0; theme < THEMES; theme++) {
            by_theme[theme] += puzzle.themes >> theme & 1;
        }
        by_moves[puzzle.ply_count / 2]++;
        by_side[chess_puzzle_player(&puzzle)]++;
    }
    for (int theme = 0; theme < THEMES; theme++) {
        assert_true(by_theme[theme] >= 20);
    }
    assert_true(by_moves[1] >= 100 && by_moves[3] >= 100 && by_moves[4] > 0);
    assert_true(int_min(by_side[CHESS_WHITE], by_side[CHESS_BLACK]) >= 400);
}

TEST(a_theme_is_named_only_if_the_line_uses_it)
{
    static const struct {
        const char *fen, *moves;
        unsigned themes;
    } cases[] = {
        {"6k1/p4ppp/8/8/8/8/8/3R2K1 b", "a6 Rd8", IS(BACK_RANK) | IS(MATE)},
        {"6k1/p7/6K1/8/8/8/8/3R4 b", "a6 Rd8", IS(MATE)},
        {"r3k3/7p/8/3N4/8/8/8/4K3 b", "h6 Nc7 Kd7 Nxa8", IS(FORK)},
        {"7r/p7/8/4k3/8/8/8/2B1K3 b", "a6 Bb2 Ke6 Bxh8", IS(SKEWER)},
        {"4k3/p7/8/7q/4N3/8/8/K3R3 b", "a6 Nf6 Kf7 Nxh5", IS(DISCOVERY) | IS(FORK)},
        {"4k3/p7/8/4q3/8/8/8/3K2R1 b", "a6 Re1 Qxe1 Kxe1", IS(PIN) | IS(QUIET_MOVE)},
        {"3q2k1/p7/5n2/8/8/8/8/2B3K1 b", "a6 Bg5 Ne4 Bxd8", IS(PIN) | IS(QUIET_MOVE)},
        {"6k1/p4pp1/5n2/3b2B1/8/8/8/3R2K1 b", "a6 Bxf6 gxf6 Rxd5", IS(LOST_GUARD)},
        {"6k1/p4pp1/4pn2/3b2B1/8/8/8/3R2K1 b", "a6 Bxf6 gxf6 Rxd5", 0},
        {"6k1/p7/8/3b4/8/8/8/3R2K1 b", "a6 Rxd5", IS(LOOSE_PIECE)},
        {"6k1/p7/4p3/3q4/8/8/8/3R2K1 b", "a6 Rxd5", 0},
        {"6k1/1P5p/8/8/8/8/8/6K1 b", "h6 b8=Q", IS(PROMOTION)},
        {"5r1k/p5pp/7N/3Q4/8/8/8/6K1 b", "a6 Qg8 Rxg8 Nf7",
         IS(SACRIFICE) | IS(LOST_GUARD) | IS(MATE)},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const chess_puzzle_t puzzle = puzzle_of(cases[i].fen, cases[i].moves);
        const unsigned themes = themes_of(&puzzle) & ~IS(ENDGAME);

        if (themes != cases[i].themes) {
            fail_msg("%s has the themes %#x", cases[i].moves, themes);
        }
    }
}

TEST(any_mate_is_right_and_ends_the_line)
{
    static const char fen[] = "6k1/p4ppp/8/8/8/8/8/2RR2K1 b";
    chess_puzzle_t puzzle = puzzle_of(fen, "a6 Rd7 a5 Rc8");

    assert_false(chess_puzzle_answer(&puzzle, 1, puzzle_of(fen, "a6 Rc7").line[1]));
    assert_true(chess_puzzle_answer(&puzzle, 1, puzzle.line[1]));
    assert_int_equal(puzzle.ply_count, 4);
    assert_true(chess_puzzle_answer(&puzzle, 1, puzzle_of(fen, "a6 Rd8").line[1]));
    assert_int_equal(puzzle.ply_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_set_is_whole_small_and_varied),
        cmocka_unit_test(a_theme_is_named_only_if_the_line_uses_it),
        cmocka_unit_test(any_mate_is_right_and_ends_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
